#include "core/io/world/streaming_grid.h"

namespace scarp {

WorldBox StreamingGrid::exactCellsOf(const StreamingCell& cell) const {
    const Heightfield& terrain = scene_.terrain();
    const Frame& frame = scene_.engineMap().frame();
    const double side = frame.inUnits(scene_.setup().streamingCell.value_or(1));
    Eigen::AlignedBox2d extent;
    for (const std::int64_t corner : {0, 1}) {
        Eigen::Vector3d position = Eigen::Vector3d::Zero();
        position.x() = static_cast<double>(cell[0] + corner) * side;
        position[frame.isZUp() ? 1 : 2] = static_cast<double>(cell[1] + corner) * side;
        const Eigen::Vector3d place = scene_.engineMap().placeOf(position);
        extent.extend(terrain.datumPlace() + Eigen::Vector2d(place.x(), place.z()));
    }
    const WorldBox cells = cellsOf(extent, terrain.exactCellSize());
    const WorldBox& world = terrain.place().whole;
    return {cells.min().cwiseMax(world.min()).cwiseMin(world.max()),
            cells.max().cwiseMax(world.min()).cwiseMin(world.max())};
}

StreamingCell StreamingGrid::streamingCellAt(const WorldCell& cell) const {
    const Heightfield& terrain = scene_.terrain();
    const Datum datum = datumNearest(cell);
    const Vec2 place =
        (((cell - cellOf(datum)).cast<double>().array() + 0.5) * terrain.exactCellSize())
            .cast<float>();
    const Datum& own = terrain.place().datum;
    return scene_
        .cellOf({.position = {place.x(), 0, place.y()},
                 .datum = {static_cast<std::int16_t>(datum[0] - own[0]),
                           static_cast<std::int16_t>(datum[1] - own[1])}})
        .value_or(StreamingCell{});
}

WorldBox StreamingGrid::cellsUnder(const StreamingCell& cell) const {
    return grown(exactCellsOf(cell), 1);
}

WorldCell StreamingGrid::middleOf(const StreamingCell& cell) const {
    const WorldBox cells = exactCellsOf(cell);
    return cells.min() + cells.sizes() / 2;
}

WorldBox StreamingGrid::cellsForPart(const WorldBox& part) const {
    if (part.isEmpty()) {
        return part;
    }
    // The streaming cell at each corner is either the part's own, or ends where those begin.
    const StreamingCell first = streamingCellAt(part.min());
    const StreamingCell last = streamingCellAt(part.max());
    WorldBox cells;
    for (const int axis : {0, 1}) {
        cells.min()[axis] = middleOf(first)[axis] >= part.min()[axis]
                                ? exactCellsOf(first).min()[axis]
                                : exactCellsOf(first).max()[axis];
        cells.max()[axis] = middleOf(last)[axis] <= part.max()[axis]
                                ? exactCellsOf(last).max()[axis]
                                : exactCellsOf(last).min()[axis];
    }
    return grown(cells, 2).intersection(scene_.terrain().place().whole);
}

} // namespace scarp
