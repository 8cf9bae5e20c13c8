#include "render/offscreen_context.h"

#include "core/base/error.h"
#include "core/base/message.h"

#include <epoxy/gl.h> // Before Qt's own OpenGL headers, which it then stands in for.

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace scarp {

std::shared_ptr<QOffscreenSurface> makeOffscreenSurface() {
    if (qobject_cast<QGuiApplication*>(QCoreApplication::instance()) == nullptr) {
        throw Error(Message::tr("Drawing on this system needs a desktop session."));
    }
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    auto surface = std::make_shared<QOffscreenSurface>();
    surface->setFormat(format);
    surface->create();
    return surface;
}

OffscreenContext::OffscreenContext(std::shared_ptr<QOffscreenSurface> surface)
    : surface_(std::move(surface)), context_(std::make_unique<QOpenGLContext>()) {
    const QSurfaceFormat format = surface_->requestedFormat();
    context_->setFormat(format);
    if (!context_->create() || context_->format().version() < format.version() ||
        !context_->makeCurrent(surface_.get())) {
        throw Error(
            Message::tr("Drawing needs OpenGL 3.3, which the graphics driver does not offer."));
    }
}

OffscreenContext::~OffscreenContext() = default;

} // namespace scarp
