#include "ui/viewport/easel.h"

#include "render/picture.h"

#include <QElapsedTimer>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QWidget>

namespace scarp::ui {

bool Easel::setUp(const Exposure& exposure, Haste haste) {
    if (exposure == drawn_ && isComplete_) {
        return false;
    }
    renderer_.setTerrain(exposure.exhibit.terrain);
    renderer_.setLibrary(exposure.exhibit.library);
    renderer_.setOverlay(exposure.exhibit.overlay);
    renderer_.setTints(exposure.exhibit.tints);
    renderer_.setPlan(exposure.exhibit.plan);
    renderer_.setManikin(exposure.manikin);
    renderer_.setMarks(exposure.exhibit.marks);
    renderer_.setOptions(exposure.options);
    if (haste == Haste::Hurried) {
        renderer_.hurry([&widget = widget_] {
            QMetaObject::invokeMethod(&widget, qOverload<>(&QWidget::update), Qt::QueuedConnection);
        });
    } else {
        renderer_.hurry(nullptr);
    }
    drawn_ = exposure;
    isComplete_ = true; // A frame that fails is not tried again.
    return true;
}

bool Easel::draw(const Exposure& exposure, Haste haste) {
    if (!setUp(exposure, haste)) {
        return false;
    }
    QElapsedTimer timer;
    timer.start();
    const Vec2& size = exposure.camera.viewport();
    const FrameStatistics work =
        renderer_.draw(exposure.camera, qRound(size.x() * exposure.pixelRatio),
                       qRound(size.y() * exposure.pixelRatio));
    isComplete_ = work.isComplete;
    if (isTimed_) {
        QOpenGLContext::currentContext()->functions()->glFinish();
    }
    if (work.isLitAnew) {
        lastFrame_ = {work, static_cast<double>(timer.nsecsElapsed()) / 1e6};
    }
    return true;
}

const QImage& Easel::imageOf(const Exposure& exposure, Haste haste) {
    if (setUp(exposure, haste)) {
        RenderedPicture picture = takePicture(renderer_, exposure.camera, exposure.pixelRatio);
        image_ = std::move(picture.image);
        isComplete_ = picture.statistics.isComplete;
    }
    return image_;
}

} // namespace scarp::ui
