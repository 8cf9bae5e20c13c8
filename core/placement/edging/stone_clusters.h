#pragma once

#include "core/pipeline/scene.h"
#include "core/placement/edging/road_index.h"
#include "core/sites/ground_lines.h"
#include "core/sites/site.h"

namespace scarp {

constexpr float farthestFromCliff = 6; ///< Rock sizes that a band gives way to the cliff's rocks.

/// Left and right are as the line was drawn.
enum class EdgingSide { Both, Left, Right, Uphill, Downhill };

/// Lengths are in metres.
struct EdgingRules {
    EdgingSide side = EdgingSide::Both;
    float offset = 0;
    float width = 0;
    float density = 0;  ///< Stones per rock size of line, on average over clusters and gaps.
    float gaps = 0;     ///< The share of the runs that stay empty.
    float size = 0;     ///< Along the leading stone of a usual cluster.
    float steepest = 0; ///< Radians.
    Hash seed = 0;
};

/// Lays a cluster of stones beside a run: one that leads, smaller ones against it, and a few
/// astray.
class ClusterMaker {
public:
    ClusterMaker(const Scene& scene, const EdgingRules& rules);

    bool hasPrefabs() const { return !prefabs_.empty(); }
    std::vector<Placement> stonesOf(const EdgeLine& line, const LineKind& kind,
                                    const LineSegment& run) const;

private:
    class Band;

    void addCluster(std::vector<Placement>& stones, const Band& band, Hash id) const;
    std::optional<Placement> laid(Hash id, const Vec2& place, float length, Random& random) const;
    bool isInTheWay(const Placement& stone) const;

    const Scene& scene_;
    EdgingRules rules_;
    float rockSize_;
    std::vector<int> prefabs_;
    RoadIndex roads_;
};

} // namespace scarp
