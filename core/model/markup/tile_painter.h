#pragma once

#include "core/model/markup/capsule.h"
#include "core/terrain/mask_bitmap.h"

namespace scarp {

/// The bitmaps that a project's masks name.
struct MaskBitmaps {
    std::vector<std::shared_ptr<const MaskBitmap>> ofMasks; ///< One for each of Markup::masks.
    std::shared_ptr<const MaskBitmap> exclusion = nullptr;  ///< Or none. Nothing paints over it.
};

/// The cells of one tile that are on the map.
struct TileArea {
    TileArea(const Heightfield& terrain, int across, int down)
        : columns{across * tileSide, std::min((across + 1) * tileSide, terrain.columns() - 1)},
          rows{down * tileSide, std::min((down + 1) * tileSide, terrain.rows() - 1)} {}

    template <class Visit>
    void forEachCell(const Visit& visit) const {
        for (int row = rows.first; row < rows.end; ++row) {
            for (int column = columns.first; column < columns.end; ++column) {
                visit(Cell::at(column, row));
            }
        }
    }

    IndexRun columns;
    IndexRun rows;
};

/// Lays on, each over the last: masks that include and masks of zones, the height limit, masks that
/// exclude, `capsules`, and the exclusion. Leaves the strokes and roads of `markup` to `capsules`.
MarkupTile::Cells paintTile(const TileArea& area, const Heightfield& terrain, const Markup& markup,
                            const MaskBitmaps& bitmaps, std::span<const Capsule* const> capsules);

} // namespace scarp
