#include "render/passes/overlay/cell_paint.h"

#include "core/base/parallel.h"

namespace scarp {
namespace {

constexpr int largestSheet = 4096; ///< Texels a side.
constexpr int smallSheet = 2048;
constexpr int paintTileSide = MapSquares::cells;

} // namespace

CellPaint::Painting::Painting(const Inputs& inputs, const Painting* /*last*/,
                              const CancelFlag& cancel)
    : image{{inputs.size.x(), inputs.size.y()},
            paintTileSide,
            std::ldexp(inputs.cellSize, inputs.shift),
            inputs.corner} {
    Grid<std::vector<Colour>> tiles(inputs.size.x(), inputs.size.y());
    for (const auto& layer : inputs.layers) {
        if (!layer || tiles.empty()) {
            continue;
        }
        for (const auto& [cell, colour] : layer->cells) {
            cancel.throwIfCancelled();
            const int column = cell.column >> inputs.shift;
            const int row = cell.row >> inputs.shift;
            const int across = column / paintTileSide - inputs.corner.x();
            const int down = row / paintTileSide - inputs.corner.y();
            if (tiles.contains(across, down)) {
                std::vector<Colour>& tile = tiles.at(across, down);
                if (tile.empty()) {
                    tile.resize(paintTileSide * paintTileSide, Colour{.alpha = 0});
                }
                tile[row % paintTileSide * paintTileSide + column % paintTileSide] = colour;
            }
        }
    }
    parallelFor(tiles.values().size(), cancel, [&](std::size_t index) {
        if (std::vector<Colour>& tile = tiles.values()[index]; !tile.empty()) {
            image.tiles.values()[index] = std::make_shared<const SheetTile>(std::move(tile));
        }
    });
}

void CellPaint::Sheet::update(const Inputs& inputs, FrameBudget& budget) {
    painting.update(budget, inputs);
    const TiledImage none;
    sheet.update(painting.latest() ? painting.latest()->image : none, budget);
}

void CellPaint::update(const MapSquares& map, Layers layers, const Vec3& eye, FrameBudget& budget) {
    for (auto& layer : layers) {
        if (layer && layer->cells.empty()) {
            layer.reset();
        }
    }
    const int side =
        std::min(hasSmallSheets_ ? smallSheet : largestSheet, gl::largestTextureSide());
    const int shift = map.shiftToFit(side) == 0 ? 0 : map.shiftToFit(std::min(side, smallSheet));
    const Eigen::Vector2i squares(map.columns, map.rows);
    Inputs near;
    if (shift > 0) {
        near = {layers, map.cellSize, 0, {0, 0}, squares.cwiseMin(side / paintTileSide)};
    }
    if (shift > 0 && (layers[0] || layers[1])) {
        const int step = side / paintTileSide / 8;
        const int under = map.indexOf(eye);
        const Eigen::Vector2i middle =
            (Eigen::Array2i(under % map.columns, under / map.columns) + step / 2) / step * step;
        near.corner = (middle - near.size / 2).cwiseMin(squares - near.size).cwiseMax(0);
    }
    whole_.update({layers, map.cellSize, shift, {0, 0}, (squares.array() - 1) / (1 << shift) + 1},
                  budget);
    near_.update(near, budget);
}

void CellPaint::forget() {
    whole_.painting.forget();
    near_.painting.forget();
}

bool CellPaint::isComplete() const {
    return whole_.painting.isCurrent() && whole_.sheet.isComplete() && near_.painting.isCurrent() &&
           near_.sheet.isComplete();
}

void CellPaint::apply(gl::Program& program) const {
    whole_.sheet.apply(program, "whole");
    near_.sheet.apply(program, "near");
}

} // namespace scarp
