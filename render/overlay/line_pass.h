#pragma once

#include "core/pipeline/overlay.h"
#include "render/renderer.h"
#include "render/view.h"

namespace scarp {

/// Draws an overlay's lines and the edges of its boxes, as quads of a fixed width on the screen.
class LinePass {
public:
    void setLines(const Overlay& overlay, float cellSize);

    /// Blends over the bound target. `pixelRatio` is its pixels per pixel of a line's width.
    void draw(const View& view, const gl::Texture& depths, float pixelRatio,
              FrameStatistics& statistics);

private:
    gl::Program program_{"line.vert", "line.frag"};
    gl::Geometry geometry_;
    std::size_t count_ = 0;
};

} // namespace scarp
