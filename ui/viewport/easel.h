#pragma once

#include "render/renderer.h"
#include "ui/viewport/inspector.h"

#include <QImage>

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

/// A Renderer that does not draw the same exposure twice running. It needs its context as that
/// does.
class Easel {
public:
    bool isSoftware() const { return renderer_.isSoftware(); }

    /// Into the framebuffer that is bound, which must still hold the last exposure.
    void draw(const Exposure& exposure);

    /// Call it when the framebuffer has lost its contents.
    void forget() { drawn_.reset(); }

    /// For an easel that draws to no framebuffer.
    const QImage& imageOf(const Exposure& exposure);

private:
    void setUp(const Exposure& exposure);

    Renderer renderer_;
    std::optional<Exposure> drawn_;
    QImage image_;
};

} // namespace scarp::ui
