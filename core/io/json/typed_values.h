#pragma once

#include "core/geometry/prefab.h"
#include "core/params/parameter.h"

#include <string_view>
#include <vector>

// Numbers as people type them in a file or an option. An Error says what was expected, for the
// caller to prefix with the setting's name.
namespace scarp {

double numberWithin(std::string_view text, Range limits);
int wholeNumberWithin(std::string_view text, Range limits);

double parseRockSize(std::string_view text);
int parseSeed(std::string_view text);

LayerId parseLayerId(std::string_view text);

/// The index of the word among `words`.
int parseChoice(std::string_view text, std::vector<std::string> words);

/// `count` numbers with commas between them.
std::vector<double> numbersWithin(std::string_view text, std::size_t count, Range limits);

} // namespace scarp
