#include "render/overlay/line_pass.h"

#include <epoxy/gl.h>

namespace scarp {
namespace {

constexpr float boxEdgeWidth = 1.3F; ///< Pixels.

struct Stroke {
    std::array<float, 3> from;
    std::array<float, 3> to;
    Colour colour;
    float width;
    float shownDepth;   ///< Metres behind the ground at which it still shows in full.
    float ghostedDepth; ///< And at which it still shows faintly.
};

Stroke strokeOf(const Overlay::Line& line, float shownDepth, float ghostedDepth) {
    return {{line.from.x(), line.from.y(), line.from.z()},
            {line.to.x(), line.to.y(), line.to.z()},
            line.colour,
            line.width,
            shownDepth,
            ghostedDepth};
}

} // namespace

void LinePass::setLines(const Overlay& overlay, float cellSize) {
    std::vector<Stroke> strokes;
    strokes.reserve(12 * overlay.boxes.size() + overlay.lines.size());
    for (const auto& [box, colour] : overlay.boxes) {
        for (int edge = 0; edge < 12; ++edge) {
            const int axis = edge / 4;
            Vec3 middle = Vec3::Zero();
            middle[(axis + 1) % 3] = edge % 2 == 0 ? -1 : 1;
            middle[(axis + 2) % 3] = edge % 4 < 2 ? -1 : 1;
            const Overlay::Line line{box.pointAt(middle - Vec3::Unit(axis)),
                                     box.pointAt(middle + Vec3::Unit(axis)), colour, boxEdgeWidth};
            strokes.push_back(strokeOf(line, 0, box.size.maxCoeff()));
        }
    }
    for (const Overlay::Line& line : overlay.lines) {
        // A straight line between two points of the ground cuts through what lies between.
        const float sunk = 2 * cellSize + 0.15F * (line.to - line.from).norm();
        strokes.push_back(strokeOf(line, sunk, 4 * sunk));
    }
    count_ = strokes.size();
    geometry_.setVertices<Stroke>(strokes);
    constexpr auto step = gl::Geometry::Step::PerInstance;
    gl::Geometry::floats(0, 3, sizeof(Stroke), offsetof(Stroke, from), step);
    gl::Geometry::floats(1, 3, sizeof(Stroke), offsetof(Stroke, to), step);
    gl::Geometry::colour(2, sizeof(Stroke), offsetof(Stroke, colour), step);
    gl::Geometry::floats(3, 3, sizeof(Stroke), offsetof(Stroke, width), step);
}

void LinePass::draw(const View& view, const gl::Texture& depths, float pixelRatio,
                    FrameStatistics& statistics) {
    if (count_ == 0) {
        return;
    }
    view.apply(program_);
    program_.set("depths", depths);
    program_.set("pixelRatio", pixelRatio);
    geometry_.bind();
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(count_));
    glDisable(GL_BLEND);
    ++statistics.drawCalls;
    statistics.triangles += 2 * count_;
}

} // namespace scarp
