#pragma once

#include "render/offscreen_context.h"

namespace scarp {

#if defined(_WIN32) || defined(__APPLE__)

// These systems have no EGL, but have a desktop wherever somebody is logged in.
constexpr bool headlessNeedsDesktop = true;
using HeadlessContext = OffscreenContext;

#else

constexpr bool headlessNeedsDesktop = false;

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

#endif

} // namespace scarp
