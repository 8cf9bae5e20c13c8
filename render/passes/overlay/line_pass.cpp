#include "render/passes/overlay/line_pass.h"

#include <epoxy/gl.h>

namespace scarp {
namespace {

constexpr float tolerancesPerGrain = 3;
constexpr float widestReach = 10; ///< Tolerances that a line's width may add to its square.

void pickSquares(const LineTree& tree, const View& view, int level, int column, int row,
                 std::vector<const LineSquare*>& picks) {
    const LineTree::Level& squares = tree.levels[level];
    const LineSquare* square =
        squares.contains(column, row) ? squares.at(column, row).get() : nullptr;
    if (square == nullptr || square->strokes.empty()) {
        return;
    }
    const Bounds& bounds = square->bounds;
    const float distance = bounds.exteriorDistance(view.origin());
    const float margin = widestReach * view.toleranceAt(distance + bounds.sizes().norm());
    if (!view.frames(bounds.center(), bounds.sizes().array() / 2 + margin)) {
        return;
    }
    if (level == 0 || tree.grainOf(level) <= tolerancesPerGrain * view.toleranceAt(distance)) {
        picks.push_back(square);
        return;
    }
    for (int child = 0; child < 4; ++child) {
        pickSquares(tree, view, level - 1, 2 * column + child % 2, 2 * row + child / 2, picks);
    }
}

} // namespace

void LinePass::update(const MapSquares& map, const Layers& layers, FrameBudget& budget) {
    cellSize_ = map.cellSize;
    for (std::size_t index = 0; index < layers.size(); ++index) {
        const auto& layer = layers[index];
        const bool hasLines = layer && !(layer->lines.empty() && layer->boxes.empty());
        trees_[index].update(budget, {map, hasLines ? layer : nullptr});
    }
}

void LinePass::forget() {
    for (auto& tree : trees_) {
        tree.forget();
    }
    buffers_ = {};
}

std::vector<LinePass::Batch> LinePass::batchesIn(const View& view, FrameBudget& budget) {
    const FrameBudget::Stopwatch stopwatch(budget);
    std::vector<const LineSquare*> picks;
    for (const auto& preparation : trees_) {
        if (const auto& tree = preparation.latest(); tree && !tree->levels.empty()) {
            pickSquares(*tree, view, static_cast<int>(tree->levels.size()) - 1, 0, 0, picks);
        }
    }
    buffers_.age();
    std::vector<Batch> batches;
    batches.reserve(picks.size());
    for (const LineSquare* square : picks) {
        batches.push_back(
            {&buffers_.bufferOf(square->hash, std::as_bytes(std::span(square->strokes)), budget),
             square->strokes.size()});
    }
    return batches;
}

void LinePass::draw(const View& view, const gl::Texture& depths, float pixelRatio,
                    FrameBudget& budget, FrameStatistics& statistics) {
    view.apply(program_);
    program_.set("depths", depths);
    program_.set("pixelRatio", pixelRatio);
    program_.set("cellSize", cellSize_);
    geometry_.bind();
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    for (const auto& [strokes, count] : batchesIn(view, budget)) {
        strokes->bind();
        constexpr auto step = gl::Geometry::Step::PerInstance;
        gl::Geometry::floats(0, 3, sizeof(LineStroke), offsetof(LineStroke, from), step);
        gl::Geometry::floats(1, 3, sizeof(LineStroke), offsetof(LineStroke, to), step);
        gl::Geometry::colour(2, sizeof(LineStroke), offsetof(LineStroke, colour), step);
        gl::Geometry::floats(3, 3, sizeof(LineStroke), offsetof(LineStroke, width), step);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(count));
        ++statistics.drawCalls;
        statistics.triangles += 2 * count;
    }
    glDisable(GL_BLEND);
}

} // namespace scarp
