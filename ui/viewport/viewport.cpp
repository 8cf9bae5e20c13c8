#include "ui/viewport/viewport.h"

#include "ui/base/failure.h"

#include <QMouseEvent>
#include <QOpenGLContext>

namespace scarp::ui {
namespace {

Vec2 pixelOf(const QSinglePointEvent& event) {
    return {static_cast<float>(event.position().x()), static_cast<float>(event.position().y())};
}

PictureQuality qualityFor(const Renderer& renderer, bool inMotion) {
    if (renderer.isSoftware()) {
        return inMotion ? PictureQuality::Draft : PictureQuality::Normal;
    }
    return inMotion ? PictureQuality::Normal : PictureQuality::Best;
}

} // namespace

void Viewport::requestOpenGl() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
}

Viewport::Viewport(const Document& document, const LiveResult& result)
    : document_(document), result_(result) {
    setObjectName("viewport");
    setAccessibleName(tr("Viewport"));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(240, 180);
    motion_.setSingleShot(true);
    motion_.setInterval(400);
    connect(&motion_, &QTimer::timeout, this, [this] {
        // A slow picture must not begin while the hand has merely paused.
        if (drag_ || document_.isDragging()) {
            motion_.start();
        } else {
            update();
        }
    });
    connect(&result, &LiveResult::pictureChanged, this, &Viewport::takePicture);
}

Viewport::~Viewport() {
    releaseRenderer();
}

void Viewport::releaseRenderer() {
    if (renderer_) {
        context()->disconnect(this);
        makeCurrent();
        renderer_.reset();
        doneCurrent();
    }
}

void Viewport::frameTerrain() {
    if (terrain() != nullptr) {
        camera_.frame(terrain()->bounds());
        update();
    }
}

void Viewport::resetView() {
    if (terrain() != nullptr) {
        camera_.viewFromAir(terrain()->bounds());
        update();
    }
}

// A file that was resculpted, or found again somewhere else, is still the same terrain.
bool Viewport::isOtherSubject(const Subject& subject) const {
    if (!subject_ || subject_->opening != subject.opening) {
        return true;
    }
    const bool chosenAnew =
        subject_->heightmap != subject.heightmap || subject_->options != subject.options;
    return chosenAnew && !subject_->bounds.isApprox(subject.bounds, 0.01F);
}

void Viewport::takePicture() {
    const Picture& picture = result_.picture();
    if (terrain() != nullptr) {
        const Project& project = picture.source.project;
        Subject subject{picture.source.opening, project.heightmap, project.heightmapOptions,
                        terrain()->bounds()};
        if (isOtherSubject(subject)) {
            resetView();
        }
        subject_ = std::move(subject);
    }
    // Cells and lines are quick to redraw at any quality; rocks are not.
    if (document_.isDragging() && picture.overlay && picture.overlay->rocks) {
        motion_.start();
    }
    update();
}

void Viewport::redrawInMotion() {
    motion_.start();
    update();
}

void Viewport::initializeGL() {
    const QString problem = failureOf([this] { renderer_ = std::make_unique<Renderer>(); });
    if (renderer_) {
        connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::releaseRenderer);
    } else {
        emit failed(problem);
    }
}

void Viewport::paintGL() {
    if (!renderer_) {
        return;
    }
    const Picture& picture = result_.picture();
    const QSize pixels = size() * devicePixelRatioF();
    const QString problem = failureOf([&] {
        renderer_->setTerrain(picture.scene.terrain);
        renderer_->setLibrary(picture.scene.library);
        renderer_->setOverlay(picture.overlay);
        renderer_->setOptions({.quality = qualityFor(*renderer_, motion_.isActive())});
        renderer_->draw(camera_, pixels.width(), pixels.height());
    });
    if (!problem.isEmpty()) {
        emit failed(problem);
    }
}

void Viewport::showEvent(QShowEvent* event) {
    QOpenGLWidget::showEvent(event);
    if (!isValid()) {
        emit failed(tr("The graphics driver does not offer OpenGL 3.3."));
    }
}

void Viewport::resizeEvent(QResizeEvent* event) {
    camera_.setViewport(width(), height());
    if (renderer_ && terrain() != nullptr) {
        motion_.start();
    }
    QOpenGLWidget::resizeEvent(event);
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    const auto kind = CameraDrag::kindFor(event->button(), event->modifiers());
    if (kind && terrain() != nullptr) {
        drag_.emplace(*kind, camera_.pointUnder(*terrain(), pixelOf(*event)), pixelOf(*event));
        setCursor(Qt::ClosedHandCursor);
    }
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    if (drag_ && event->buttons() != Qt::NoButton) {
        drag_->moveTo(pixelOf(*event), camera_);
        redrawInMotion();
    }
}

void Viewport::mouseReleaseEvent(QMouseEvent* /*event*/) {
    drag_.reset();
    unsetCursor();
}

void Viewport::wheelEvent(QWheelEvent* event) {
    if (terrain() == nullptr) {
        return;
    }
    // With Alt held, Qt reports the wheel as turning sideways.
    const bool swapped = event->modifiers().testFlag(Qt::AltModifier);
    const int angle = event->angleDelta().y() + (swapped ? event->angleDelta().x() : 0);
    const float notches = static_cast<float>(angle) / int{QWheelEvent::DefaultDeltasPerStep};
    camera_.zoom(camera_.pointUnder(*terrain(), pixelOf(*event)), std::pow(0.82F, notches));
    redrawInMotion();
}

} // namespace scarp::ui
