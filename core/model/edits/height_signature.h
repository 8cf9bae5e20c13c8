#pragma once

#include "core/model/edits/terrain_anchor.h"

namespace scarp {

inline bool mapHolds(const Heightfield& terrain, const Vec2& place) {
    return terrain.extent().contains(place);
}

/// The heights on a anchor's rings, as numbers to compare.
class HeightSignature {
public:
    /// `mapScale` scales the rings along X and Z.
    HeightSignature(const Heightfield& terrain, const Vec2& middle, float radius,
                    const Vec2& mapScale = Vec2::Ones());
    explicit HeightSignature(const TerrainAnchor& anchor);

    TerrainAnchor::Heights storedAbove(float height) const;

    /// False over a hole or off the map.
    bool hasGround() const;

    /// Rise per metre across the two inner rings, or across the innermost if that is steeper.
    Vec2 gradient() const;

    /// How many samples of the rings from `first` to `last` are at another height in `other`.
    int changesIn(const HeightSignature& other, int first, int last) const;

    /// How a later signature comes of this one by raising it and scaling its heights.
    struct Likeness {
        float error = 1; ///< About 0 for the same shape, and 1 for one that has nothing of it.
        float gain = 1;
        float meanBefore = 0; ///< Metres.
        float meanAfter = 0;
    };

    /// Over the first `rings`.
    Likeness likenessOf(const HeightSignature& later, int rings = TerrainAnchor::rings) const;

private:
    Vec2 gradientOfRing(int ring) const;

    std::array<float, std::tuple_size_v<TerrainAnchor::Heights>> heights_{}; ///< NaN for no ground.
    Vec2 radii_;                                                             ///< Along X and Z.
};

/// The point at which `share` reaches `wanted`, for one that falls from -reach to reach.
template <class Share>
float depthFor(float wanted, float reach, const Share& share) {
    float low = -reach;
    float high = reach;
    for (int halving = 0; halving < 14; ++halving) {
        (share((low + high) / 2) > wanted ? low : high) = (low + high) / 2;
    }
    return (low + high) / 2;
}

} // namespace scarp
