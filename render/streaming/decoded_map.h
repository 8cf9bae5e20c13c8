#pragma once

#include "core/geometry/material.h"
#include "render/gl/objects.h"
#include "render/streaming/frame_budget.h"

#include <QImage>

namespace scarp {

/// A picture on its way to the graphics card. Any thread can decode it.
class DecodedMap {
public:
    /// It is shrunk to at most `largestSide` pixels.
    DecodedMap(const std::string& bytes, int largestSide);

    /// Once. Null for a picture that could not be decoded.
    std::unique_ptr<gl::Texture> upload(FrameBudget& budget);

private:
    QImage image_; ///< Its last row first, as V runs upwards.
};

} // namespace scarp
