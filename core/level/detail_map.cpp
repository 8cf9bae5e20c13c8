#include "core/level/detail_map.h"

#include "core/geometry/grid_distance.h"
#include "core/geometry/noise.h"
#include "core/model/markup/markup_rasterizer.h"

namespace scarp {
namespace {

// The detail below which ground is in the middle zone, and in the far one.
constexpr float middleDetail = 0.75F;
constexpr float farDetail = 0.25F;
// The zones' borders wander, or they would copy the road.
constexpr float borderWander = 0.3F; ///< In detail, from one extreme to the other.
constexpr float wanderLength = 24;   ///< Cells.

/// 1 on the roads and the painted ground; empty if there are none.
Grid<std::uint8_t> importantCells(const Heightfield& terrain, const Detail& detail,
                                  const std::vector<Road>& roads, const CancelFlag& cancel) {
    Markup markup;
    markup.strokes = detail.strokes;
    markup.roads = detail.followsRoads ? roads : std::vector<Road>();
    const auto raster = MarkupRasterizer().rasterize(terrain, markup, {}, cancel);
    if (!raster) {
        return {};
    }
    Grid<std::uint8_t> cells(terrain.columns() - 1, terrain.rows() - 1);
    for (int row = 0; row < cells.rows(); ++row) {
        for (int column = 0; column < cells.columns(); ++column) {
            cells.at(column, row) =
                raster->at(Cell::at(column, row)).rule != CellRule::BySlope ? 1 : 0;
        }
    }
    return cells;
}

} // namespace

std::shared_ptr<const DetailMap> DetailMap::of(const Heightfield& terrain, const Detail& detail,
                                               const std::vector<Road>& roads,
                                               const MaskBitmap* importance,
                                               const CancelFlag& cancel) {
    const Grid<std::uint8_t> important = importantCells(terrain, detail, roads, cancel);
    // Part of a world cannot tell that nothing is painted anywhere.
    const bool mayLieElsewhere =
        !terrain.isWholeWorld() &&
        (!detail.strokes.empty() ||
         (detail.followsRoads && std::ranges::any_of(roads, &Road::isClear)));
    if (important.empty() && importance == nullptr && !mayLieElsewhere) {
        return nullptr;
    }
    const Grid<float> distances = distancesTo(important, 1, cancel);
    const double fading =
        std::max<double>(detail.farDistance - detail.nearDistance, terrain.cellSize());
    Grid<std::uint8_t> cells(terrain.columns() - 1, terrain.rows() - 1);
    for (int row = 0; row < cells.rows(); ++row) {
        cancel.throwIfCancelled();
        for (int column = 0; column < cells.columns(); ++column) {
            const double faded =
                distances.empty()
                    ? 1
                    : (distances.at(column, row) * terrain.cellSize() - detail.nearDistance) /
                          fading;
            cells.at(column, row) =
                std::max(static_cast<std::uint8_t>(255 * std::clamp(1 - faded, 0.0, 1.0)),
                         importance != nullptr ? importance->valueAt(terrain, column, row)
                                               : std::uint8_t{0});
        }
    }
    return std::make_shared<const DetailMap>(std::move(cells), detail);
}

MarkupRaster DetailMap::withDistanceZones(const Heightfield& terrain,
                                          const MarkupRaster* raster) const {
    std::vector<Zone> zones = raster != nullptr ? raster->zones : std::vector<Zone>();
    const auto middleZone = static_cast<std::uint8_t>(zones.size() + 1);
    MarkupRaster parted = MarkupRaster::of(terrain, [&](Cell cell) {
        MarkupCell said = raster != nullptr ? raster->at(cell) : MarkupCell();
        if (said.zone > 0 &&
            (zones[said.zone - 1].rockSize || !zones[said.zone - 1].prefabs.empty())) {
            return said;
        }
        float detail = at(cell);
        if (detail > 0 && detail < 1) {
            detail += borderWander *
                      (evenNoise(terrain.worldCellOf(cell).cast<float>() / wanderLength, 0) - 0.5F);
        }
        if (detail < middleDetail) {
            said.zone = middleZone + (detail < farDetail ? 1 : 0);
        }
        return said;
    });
    zones.push_back({"middle distance", {}, {}});
    zones.push_back({"far distance", {}, {}});
    parted.zones = std::move(zones);
    return parted;
}

void DetailMap::sizeDistanceZones(MarkupRaster& raster, double rockSize) const {
    raster.zones.end()[-2].rockSize = rockSize * std::sqrt(farSize_);
    raster.zones.back().rockSize = rockSize * farSize_;
}

} // namespace scarp
