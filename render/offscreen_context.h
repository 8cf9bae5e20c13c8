#pragma once

#include <memory>

namespace scarp {

/// An OpenGL 3.3 core context from the window system, with no window, current on this thread while
/// it lives. It needs a QGuiApplication, and that application's thread.
class OffscreenContext {
public:
    /// Throws Error where the system cannot make one.
    OffscreenContext();
    ~OffscreenContext();
    OffscreenContext(const OffscreenContext&) = delete;
    OffscreenContext& operator=(const OffscreenContext&) = delete;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace scarp
