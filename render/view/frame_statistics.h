#pragma once

#include <cstddef>

namespace scarp {

/// The work of one frame. Whatever could be kept from the frame before counts nothing.
struct FrameStatistics {
    std::size_t drawCalls = 0;
    std::size_t triangles = 0;
    std::size_t rocks = 0;      ///< Drawn into the view, not into shadow maps.
    std::size_t shadowMaps = 0; ///< Redrawn.
    std::size_t uploadedBytes = 0;
    bool isLitAnew = false; ///< False if only cells and lines were redrawn.

    /// Spent in draw() on all but the driver's drawing: waiting, culling and uploading.
    double preparingMilliseconds = 0;

    /// False if a progressive frame has made do with coarser ground, or with older rocks or
    /// colours.
    bool isComplete = true;
};

} // namespace scarp
