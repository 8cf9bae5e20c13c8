#include "ui/widgets/scrub_field.h"

#include "core/base/error.h"
#include "ui/base/qt_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/value_text.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace scarp::ui {
namespace {

constexpr double pixelsPerSliderRange = 300;
constexpr double pixelsBeforeDrag = 4;

double roundedToStep(double amount, double step) {
    // Through text, so that 0.3 does not come out as 0.30000000000000004.
    return QString::number(std::round(amount / step) * step, 'g', 12).toDouble();
}

} // namespace

ScrubField::ScrubField(Parameter parameter, const QString& objectName)
    : parameter_(std::move(parameter)), value_(parameter_.defaultValue) {
    setObjectName(objectName);
    setAccessibleName(declaredText(parameter_.label));
    setToolTip(plainTip(declaredText(parameter_.help)));
    setAlignment(Qt::AlignCenter);
    setFocusPolicy(Qt::StrongFocus);
    setAcceptDrops(false);
    setTyping(false);
}

void ScrubField::setValue(const Value& value) {
    if (value != value_) {
        value_ = value;
        setTyping(typing());
    }
}

void ScrubField::setUnits(const Units& units) {
    units_ = units;
    update();
}

void ScrubField::setScale(Range slider, const Value& defaultValue) {
    parameter_.slider = slider;
    parameter_.defaultValue = defaultValue;
    update();
}

void ScrubField::setStandIn(const QString& text) {
    if (std::exchange(standIn_, text) != text && !typing()) {
        setTyping(false);
    }
}

QSize ScrubField::sizeHint() const {
    return {fontMetrics().horizontalAdvance("00000000") + 12, QLineEdit::sizeHint().height()};
}

Range ScrubField::sliderRange() const {
    double scale = 1;
    if (const auto unit = unitOf(value_)) {
        scale = std::pow(units_.rockSize / units_.metresPer(*unit),
                         std::holds_alternative<Area>(value_) ? 2 : 1);
    }
    const auto allowed = [this, scale](double amount) {
        return std::clamp(amount * scale, parameter_.limits.low, parameter_.limits.high);
    };
    return {allowed(parameter_.slider.low), allowed(parameter_.slider.high)};
}

double ScrubField::stepFor(Qt::KeyboardModifiers modifiers) const {
    const auto [low, high] = sliderRange();
    const bool snapped = modifiers.testFlag(Qt::ControlModifier);
    const double rough = std::max(high - low, 1e-6) / (snapped ? 8 : 50);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    double step = snapped && rough >= 5 * power ? 5 * power : power;
    step *= modifiers.testFlag(Qt::ShiftModifier) ? 0.1 : 1;
    return std::holds_alternative<int>(value_) ? std::max(step, 1.0) : step;
}

void ScrubField::change(const Value& value, EditPhase phase) {
    if (value != value_ || phase == EditPhase::Done) {
        setValue(value);
        emit edited(Value(value_), phase);
    }
}

void ScrubField::nudge(int steps, Qt::KeyboardModifiers modifiers) {
    const double step = stepFor(modifiers);
    const double amount = roundedToStep(amountOf(value_) + steps * step, step);
    change(withAmount(value_, std::clamp(amount, parameter_.limits.low, parameter_.limits.high)),
           EditPhase::Done);
}

void ScrubField::setTyping(bool typing) {
    setReadOnly(!typing);
    setCursor(typing ? Qt::IBeamCursor : Qt::SizeHorCursor);
    const bool standsIn = !typing && !standIn_.isEmpty();
    setTextColour(*this, standsIn ? theme::dimText : theme::text);
    setText(standsIn
                ? standIn_
                : numberText(amountOf(value_)) + (typing ? QString() : unitSuffix(parameter_)));
    if (typing) {
        selectAll();
    }
}

bool ScrubField::takeTypedText() {
    try {
        const Value typed = isModified() ? parseTyped(parameter_, text(), value_) : value_;
        const bool replacesStandIn = isModified() && !standIn_.isEmpty();
        setTyping(false);
        if (typed != value_ || replacesStandIn) {
            change(typed, EditPhase::Done);
        }
        return true;
    } catch (const Error& error) {
        showRefusal(*this, error.what());
        return false;
    }
}

bool ScrubField::event(QEvent* event) {
    return (drag_ && holdsBackShortcut(*event)) || QLineEdit::event(event);
}

