#pragma once

#include "render/renderer.h"
#include "ui/viewport/inspector.h"

#include <QImage>

class QWidget;

namespace scarp::ui {

/// All that decides what a Renderer draws.
struct FrameInputs {
    DrawnScene drawnScene;
    std::optional<Manikin> manikin;
    DisplayOptions options;
    Camera camera;
    double pixelRatio = 1;

    bool operator==(const FrameInputs&) const = default;
};

/// A Renderer that does not draw the same frame twice running, once it is complete. It needs its
/// context as that does.
class CachedRenderer {
public:
    /// See Renderer::hurry.
    enum class RenderMode { Progressive, Blocking };

    struct Frame {
        FrameStatistics work;
        double milliseconds = 0;
    };

    /// `widget` is updated when a progressive picture could be better. It must outlive the
    /// renderer.
    explicit CachedRenderer(QWidget& widget) : widget_(widget) {}

    bool isSoftware() const { return renderer_.isSoftware(); }

    /// Into the framebuffer that is bound, which must still hold the last frame. Returns whether
    /// it drew.
    bool draw(const FrameInputs& frameInputs, RenderMode mode);

    /// Call it when the framebuffer has lost its contents.
    void forget() { drawn_.reset(); }

    /// The last that drew the ground and the rocks. Its time is true only while it is timed, as
    /// draw() then waits for the driver.
    const Frame& lastFrame() const { return lastFrame_; }
    void setTimed(bool timed) { isTimed_ = timed; }

    /// For an renderer that draws to no framebuffer.
    const QImage& imageOf(const FrameInputs& frameInputs, RenderMode mode);

private:
    /// False if there is nothing to draw.
    bool setUp(const FrameInputs& frameInputs, RenderMode mode);

    QWidget& widget_;
    Renderer renderer_;
    std::optional<FrameInputs> drawn_;
    bool isComplete_ = true;
    bool isTimed_ = false;
    Frame lastFrame_;
    QImage image_;
};

} // namespace scarp::ui
