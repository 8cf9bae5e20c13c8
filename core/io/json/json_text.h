#pragma once

#include "core/base/text.h"

#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Builds JSON from parts that are JSON already, so that each format chooses its own line breaks.
namespace scarp::json {

using Members = std::vector<std::pair<std::string, std::string>>;

/// Bytes that are not UTF-8 become the replacement character.
std::string text(std::string_view value);
std::vector<std::string> texts(const std::vector<std::string>& values);

std::string boolean(bool value);

/// On one line.
std::string list(const std::vector<std::string>& items);
std::string object(const Members& members);

/// One item a line, indented.
std::string tallList(const std::vector<std::string>& items);
std::string tallObject(const Members& members);

/// A list of floats or doubles, each of which reads back exactly.
template <class Reals>
std::string numbers(const Reals& values) {
    std::vector<std::string> items;
    items.reserve(values.size());
    for (const auto value : values) {
        items.push_back(formatNumber(value));
    }
    return list(items);
}

} // namespace scarp::json
