#include "core/sites/wanted_ground.h"

#include "core/terrain/steep_cells.h"

namespace scarp {

void markWantedRow(const Scene& scene, double slope, int row, std::span<std::uint8_t> wanted) {
    markSteepRow(*scene.terrain, slope, row, wanted);
    for (int column = 0; scene.markupRaster && column < std::ssize(wanted); ++column) {
        const Cell cell = Cell::at(column, row);
        if (const CellRule rule = scene.markupRaster->at(cell).rule; rule != CellRule::BySlope) {
            wanted[column] =
                rule == CellRule::Include && !scene.terrain->gradient(cell).hasNaN() ? 1 : 0;
        }
    }
}

} // namespace scarp
