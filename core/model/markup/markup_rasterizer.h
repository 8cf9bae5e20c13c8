#pragma once

#include "core/base/cancel.h"
#include "core/geometry/prefab.h"
#include "core/model/markup/tile_painter.h"

#include <map>
#include <mutex>

namespace scarp {

/// Turns markup into a MarkupRaster. It paints again only the tiles that something has changed on
/// since its last markup raster, and shares the rest with that; the cells are the same either way.
/// Use it from one thread at a time.
class MarkupRasterizer {
public:
    /// Null if no cell is marked, and the last markup raster itself if nothing in it differs.
    std::shared_ptr<const MarkupRaster> rasterize(const Heightfield& terrain, const Markup& markup,
                                                  const MaskBitmaps& bitmaps = {},
                                                  const CancelFlag& cancel = CancelFlag::never());

    /// How many the last markup raster had to paint.
    std::size_t paintedTiles() const { return paintedTiles_; }

private:
    /// Of the centres of one tile's cells.
    struct TileHeights {
        Hash groundHash = 0;
        float lowest = 0;
        float highest = 0;
        bool hasHoles = false;
    };

    void measureTiles(const Heightfield& terrain, const CancelFlag& cancel);
    Grid<Hash> keysOf(const Heightfield& terrain, const Markup& markup, const MaskBitmaps& bitmaps,
                      std::span<const Capsule> capsules) const;
    std::shared_ptr<const MarkupTile> tileOf(const MarkupTile::Cells& cells,
                                             const std::shared_ptr<const MarkupTile>& before);

    std::shared_ptr<const MarkupRaster> last_ = std::make_shared<const MarkupRaster>();
    Grid<Hash> keys_; ///< Per tile of last_, of all that its cells depend on.
    Grid<TileHeights> tileHeights_;
    std::size_t paintedTiles_ = 0;

    std::mutex mutex_; ///< Guards evenTiles_.
    /// One tile serves wherever all cells are alike, so wide areas take no memory.
    std::map<std::pair<CellRule, std::uint8_t>, std::shared_ptr<const MarkupTile>> evenTiles_;
};

/// What in `markup` cannot be meant, given the rocks that there are.
std::vector<std::string> markupWarnings(const Markup& markup, const Library& library);

} // namespace scarp
