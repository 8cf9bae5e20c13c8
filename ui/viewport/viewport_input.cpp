#include "ui/viewport/viewport.h"

#include <QApplication>
#include <QMenu>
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

Pointer Viewport::pointerAt(const Vec2& pixel, Qt::KeyboardModifiers modifiers) const {
    const Ray ray = camera_.rayThrough(pixel);
    return {camera_, pixel, ray, terrain()->hit(ray.origin, ray.direction), modifiers};
}

bool Viewport::isForTool(const QMouseEvent& event) const {
    return readyTool() != nullptr && event.button() == Qt::LeftButton && !drag_ &&
           !event.modifiers().testFlag(Qt::AltModifier) && !isOnDivider(pixelOf(event));
}

void Viewport::pointAt(const std::optional<Vec2>& pixel) {
    cursor_ = pixel;
    if (readyTool() != nullptr && !driver_.isDragging()) {
        tool()->hover(pixel ? std::optional(pointerAt(*pixel, modifiers_)) : std::nullopt);
    }
    if (!drag_ && !dragsDivider_) {
        const Qt::CursorShape plain = tool() != nullptr ? tool()->cursor() : Qt::ArrowCursor;
        setCursor(pixel && isOnDivider(*pixel) ? Qt::SplitHCursor : plain);
    }
    const bool inspects = pixel && tool() == nullptr && !motion_.isActive();
    inspector_.hover(inspects ? liveRayThrough(*pixel) : std::nullopt);
    redraw();
}

bool Viewport::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        const bool walks =
            walk_ && Walk::usesKey(key.key()) && !key.modifiers().testFlag(Qt::ControlModifier);
        // A command such as Undo must not cut into a drag.
        if (walks || driver_.isDragging() || (readyTool() != nullptr && tool()->wantsKey(key))) {
            event->accept();
            return true;
        }
    }
    return QWidget::event(event);
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    const Vec2 pixel = pixelOf(*event);
    click_.reset();
    if (driver_.isDragging()) {
        if (event->button() == Qt::RightButton) {
            driver_.cancel();
            redraw();
        }
        return;
    }
    if (isForTool(*event) && driver_.press(pointerAt(pixel, event->modifiers()))) {
        redraw();
        return;
    }
    const bool isBare = event->modifiers() == Qt::NoModifier;
    const auto kind = CameraDrag::kindFor(event->button(), event->modifiers());
    dragsDivider_ = isBare && event->button() == Qt::LeftButton && isOnDivider(pixel);
    if (!dragsDivider_ && kind && terrain() != nullptr) {
        drag_.emplace(walk_ ? CameraDrag::Kind::Look : *kind, camera_.pointUnder(*terrain(), pixel),
                      pixel);
        const Qt::MouseButton clicking = tool() != nullptr ? Qt::RightButton : Qt::LeftButton;
        click_ = isBare && event->button() == clicking ? std::optional(pixel) : std::nullopt;
    }
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    const Vec2 pixel = pixelOf(*event);
    modifiers_ = event->modifiers();
    if (driver_.isDragging() && terrain() != nullptr) {
        cursor_ = pixel;
        tool()->drag(pointerAt(pixel, modifiers_));
        redraw();
    } else if (event->buttons() == Qt::NoButton) {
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

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (driver_.isDragging()) {
        if (terrain() == nullptr) {
            driver_.cancel();
        } else if (event->button() == Qt::LeftButton) {
            driver_.release(pointerAt(pixelOf(*event), event->modifiers()));
            pointAt(pixelOf(*event));
        }
        return;
    }
    if (const auto pixel = std::exchange(click_, std::nullopt)) {
        if (readyTool() != nullptr) {
            showToolMenu(*event);
        } else {
            inspector_.select(liveRayThrough(*pixel));
        }
    }
    drag_.reset();
    dragsDivider_ = false;
    unsetCursor();
}

void Viewport::showToolMenu(const QMouseEvent& event) {
    auto* menu = new QMenu(this);
    menu->setObjectName("toolMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    tool()->fillMenu(*menu, pointerAt(pixelOf(event), event.modifiers()));
    if (menu->isEmpty()) {
        menu->deleteLater();
    } else {
        menu->popup(event.globalPosition().toPoint());
    }
    redraw();
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event) {
    if (isForTool(*event) && tool()->doubleClick(pointerAt(pixelOf(*event), event->modifiers()))) {
        redraw();
        return;
    }
    if (!manikin_ || terrain() == nullptr || tool() != nullptr ||
        event->button() != Qt::LeftButton) {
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
    if (tool() != nullptr &&
        (tool()->wheel(pointerAt(pixelOf(*event), event->modifiers()), notches) ||
         driver_.isDragging())) {
        redraw();
        return;
    }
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
    if (driver_.isDragging() && event->key() == Qt::Key_Escape) {
        driver_.cancel();
        redraw();
    } else if (readyTool() != nullptr && tool()->wantsKey(*event)) {
        tool()->key(*event);
        redraw();
    } else if (event->key() == Qt::Key_Escape) {
        if (walk_) {
            setWalking(false);
        } else if (tool() != nullptr) {
            emit toolDismissed();
        } else {
            inspector_.select(std::nullopt);
        }
    } else if (!walk_ || terrain() == nullptr || !walk_->press(event->key())) {
        QWidget::keyPressEvent(event);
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

// The release of a held key or button would go to another widget.
void Viewport::focusOutEvent(QFocusEvent* /*event*/) {
    driver_.cancel();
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
