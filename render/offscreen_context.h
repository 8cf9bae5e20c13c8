#pragma once

#include <memory>

class QOffscreenSurface;
class QOpenGLContext;

namespace scarp {

/// It needs a QGuiApplication, and that application's thread. Throws Error without one.
std::shared_ptr<QOffscreenSurface> makeOffscreenSurface();

/// An OpenGL 3.3 core context from the window system, with no window, current on this thread while
/// it lives.
class OffscreenContext {
public:
    /// Throws Error where the system cannot make one.
    explicit OffscreenContext(std::shared_ptr<QOffscreenSurface> surface = makeOffscreenSurface());
    ~OffscreenContext();
    OffscreenContext(const OffscreenContext&) = delete;
    OffscreenContext& operator=(const OffscreenContext&) = delete;

private:
    std::shared_ptr<QOffscreenSurface> surface_;
    std::unique_ptr<QOpenGLContext> context_;
};

} // namespace scarp
