#pragma once

namespace scarp {

/// An OpenGL 3.3 core context that needs no display, current on this thread while it lives.
class HeadlessContext {
public:
    /// Throws Error where EGL cannot make one.
    HeadlessContext();
    ~HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;

private:
    void* display_ = nullptr;
    void* context_ = nullptr;
};

} // namespace scarp
