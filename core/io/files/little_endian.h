#pragma once

#include "core/base/error.h"
#include "core/base/message.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

namespace scarp {

template <class Number>
void appendLittleEndian(std::string& bytes, Number number) {
    auto raw = std::bit_cast<std::array<char, sizeof(Number)>>(number);
    if constexpr (std::endian::native == std::endian::big) {
        std::reverse(raw.begin(), raw.end());
    }
    bytes.append(raw.data(), raw.size());
}

/// A count or an offset, of which glb and FBX both store 32 bits.
inline void appendSize32(std::string& bytes, std::size_t size) {
    if (size > std::numeric_limits<std::uint32_t>::max()) {
        throw Error(Message::tr("it would be larger than the 4 GiB that its format can hold"));
    }
    appendLittleEndian(bytes, static_cast<std::uint32_t>(size));
}

/// Takes them off the front of `bytes`. Throws an Error if there are too few.
inline std::string_view takeBytes(std::string_view& bytes, std::size_t count) {
    if (count > bytes.size()) {
        throw Error(Message::tr("the file is cut short"));
    }
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(count);
    return taken;
}

template <class Number>
Number takeLittleEndian(std::string_view& bytes) {
    std::array<char, sizeof(Number)> raw{};
    takeBytes(bytes, raw.size()).copy(raw.data(), raw.size());
    if constexpr (std::endian::native == std::endian::big) {
        std::reverse(raw.begin(), raw.end());
    }
    return std::bit_cast<Number>(raw);
}

} // namespace scarp
