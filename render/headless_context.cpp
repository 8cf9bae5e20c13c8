#include "render/headless_context.h"

#include "core/base/error.h"
#include "core/base/message.h"

#include <array>
#include <string>

#if !defined(_WIN32) && !defined(__APPLE__)
#define EGL_NO_X11
#include <epoxy/egl.h>

namespace scarp {
namespace {

[[noreturn]] void refuseHeadless(const std::string& cause) {
    throw Error(Message::tr("Drawing without a window needs OpenGL 3.3 through EGL, but %1. Mesa's "
                            "drivers provide it (libegl-mesa0 and libgl1-mesa-dri on Debian).",
                            {cause}));
}

EGLDisplay openDisplay() {
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless")) {
        EGLDisplay display =
            eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
        if (eglInitialize(display, nullptr, nullptr) == EGL_TRUE) {
            return display;
        }
    }
    EGLDisplay display = eglGetDisplay(EGL_DEFAULT_DISPLAY);
    if (eglInitialize(display, nullptr, nullptr) != EGL_TRUE) {
        refuseHeadless(Message::tr("EGL found no driver"));
    }
    return display;
}

} // namespace

HeadlessContext::HeadlessContext() {
    if (!epoxy_has_egl()) {
        refuseHeadless(Message::tr("EGL is not installed"));
    }
    display_ = openDisplay();
    const std::array<EGLint, 7> attributes{EGL_CONTEXT_MAJOR_VERSION,
                                           3,
                                           EGL_CONTEXT_MINOR_VERSION,
                                           3,
                                           EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                           EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                           EGL_NONE};
    if (eglBindAPI(EGL_OPENGL_API) == EGL_TRUE) {
        context_ = eglCreateContext(display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
    }
    if (context_ == nullptr) {
        refuseHeadless(Message::tr("the driver does not offer that version"));
    }
    if (eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) != EGL_TRUE) {
        eglDestroyContext(display_, context_);
        refuseHeadless(Message::tr("the driver cannot draw without a surface"));
    }
}

// The display is left open: the whole process shares it.
HeadlessContext::~HeadlessContext() {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
}

} // namespace scarp

#endif
