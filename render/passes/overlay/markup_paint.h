#pragma once

#include "core/model/markup/markup_raster.h"
#include "render/gl/program.h"
#include "render/streaming/frame_budget.h"

#include <unordered_map>

namespace scarp {

/// A MarkupRaster as textures: each different tile once, in a slot of an atlas, and an index of
/// where each tile of the map is. Its memory and uploads follow what is marked, not the size of the
/// map.
class MarkupPaint {
public:
    MarkupPaint();

    /// Uploads only the tiles that it does not hold yet, as far as the frame budget allows.
    void update(const std::shared_ptr<const MarkupRaster>& markupRaster, FrameBudget& budget);
    bool isComplete() const { return isComplete_; }

    /// Sets the uniforms of paint.frag. Needs an update() first.
    void apply(gl::Program& program) const;

private:
    void makeRoom(std::size_t tiles, FrameBudget& budget);

    std::shared_ptr<const MarkupRaster> markupRaster_;
    std::unordered_map<Hash, int> slots_; ///< By a tile's content.
    std::vector<int> freeSlots_;
    std::unique_ptr<gl::Texture> atlas_;
    std::unique_ptr<gl::Texture> index_;
    gl::Texture palette_;
    bool isComplete_ = true;
};

} // namespace scarp