void ScrubField::paintEvent(QPaintEvent* event) {
    if (typing()) {
        QLineEdit::paintEvent(event);
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF box = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::field);
    painter.drawRoundedRect(box, 3, 3);
    if (const auto [low, high] = sliderRange(); barShown_ && standIn_.isEmpty() && high > low) {
        const double share = std::clamp((amountOf(value_) - low) / (high - low), 0.0, 1.0);
        painter.setClipRect(QRectF(0, 0, share * width(), height()));
        painter.setBrush(theme::selection);
        painter.drawRoundedRect(box, 3, 3);
        painter.setClipping(false);
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(hasFocus() ? theme::accent : underMouse() ? theme::faintText : theme::outline);
    painter.drawRoundedRect(box, 3, 3);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(box, Qt::AlignCenter,
                     fontMetrics().elidedText(text(), Qt::ElideRight, width() - 4));
}

void ScrubField::mousePressEvent(QMouseEvent* event) {
    if (typing()) {
        QLineEdit::mousePressEvent(event);
    } else if (event->button() == Qt::LeftButton) {
        setFocus(Qt::MouseFocusReason);
        drag_ = Drag{value_, amountOf(value_), event->position().x()};
    }
}

void ScrubField::mouseDoubleClickEvent(QMouseEvent* event) {
    if (typing()) {
        selectAll();
    } else {
        mousePressEvent(event);
    }
}

void ScrubField::mouseMoveEvent(QMouseEvent* event) {
    if (typing()) {
        QLineEdit::mouseMoveEvent(event);
        return;
    }
    if (!drag_ || event->buttons() == Qt::NoButton) {
        return;
    }
    const double pixels = event->position().x() - drag_->lastX;
    if (!drag_->moved && std::abs(pixels) < pixelsBeforeDrag) {
        return;
    }
    drag_->moved = true;
    drag_->lastX = event->position().x();
    const auto [low, high] = sliderRange();
    const double speed = event->modifiers().testFlag(Qt::ShiftModifier) ? 0.1 : 1;
    // A value typed beyond the slider's end drags on from there, both ways.
    const double start = amountOf(drag_->start);
    const double least = start < low ? std::max(2 * start - low, parameter_.limits.low) : low;
    const double most = start > high ? std::min(2 * start - high, parameter_.limits.high) : high;
    drag_->amount = std::clamp(
        drag_->amount + pixels * speed * (most - least) / pixelsPerSliderRange, least, most);
    const double rounded = roundedToStep(drag_->amount, stepFor(event->modifiers()));
    change(withAmount(value_, std::clamp(rounded, least, most)), EditPhase::Dragging);
}

void ScrubField::mouseReleaseEvent(QMouseEvent* event) {
    if (typing()) {
        QLineEdit::mouseReleaseEvent(event);
    } else if (drag_ && event->button() == Qt::LeftButton) {
        const bool moved = drag_->moved;
        drag_.reset();
        if (moved) {
            change(value_, EditPhase::Done);
        } else {
            setTyping(true);
        }
    }
}

void ScrubField::wheelEvent(QWheelEvent* event) {
    if (!holdsFocus(*this) || drag_) {
        event->ignore();
        return;
    }
    wheelAngle_ += event->angleDelta().y();
    if (const int notches = wheelAngle_ / QWheelEvent::DefaultDeltasPerStep; notches != 0) {
        wheelAngle_ %= QWheelEvent::DefaultDeltasPerStep;
        nudge(notches, event->modifiers());
    }
}

void ScrubField::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (drag_) {
        if (key == Qt::Key_Escape) {
            const Value start = drag_->start;
            drag_.reset();
            dragCancelled_ = true;
            change(start, EditPhase::Done);
            dragCancelled_ = false;
        }
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        nudge(key == Qt::Key_Up ? 1 : -1, event->modifiers());
    } else if (typing() && enter) {
        takeTypedText();
    } else if (typing() && key == Qt::Key_Escape) {
        setTyping(false);
    } else if (!typing() && key == Qt::Key_Backspace) {
        change(parameter_.defaultValue, EditPhase::Done);
    } else {
        const QChar typed = event->text().isEmpty() ? QChar() : event->text().front();
        if (!typing() && (typed.isDigit() || QStringLiteral("-.,").contains(typed))) {
            setTyping(true);
        }
        QLineEdit::keyPressEvent(event);
    }
}

void ScrubField::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason) {
        setTyping(true);
    }
    QLineEdit::focusInEvent(event);
}

void ScrubField::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    if (typing() && endsTyping(*event) && !takeTypedText()) {
        setTyping(false);
    }
}

void ScrubField::contextMenuEvent(QContextMenuEvent* event) {
    if (typing()) {
        QLineEdit::contextMenuEvent(event);
        return;
    }
    if (!drag_) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(theme::icon("reset"), tr("Reset to Default"), this,
                        [this] { change(parameter_.defaultValue, EditPhase::Done); });
        menu->popup(event->globalPos());
    }
}

} // namespace scarp::ui
