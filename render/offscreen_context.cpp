#include "render/offscreen_context.h"

#include "core/base/error.h"
#include "core/base/message.h"

#include <epoxy/gl.h> // Before Qt's own OpenGL headers, which it then stands in for.

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace scarp {

struct OffscreenContext::Parts {
    QOffscreenSurface surface;
    QOpenGLContext context;
};

OffscreenContext::OffscreenContext() {
    if (qobject_cast<QGuiApplication*>(QCoreApplication::instance()) == nullptr) {
        throw Error(Message::tr("Drawing on this system needs a desktop session."));
    }
    parts_ = std::make_unique<Parts>();
    auto& [surface, context] = *parts_;
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    surface.setFormat(format);
    surface.create();
    context.setFormat(format);
    if (!context.create() || context.format().version() < format.version() ||
        !context.makeCurrent(&surface)) {
        throw Error(
            Message::tr("Drawing needs OpenGL 3.3, which the graphics driver does not offer."));
    }
}

OffscreenContext::~OffscreenContext() = default;

} // namespace scarp
