#pragma once

#include "render/view/camera.h"

#include <QPolygonF>

class QPainter;

namespace scarp::ui {

enum class GizmoMode { Move, Rotate, Scale };

/// One handle of a gizmo.
struct Handle {
    enum class Kind {
        Axis,  ///< Moves or scales along it, or turns about it.
        Plane, ///< Moves across the axis.
        Free   ///< Slides over the ground, turns about the line of sight, or scales evenly.
    };

    Kind kind = Kind::Free;
    int axis = 0;

    bool operator==(const Handle&) const = default;
};

/// Handles round a point, of one size on the screen.
struct Gizmo {
    static constexpr float radius = 72; ///< Pixels.

    GizmoMode mode = GizmoMode::Move;
    Vec3 pivot = Vec3::Zero();
    Mat3 axes = Mat3::Identity();
    bool scalesEvenly = false; ///< It then has no axes to scale along.

    /// Metres that the radius spans.
    float length(const Camera& camera) const;

    /// The pixels of a handle; none for one that is hidden, such as an axis seen end on.
    QPolygonF outlineOf(const Handle& handle, const Camera& camera) const;

    std::optional<Handle> handleAt(const Vec2& pixel, const Camera& camera) const;

    /// While one is held, the others are left out.
    void paint(QPainter& painter, const Camera& camera, const std::optional<Handle>& lit,
               bool isHeld) const;
};

} // namespace scarp::ui
