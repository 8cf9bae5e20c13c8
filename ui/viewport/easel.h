#pragma once

#include "render/renderer.h"
#include "ui/viewport/inspector.h"

#include <QImage>

class QWidget;

namespace scarp::ui {

/// All that decides what a Renderer draws.
struct Exposure {
    Exhibit exhibit;
    std::optional<Manikin> manikin;
    DisplayOptions options;
    Camera camera;
    double pixelRatio = 1;

    bool operator==(const Exposure&) const = default;
};

/// A Renderer that does not draw the same exposure twice running, once it is complete. It needs its
/// context as that does.
class Easel {
public:
    /// See Renderer::hurry.
    enum class Haste { Hurried, Patient };

    struct Frame {
        FrameStatistics work;
        double milliseconds = 0;
    };

    /// `widget` is updated when a hurried picture could be better. It must outlive the easel.
    explicit Easel(QWidget& widget) : widget_(widget) {}

    bool isSoftware() const { return renderer_.isSoftware(); }

    /// Into the framebuffer that is bound, which must still hold the last exposure. Returns whether
    /// it drew.
    bool draw(const Exposure& exposure, Haste haste);

    /// Call it when the framebuffer has lost its contents.
    void forget() { drawn_.reset(); }

    /// The last that drew the ground and the rocks. Its time is true only while it is timed, as
    /// draw() then waits for the driver.
    const Frame& lastFrame() const { return lastFrame_; }
    void setTimed(bool timed) { isTimed_ = timed; }

    /// For an easel that draws to no framebuffer.
    const QImage& imageOf(const Exposure& exposure, Haste haste);

private:
    /// False if there is nothing to draw.
    bool setUp(const Exposure& exposure, Haste haste);

    QWidget& widget_;
    Renderer renderer_;
    std::optional<Exposure> drawn_;
    bool isComplete_ = true;
    bool isTimed_ = false;
    Frame lastFrame_;
    QImage image_;
};

} // namespace scarp::ui
