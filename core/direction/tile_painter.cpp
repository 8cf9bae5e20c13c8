#include "core/direction/tile_painter.h"

#include <cmath>
#include <limits>

namespace scarp {
namespace {

std::size_t placeInTile(int column, int row) {
    return std::size_t{tileSide} * (row % tileSide) + column % tileSide;
}

/// `under` is the cell as it was before any stroke.
void applyPaint(PlanCell& cell, Paint paint, std::uint8_t zone, PlanCell under) {
    switch (paint) {
    case Paint::Exclude:
        cell.rule = CellRule::Exclude;
        break;
    case Paint::Include:
        cell.rule = CellRule::Include;
        break;
    case Paint::Zone:
        cell.zone = zone;
        break;
    case Paint::Erase:
        cell = under;
        break;
    case Paint::EraseRule:
        cell.rule = under.rule;
        break;
    case Paint::EraseZone:
        cell.zone = under.zone;
        break;
    }
}

void laySweep(PlanTile::Cells& cells, const PlanTile::Cells& under, const TileArea& area,
              const Sweep& sweep) {
    const IndexRun rows = sweep.rowsAmong(area.rows.end);
    for (int row = std::max(rows.first, area.rows.first); row < rows.end; ++row) {
        const IndexRun run = sweep.columnsIn(row, area.columns.end);
        for (int column = std::max(run.first, area.columns.first); column < run.end; ++column) {
            const std::size_t place = placeInTile(column, row);
            applyPaint(cells[place], sweep.paint, sweep.zone, under[place]);
        }
    }
}

} // namespace

PlanTile::Cells paintTile(const TileArea& area, const Heightfield& terrain, const Markup& markup,
                          const MaskPictures& pictures, std::span<const Sweep* const> sweeps) {
    PlanTile::Cells cells{};
    const auto layPicture = [&](const Exclusion& picture, Paint paint, std::uint8_t zone) {
        area.forEachCell([&](Cell cell) {
            if (picture.covers(terrain, cell.column, cell.row)) {
                applyPaint(cells[placeInTile(cell.column, cell.row)], paint, zone, {});
            }
        });
    };
    for (const bool excluding : {false, true}) {
        for (std::size_t index = 0; index < markup.masks.size(); ++index) {
            const MaskImage& mask = markup.masks[index];
            if ((mask.paint == Paint::Exclude) == excluding) {
                layPicture(*pictures.ofMasks.at(index), mask.paint, mask.zone);
            }
        }
    }
    if (markup.heights != HeightLimit{}) {
        const double lowest = markup.heights.lowest.value_or(std::numeric_limits<double>::lowest());
        const double highest = markup.heights.highest.value_or(std::numeric_limits<double>::max());
        area.forEachCell([&](Cell cell) {
            if (const float height = terrain.centre(cell).y();
                height < lowest || height > highest) {
                cells[placeInTile(cell.column, cell.row)].rule = CellRule::Exclude;
            }
        });
    }

    const PlanTile::Cells under = cells;
    for (const Sweep* sweep : sweeps) {
        laySweep(cells, under, area, *sweep);
    }
    if (pictures.exclusion) {
        layPicture(*pictures.exclusion, Paint::Exclude, 0);
    }
    if (terrain.holes() > 0) {
        area.forEachCell([&](Cell cell) {
            CellRule& rule = cells[placeInTile(cell.column, cell.row)].rule;
            if (rule == CellRule::Include && std::isnan(terrain.centre(cell).y())) {
                rule = CellRule::BySlope;
            }
        });
    }
    return cells;
}

} // namespace scarp
