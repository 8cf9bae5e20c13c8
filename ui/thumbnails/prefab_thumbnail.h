#pragma once

#include "core/geometry/prefab.h"
#include "core/model/library/prefab_rules.h"

#include <QImage>

namespace scarp::ui {

/// Which way a prefab stands for its thumbnail.
struct Bearing {
    Axis up = Axis::PlusY;
    std::optional<Axis> front;

    bool operator==(const Bearing&) const = default;
};

/// Upright, from the front and a little to one side, on a clear ground. An arrow leaves its front,
/// if it has one. Any thread can draw it.
QImage prefabThumbnail(const Library& library, int prefab, const Bearing& bearing,
                       const QSize& size);

/// From the prefab's own axes to the thumbnail's: right, down and towards the eye.
Mat3 thumbnailAxes(const Bearing& bearing);

} // namespace scarp::ui
