#pragma once

#include "core/base/cancel.h"
#include "core/lanes/ground_loops.h"
#include "core/pipeline/results.h"
#include "core/pipeline/scene.h"

#include <vector>

namespace scarp {

struct Body;
using lanes::Turf;

/// For every cell of the map, what it means for a rock to show there.
class TurfMap {
public:
    /// In cells: per zone, the margin round its steep ground; and the clearance round excluded
    /// ground, which is forbidden too.
    TurfMap(const Scene& scene, const Results& results, const std::vector<int>& margins,
            int clearance, const CancelFlag& cancel);

    Turf at(Cell cell) const { return turf_.at(cell.column, cell.row); }

    lanes::GroundView view(const Heightfield& terrain) const {
        return {terrain.heights().values().data(), turf_.values().data(), turf_.columns(),
                turf_.rows()};
    }

    /// Of the turf and the heights in some tiles, which are counted row after row.
    Hash hashOfTiles(const std::vector<int>& tiles) const;

    /// Whether there is forbidden ground within about `reach` metres of a place on the map.
    bool forbidsNear(const Heightfield& terrain, const Vec2& place, float reach) const;

    /// A point at which the rock shows on forbidden ground, if it does.
    std::optional<Vec3> trespass(const Body& body, const Heightfield& terrain) const;

    std::size_t bytes() const { return turf_.values().size_bytes(); }

private:
    Grid<Turf> turf_; ///< As large as the heights, so that one index serves both.
    Grid<Hash> tileHashes_;
    bool forbidsAny_;
};

/// Adds the tiles under an extent on the map.
void addTiles(std::vector<int>& tiles, const Heightfield& terrain,
              const Eigen::AlignedBox2f& extent);

inline bool isOnMap(const Heightfield& terrain, const Vec2& point) {
    return point.minCoeff() >= 0 && (onMap(terrain.bounds().max()) - point).minCoeff() >= 0;
}

} // namespace scarp
