#pragma once

#include "core/base/path_text.h"

#include <string>
#include <string_view>

// Results that are kept in tests/golden, so that no change to them goes unnoticed.
namespace scarp::test {

Path goldenFile(std::string_view name);

/// True under `./run renew`, when tests write their results in place of comparing them.
bool renewsGoldens();

/// Empty if `text` is that of the golden file; else the first line that differs.
std::string differenceFromGolden(std::string_view name, const std::string& text);

} // namespace scarp::test
