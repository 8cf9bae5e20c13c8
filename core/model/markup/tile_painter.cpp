#include "core/model/markup/tile_painter.h"

#include <cmath>
#include <limits>

namespace scarp {
namespace {

std::size_t placeInTile(int column, int row) {
    return std::size_t{tileSide} * (row % tileSide) + column % tileSide;
}

/// `under` is the cell as it was before any stroke.
void applyPaint(MarkupCell& cell, Paint paint, std::uint8_t zone, MarkupCell under) {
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

void laySweep(MarkupTile::Cells& cells, const MarkupTile::Cells& under, const TileArea& area,
              const Capsule& capsule) {
    const IndexRun rows = capsule.rowsAmong(area.rows.end);
    for (int row = std::max(rows.first, area.rows.first); row < rows.end; ++row) {
        const IndexRun run = capsule.columnsIn(row, area.columns.end);
        for (int column = std::max(run.first, area.columns.first); column < run.end; ++column) {
            const std::size_t place = placeInTile(column, row);
            applyPaint(cells[place], capsule.paint, capsule.zone, under[place]);
        }
    }
}

} // namespace

MarkupTile::Cells paintTile(const TileArea& area, const Heightfield& terrain, const Markup& markup,
                            const MaskBitmaps& bitmaps, std::span<const Capsule* const> capsules) {
    MarkupTile::Cells cells{};
    const auto layBitmap = [&](const MaskBitmap& bitmap, Paint paint, std::uint8_t zone) {
        area.forEachCell([&](Cell cell) {
            if (bitmap.covers(terrain, cell.column, cell.row)) {
                applyPaint(cells[placeInTile(cell.column, cell.row)], paint, zone, {});
            }
        });
    };
    for (const bool excluding : {false, true}) {
        for (std::size_t index = 0; index < markup.masks.size(); ++index) {
            const MaskImage& mask = markup.masks[index];
            if ((mask.paint == Paint::Exclude) == excluding) {
                layBitmap(*bitmaps.ofMasks.at(index), mask.paint, mask.zone);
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

    const MarkupTile::Cells under = cells;
    for (const Capsule* capsule : capsules) {
        laySweep(cells, under, area, *capsule);
    }
    if (bitmaps.exclusion) {
        layBitmap(*bitmaps.exclusion, Paint::Exclude, 0);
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
