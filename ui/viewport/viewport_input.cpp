#include "ui/viewport/viewport.h"

#include <QApplication>
#include <QMouseEvent>

namespace scarp::ui {
namespace {

constexpr float walkingSpeed = 4;    ///< Metres a second.
constexpr float runningFactor = 5;   ///< With Shift.
constexpr float firstStride = 0.25F; ///< Metres, so that the shortest tap moves.
constexpr float wheelStride = 2;     ///< Metres a notch.
constexpr float clickSlack = 3;      ///< Pixels that a hand may slip during a click.

Vec2 pixelOf(const QSinglePointEvent& event) {
    return {static_cast<float>(event.position().x()), static_cast<float>(event.position().y())};
}

} // namespace

bool Viewport::isOnDivider(const Vec2& pixel) const {
    return isComparing() && std::abs(pixel.x() - static_cast<float>(dividerPixel())) <= 12;
}

std::optional<Ray> Viewport::liveRayThrough(const Vec2& pixel) const {
    const bool isHeld = isComparing() && pixel.x() < static_cast<float>(dividerPixel());
    return isHeld ? std::nullopt : std::optional(camera_.rayThrough(pixel));
}

void Viewport::pointAt(const std::optional<Vec2>& pixel) {
    cursor_ = pixel;
    if (!drag_ && !dragsDivider_) {
        setCursor(pixel && isOnDivider(*pixel) ? Qt::SplitHCursor : Qt::ArrowCursor);
    }
    inspector_.hover(pixel && !motion_.isActive() ? liveRayThrough(*pixel) : std::nullopt);
    redraw();
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    const Vec2 pixel = pixelOf(*event);
    const bool isPlain = event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier;
    const auto kind = CameraDrag::kindFor(event->button(), event->modifiers());
    click_.reset();
    dragsDivider_ = isPlain && isOnDivider(pixel);
    if (!dragsDivider_ && kind && terrain() != nullptr) {
        drag_.emplace(walk_ ? CameraDrag::Kind::Look : *kind, camera_.pointUnder(*terrain(), pixel),
                      pixel);
        click_ = isPlain ? std::optional(pixel) : std::nullopt;
    }
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    const Vec2 pixel = pixelOf(*event);
    if (event->buttons() == Qt::NoButton) {
        pointAt(pixel);
    } else if (dragsDivider_) {
        divider_ = std::clamp(event->position().x() / width(), 0.0, 1.0);
        pointAt(std::nullopt);
    } else if (drag_ && (!click_ || (pixel - *click_).norm() > clickSlack)) {
        click_.reset();
        cursor_.reset();
        setCursor(Qt::ClosedHandCursor);
        drag_->moveTo(pixel, camera_);
        redrawInMotion();
    }
}

void Viewport::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const auto pixel = std::exchange(click_, std::nullopt)) {
        inspector_.select(liveRayThrough(*pixel));
    }
    drag_.reset();
    dragsDivider_ = false;
    unsetCursor();
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!manikin_ || terrain() == nullptr || event->button() != Qt::LeftButton) {
        mousePressEvent(event);
        return;
    }
    const Ray ray = camera_.rayThrough(pixelOf(*event));
    if (const auto ground = terrain()->hit(ray.origin, ray.direction)) {
        placeManikin(onMap(*ground));
        redraw();
    }
}

void Viewport::wheelEvent(QWheelEvent* event) {
    if (terrain() == nullptr) {
        return;
    }
    // With Alt held, Qt reports the wheel as turning sideways.
    const bool swapped = event->modifiers().testFlag(Qt::AltModifier);
    const int angle = event->angleDelta().y() + (swapped ? event->angleDelta().x() : 0);
    const float notches = static_cast<float>(angle) / int{QWheelEvent::DefaultDeltasPerStep};
    if (walk_) {
        Walk::step(camera_, *terrain(), {0, notches * wheelStride});
    } else {
        camera_.zoom(camera_.pointUnder(*terrain(), pixelOf(*event)), std::pow(0.82F, notches));
    }
    redrawInMotion();
}

void Viewport::leaveEvent(QEvent* /*event*/) {
    pointAt(std::nullopt);
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        if (walk_) {
            setWalking(false);
        } else {
            inspector_.select(std::nullopt);
        }
    } else if (!walk_ || terrain() == nullptr || !walk_->press(event->key())) {
        QOpenGLWidget::keyPressEvent(event);
    } else if (!strides_.isActive()) {
        walk_->advance(camera_, *terrain(), firstStride);
        sinceStride_.start();
        strides_.start();
        redrawInMotion();
    }
}

void Viewport::keyReleaseEvent(QKeyEvent* event) {
    if (walk_ && !event->isAutoRepeat()) {
        walk_->release(event->key());
        if (!walk_->isMoving()) {
            strides_.stop();
        }
    }
}

// The release of a held key would go to another widget.
void Viewport::focusOutEvent(QFocusEvent* /*event*/) {
    if (walk_) {
        walk_->halt();
    }
}

void Viewport::stride() {
    if (!walk_ || !walk_->isMoving() || terrain() == nullptr) {
        strides_.stop();
        return;
    }
    const float seconds = std::min(0.25F, static_cast<float>(sinceStride_.restart()) / 1000);
    const bool runs = QApplication::queryKeyboardModifiers().testFlag(Qt::ShiftModifier);
    walk_->advance(camera_, *terrain(), walkingSpeed * (runs ? runningFactor : 1) * seconds);
    redrawInMotion();
}

} // namespace scarp::ui
