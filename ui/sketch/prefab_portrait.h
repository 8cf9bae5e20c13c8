#pragma once

#include "core/direction/prefab_traits.h"
#include "core/geometry/prefab.h"

#include <QImage>

namespace scarp::ui {

/// Which way a prefab stands for its portrait.
struct Bearing {
    Axis up = Axis::PlusY;
    std::optional<Axis> front;

    bool operator==(const Bearing&) const = default;
};

/// Upright, from the front and a little to one side, on a clear ground. An arrow leaves its front,
/// if it has one. Any thread can draw it.
QImage prefabPortrait(const Library& library, int prefab, const Bearing& bearing,
                      const QSize& size);

/// From the prefab's own axes to the portrait's: right, down and towards the eye.
Mat3 portraitAxes(const Bearing& bearing);

} // namespace scarp::ui
