#include "render/passes/terrain/ground_colours.h"

#include <algorithm>

namespace scarp {

bool GroundColours::update(const EncodedImage& image, FrameBudget& budget) {
    constexpr int largestColourMap = 4096; // Pixels a side.
    if (image) {
        decoding_.update(budget, {image, std::min(largestColourMap, gl::largestTextureSide())});
    } else {
        decoding_.forget();
    }
    if (uploaded_ == decoding_.latest()) {
        return false;
    }
    uploaded_ = decoding_.latest();
    texture_ = uploaded_ ? uploaded_->map->upload(budget) : nullptr;
    return true;
}

} // namespace scarp
