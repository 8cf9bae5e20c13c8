#pragma once

#include "core/base/cancel.h"
#include "core/pipeline/results.h"
#include "core/pipeline/scene.h"
#include "core/simd/ground_loops.h"

#include <vector>

namespace scarp {

class ObstacleField;
struct RockVolume;
using simd::CellClass;

/// For every cell of the map, what it means for a rock of one zone to show there. A view of a
/// CellClassMap, which must outlive it.
class CellClasses {
public:
    CellClasses(const Grid<std::uint8_t>& codes, int firstForbiddenCode, bool forbidsAny,
                const ObstacleField* obstacles = nullptr)
        : codes_(codes), firstForbiddenCode_(firstForbiddenCode), forbidsAny_(forbidsAny),
          obstacles_(obstacles) {}

    CellClass at(Cell cell) const {
        const int code = codes_.at(cell.column, cell.row);
        return code >= firstForbiddenCode_ ? CellClass::Forbidden
                                           : static_cast<CellClass>(code % simd::codesPerLevel);
    }

    simd::GroundView view(const Heightfield& terrain) const {
        return {terrain.heights().values().data(),
                codes_.values().data(),
                codes_.columns(),
                codes_.rows(),
                terrain.offset().x(),
                terrain.offset().y(),
                firstForbiddenCode_};
    }

    /// Whether there is forbidden ground or an obstacle within about `reach` metres on the map.
    bool forbidsNear(const Heightfield& terrain, const Vec2& place, float reach) const;

    bool isInObstacle(Cell cell, float height) const;

    /// A point that the rock must draw back from, if it shows on forbidden ground or reaches into
    /// an obstacle. Forbidden ground is at every height.
    std::optional<Vec3> trespass(const RockVolume& volume, const Heightfield& terrain) const;

private:
    const Grid<std::uint8_t>& codes_;
    int firstForbiddenCode_;
    bool forbidsAny_;
    const ObstacleField* obstacles_;
};

/// In cells.
struct ZoneDistances {
    int margin = 0;    ///< Beyond the steep ground, where rocks may spread freely.
    int clearance = 0; ///< Round excluded ground, where no rock may show either.
};

class CellClassMap {
public:
    /// Takes the rows that have not changed from `earlier`, which is of the same map; or null.
    CellClassMap(const Scene& scene, const Results& results,
                 const std::vector<ZoneDistances>& ofZones, const CancelFlag& cancel,
                 const CellClassMap* earlier = nullptr);

    CellClasses ofZone(int zone) const {
        return {codes_, firstForbiddenCodes_[zone], forbidsAny_, obstacles_.get()};
    }

    /// Of the classes and the heights in some tiles, which are counted row after row.
    Hash hashOfTiles(const std::vector<int>& tiles) const;

    std::size_t bytes() const { return codes_.values().size_bytes(); }

private:
    Grid<std::uint8_t> codes_; ///< As large as the heights, so that one index serves both.
    std::vector<int> firstForbiddenCodes_; ///< Per zone.
    std::vector<Hash> bandKeys_;           ///< Per row of tiles, of what was painted on it.
    Grid<Hash> codeHashes_;
    Grid<Hash> tileHashes_;
    std::shared_ptr<const ObstacleField> obstacles_;
    bool forbidsAny_;
};

/// Adds the tiles under an extent on the map.
void addTiles(std::vector<int>& tiles, const Heightfield& terrain,
              const Eigen::AlignedBox2f& extent);

inline bool isOnMap(const Heightfield& terrain, const Vec2& point) {
    return terrain.extent().contains(point);
}

} // namespace scarp
