#include "core/terrain/steep_cells.h"

#include "core/base/parallel.h"
#include "core/simd/ground_loops.h"

namespace scarp {
namespace {

/// Averages along the rows and swaps rows for columns, so twice gives a square blur.
Grid<float> blurredAndTransposed(const Grid<float>& values, int radius, const CancelFlag& cancel) {
    Grid<float> blurred(values.rows(), values.columns());
    parallelFor(values.rows(), cancel, [&](std::size_t index) {
        const int row = static_cast<int>(index);
        // Whole numbers, so that a sum does not depend on how far along the row it stands.
        constexpr double fixedPoint = 1 << 20;
        std::vector<std::int64_t> sums{0};
        for (const float value : values.row(row)) {
            sums.push_back(sums.back() + std::llround(value * fixedPoint));
        }
        for (int column = 0; column < values.columns(); ++column) {
            const int begin = std::max(0, column - radius);
            const int end = std::min(values.columns(), column + radius + 1);
            blurred.at(row, column) = static_cast<float>(
                static_cast<double>(sums[end] - sums[begin]) / fixedPoint / (end - begin));
        }
    });
    return blurred;
}

template <class Value, class Body>
Grid<Value> mapCells(const Heightfield& terrain, const CancelFlag& cancel, const Body& body) {
    Grid<Value> grid(terrain.columns() - 1, terrain.rows() - 1);
    parallelFor(grid.rows(), cancel, [&](std::size_t row) {
        const std::span<Value> values = grid.row(static_cast<int>(row));
        for (std::size_t column = 0; column < values.size(); ++column) {
            values[column] =
                body(Cell{static_cast<std::uint16_t>(column), static_cast<std::uint16_t>(row)});
        }
    });
    return grid;
}

} // namespace

void markSteepRow(const Heightfield& terrain, double slope, int row,
                  std::span<std::uint8_t> steep) {
    const float rise = std::tan(radians(slope));
    simd::markSteepCells(terrain.heights().row(row).data(), terrain.heights().row(row + 1).data(),
                         1 / terrain.cellSize(), rise * rise, steep);
}

Grid<std::uint8_t> steepCells(const Heightfield& terrain, double slope, int smoothing,
                              const CancelFlag& cancel) {
    const float angle = radians(slope);
    if (smoothing == 0) {
        Grid<std::uint8_t> steep(terrain.columns() - 1, terrain.rows() - 1);
        parallelFor(steep.rows(), cancel, [&](std::size_t row) {
            markSteepRow(terrain, slope, static_cast<int>(row), steep.row(static_cast<int>(row)));
        });
        return steep;
    }
    Grid<float> angles = mapCells<float>(terrain, cancel, [&](Cell cell) {
        const float rise = terrain.gradient(cell).norm();
        return std::isnan(rise) ? 0 : std::atan(rise);
    });
    angles = blurredAndTransposed(angles, smoothing, cancel);
    angles = blurredAndTransposed(angles, smoothing, cancel);
    return mapCells<std::uint8_t>(terrain, cancel, [&](Cell cell) {
        return angles.at(cell.column, cell.row) > angle && !terrain.gradient(cell).hasNaN();
    });
}

} // namespace scarp
