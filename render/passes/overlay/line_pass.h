#pragma once

#include "core/pipeline/overlay.h"
#include "render/passes/overlay/line_tree.h"
#include "render/streaming/background_cache.h"
#include "render/streaming/buffer_cache.h"
#include "render/view/frame_statistics.h"
#include "render/view/view.h"

namespace scarp {

/// Draws overlays' lines and the edges of their boxes, as quads of a fixed width on the screen.
class LinePass {
public:
    /// The later lies on top. Either may be null.
    using Layers = std::array<std::shared_ptr<const Overlay>, 2>;

    void update(const MapSquares& map, const Layers& layers, FrameBudget& budget);

    /// For another map.
    void forget();

    bool isComplete() const { return trees_[0].isCurrent() && trees_[1].isCurrent(); }

    /// Blends over the bound target. `pixelRatio` is its pixels per pixel of a line's width.
    void draw(const View& view, const gl::Texture& depths, float pixelRatio, FrameBudget& budget,
              FrameStatistics& statistics);

private:
    struct Batch {
        const gl::Buffer* strokes;
        std::size_t count;
    };

    std::vector<Batch> batchesIn(const View& view, FrameBudget& budget);

    gl::Program program_{"line.vert", "line.frag"};
    gl::Geometry geometry_;
    BufferCache buffers_;
    float cellSize_ = 1;
    std::array<BackgroundCache<LineTree, LineTree::Inputs>, 2> trees_;
};

} // namespace scarp
