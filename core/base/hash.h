#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace scarp {

/// Rock ids and all randomness come from these functions: changing them moves every user's rocks.
using Hash = std::uint64_t;

constexpr Hash scramble(Hash bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
    return bits ^ (bits >> 31U);
}

template <class... Integers>
constexpr Hash hashOf(Integers... values) {
    Hash hash = 0;
    ((hash = scramble(hash + 0x9e3779b97f4a7c15ULL + static_cast<Hash>(values))), ...);
    return hash;
}

constexpr Hash hashReal(double value) {
    return hashOf(std::bit_cast<Hash>(value));
}

Hash hashBytes(std::span<const std::byte> bytes);

inline Hash hashText(std::string_view text) {
    return hashBytes(std::as_bytes(std::span(text)));
}

/// Evenly spread over [0, 1).
constexpr float unitFloat(Hash hash) {
    return static_cast<float>(hash >> 40U) / 16777216.0F;
}

/// A short stream of random numbers for one item. Never share one between items: the result would
/// then depend on their order.
class Random {
public:
    explicit Random(Hash seed) : seed_(seed) {}

    float uniform() { return unitFloat(hashOf(seed_, drawn_++)); }
    float between(float low, float high) { return low + (high - low) * uniform(); }

private:
    Hash seed_;
    Hash drawn_ = 0;
};

} // namespace scarp
