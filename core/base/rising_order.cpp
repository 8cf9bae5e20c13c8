#include "core/base/rising_order.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>

namespace scarp {

std::vector<int> risingOrder(std::span<const float> keys) {
    // Each entry is a key, in bits that sort as it does, above its index.
    std::vector<std::uint64_t> entries(keys.size());
    std::array<std::array<int, 256>, 4> counts{};
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const auto bits = std::bit_cast<std::uint32_t>(keys[index]);
        const std::uint32_t rising = bits >> 31U != 0 ? ~bits : bits | 0x80000000U;
        entries[index] = std::uint64_t{rising} << 32U | index;
        for (std::size_t digit = 0; digit < 4; ++digit) {
            ++counts[digit][rising >> (8 * digit) & 0xffU];
        }
    }
    if (keys.size() < 48) {
        std::sort(entries.begin(), entries.end());
    } else {
        std::vector<std::uint64_t> moved(keys.size());
        for (std::size_t digit = 0; digit < 4; ++digit) {
            std::array<int, 256>& next = counts[digit];
            const auto digitOf = [&](std::uint64_t entry) {
                return entry >> (32 + 8 * digit) & 0xffU;
            };
            if (next[digitOf(entries.front())] == std::ssize(keys)) {
                continue;
            }
            std::exclusive_scan(next.begin(), next.end(), next.begin(), 0);
            for (const std::uint64_t entry : entries) {
                moved[next[digitOf(entry)]++] = entry;
            }
            entries.swap(moved);
        }
    }
    std::vector<int> order(keys.size());
    std::ranges::transform(entries, order.begin(), [](std::uint64_t entry) {
        return static_cast<int>(entry & 0xffffffffU);
    });
    return order;
}

} // namespace scarp
