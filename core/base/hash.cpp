#include "core/base/hash.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace scarp {

Hash hashBytes(std::span<const std::byte> bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

} // namespace scarp
