#pragma once

#include "render/streaming/background_cache.h"
#include "render/streaming/tile_sheet.h"
#include "render/view/map_squares.h"

namespace scarp {

/// Overlays' cell colours as textures. A map too wide for one has a coarse sheet over all of it and
/// an exact one round the eye, beyond which a cell is smaller than a pixel.
class CellPaint {
public:
    /// The later lies on top. Either may be null.
    using Layers = std::array<std::shared_ptr<const Overlay>, 2>;

    void update(const MapSquares& map, Layers layers, const Vec3& eye, FrameBudget& budget);

    /// For a software renderer that must not stall: it takes too long to clear a full sheet.
    void useSmallSheets() { hasSmallSheets_ = true; }

    /// For another map.
    void forget();

    bool isComplete() const;
    bool isClear() const { return whole_.sheet.isClear() && near_.sheet.isClear(); }

    /// Sets the uniforms of paint.frag.
    void apply(gl::Program& program) const;

private:
    struct Inputs {
        Layers layers;
        float cellSize = 1;
        int shift = 0;                   ///< A texel covers 2 to the power of this cells a side.
        Eigen::Vector2i corner = {0, 0}; ///< In tiles.
        Eigen::Vector2i size = {0, 0};   ///< In tiles.

        bool operator==(const Inputs&) const = default;
    };

    struct Painting {
        Painting(const Inputs& inputs, const Painting* last, const CancelFlag& cancel);

        TiledImage image;
    };

    struct Sheet {
        void update(const Inputs& inputs, FrameBudget& budget);

        BackgroundCache<Painting, Inputs> painting;
        TileSheet sheet;
    };

    bool hasSmallSheets_ = false;
    Sheet whole_;
    Sheet near_; ///< Clear while the whole map fits one sheet.
};

} // namespace scarp
