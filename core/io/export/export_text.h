#pragma once

#include "core/base/hash.h"
#include "core/geometry/prefab.h"

#include <functional>
#include <string>
#include <string_view>

// Text formats are appended to in place, as a map can have hundreds of thousands of rocks.
namespace scarp {

/// The shortest decimal that reads back the same. It has no exponent, which Unreal would misread.
void appendDecimal(std::string& text, float number);
void appendDecimal(std::string& text, double number);

template <class Reals>
void appendDecimals(std::string& text, const Reals& numbers, std::string_view separator = ", ") {
    std::string_view before;
    for (const auto number : numbers) {
        appendDecimal(text.append(before), number);
        before = separator;
    }
}

/// Sixteen lower-case hex digits.
void appendRockId(std::string& text, Hash id);

/// The same for its formation; nothing if it has none.
void appendFormationId(std::string& text, const Placement& rock);

/// Has `append` write each of `count` items, on all threads, and puts them in order.
void appendEach(std::string& text, std::size_t count, std::string_view separator,
                const std::function<void(std::string&, std::size_t)>& append);

/// Bytes that are not UTF-8 become the replacement character.
std::string asValidUtf8(std::string_view text);

/// ASCII letters, digits and underscores, and no digit first. Different names stay different.
std::string identifierOf(std::string_view name);

} // namespace scarp
