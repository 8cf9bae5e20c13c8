#pragma once

#include "core/base/cancel.h"
#include "core/pipeline/results.h"
#include "core/pipeline/scene.h"
#include "core/simd/ground_loops.h"

#include <vector>

namespace scarp {

struct RockVolume;
using simd::CellClass;

/// For every cell of the map, what it means for a rock to show there.
class CellClassMap {
public:
    /// In cells: per zone, the margin round its steep ground; and the clearance round excluded
    /// ground, which is forbidden too.
    CellClassMap(const Scene& scene, const Results& results, const std::vector<int>& margins,
                 int clearance, const CancelFlag& cancel);

    CellClass at(Cell cell) const { return cellClasses_.at(cell.column, cell.row); }

    simd::GroundView view(const Heightfield& terrain) const {
        return {terrain.heights().values().data(), cellClasses_.values().data(),
                cellClasses_.columns(), cellClasses_.rows()};
    }

    /// Of the cell classes and the heights in some tiles, which are counted row after row.
    Hash hashOfTiles(const std::vector<int>& tiles) const;

    /// Whether there is forbidden ground within about `reach` metres of a place on the map.
    bool forbidsNear(const Heightfield& terrain, const Vec2& place, float reach) const;

    /// A point at which the rock shows on forbidden ground, if it does.
    std::optional<Vec3> trespass(const RockVolume& volume, const Heightfield& terrain) const;

    std::size_t bytes() const { return cellClasses_.values().size_bytes(); }

private:
    Grid<CellClass> cellClasses_; ///< As large as the heights, so that one index serves both.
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
