#include "core/base/hash.h"

#include <algorithm>
#include <cstring>

namespace scarp {

Hash hashBytes(std::span<const std::byte> bytes) {
    Hash hash = hashOf(bytes.size());
    for (std::size_t at = 0; at < bytes.size(); at += sizeof(Hash)) {
        Hash word = 0;
        std::memcpy(&word, &bytes[at], std::min(sizeof word, bytes.size() - at));
        hash = scramble(hash + word) + at;
    }
    return hash;
}

} // namespace scarp
