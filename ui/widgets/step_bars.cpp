#include "ui/widgets/step_bars.h"

#include "ui/base/qt_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/value_text.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace scarp::ui {
namespace {

constexpr double barMargin = 4;
constexpr double widestSlot = 44;

double toDigits(double amount, int digits) {
    return QString::number(amount, 'g', digits).toDouble();
}

} // namespace

StepBars::StepBars(Parameter parameter) : parameter_(std::move(parameter)) {
    setObjectName("stepBars");
    setFixedHeight(110);
    setFocusPolicy(Qt::ClickFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMouseTracking(true);
    setFont(theme::smaller(font()));
    setToolTip(plainTip(tr("Drag a bar up or down. Click + to add a step, and right-click a bar "
                           "to remove it.")));
}

void StepBars::setSteps(const Steps& steps, const Units& units) {
    steps_ = steps;
    units_ = units;
    if (drag_ && drag_->bar >= shownSteps().size()) {
        drag_.reset();
    }
    update();
}

Steps StepBars::shownSteps() const {
    const bool automatic = steps_.empty() && parameter_.automaticSteps != nullptr;
    return automatic ? parameter_.automaticSteps(units_) : steps_;
}

// It does not follow the steps, so that a bar keeps up with the mouse and the others stand still.
Range StepBars::scaleInMetres() const {
    return {std::min(units_.cellSize, units_.rockSize) / 2,
            std::max(40 * units_.cellSize, 6 * units_.rockSize)};
}

double StepBars::barRoom() const {
    return height() - 2 * barMargin - fontMetrics().height();
}

QRectF StepBars::slot(std::size_t index) const {
    const auto count = static_cast<double>(shownSteps().size() + 1);
    const double wide = std::min(widestSlot, (width() - 2 * barMargin) / count);
    return {barMargin + wide * static_cast<double>(index), barMargin, wide,
            height() - 2 * barMargin};
}

std::size_t StepBars::slotAt(const QPointF& point) const {
    return static_cast<std::size_t>(std::max(0.0, (point.x() - barMargin) / slot(0).width()));
}

double StepBars::allowed(double amount) const {
    return std::clamp(amount, parameter_.limits.low, parameter_.limits.high);
}

void StepBars::change(const Steps& steps, EditPhase phase) {
    setSteps(steps, units_);
    emit edited(steps, phase);
}

bool StepBars::event(QEvent* event) {
    return (drag_ && holdsBackShortcut(*event)) || QWidget::event(event);
}

void StepBars::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::outline);
    painter.setBrush(theme::field);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);

    const Steps steps = shownSteps();
    const auto [low, high] = scaleInMetres();
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const double share = std::log(units_.metres(steps[index]) / low) / std::log(high / low);
        const QRectF column = slot(index);
        QRectF bar = column.adjusted(1.5, 0, -1.5, 0);
        bar.setTop(bar.bottom() - barRoom() * std::clamp(share, 0.04, 1.0));
        painter.setPen(Qt::NoPen);
        painter.setBrush(steps_.empty() ? theme::selection : theme::accent.darker(125));
        painter.drawRoundedRect(bar, 2, 2);
        const QString label = numberText(steps[index].amount, 3);
        if (fontMetrics().horizontalAdvance(label) <= column.width()) {
            painter.setPen(steps_.empty() ? theme::dimText : theme::text);
            painter.drawText(QRectF(column.topLeft(), QPointF(column.right(), bar.top())),
                             Qt::AlignHCenter | Qt::AlignBottom, label);
        }
    }
    const auto inOtherUnit = [&](const Length& step) { return step.unit != steps.front().unit; };
    if (!steps.empty() && std::none_of(steps.begin(), steps.end(), inOtherUnit)) {
        painter.setPen(theme::dimText);
        painter.drawText(rect().adjusted(0, 4, -7, 0), Qt::AlignRight,
                         unitText(steps.front().unit, false));
    }
    if (steps.size() < maxSteps) {
        const QPoint centre = slot(steps.size()).center().toPoint();
        theme::icon("add", theme::dimText).paint(&painter, {centre - QPoint(8, 8), QSize(16, 16)});
    }
}

void StepBars::mousePressEvent(QMouseEvent* event) {
    if (drag_) {
        return;
    }
    Steps steps = shownSteps();
    const std::size_t index = slotAt(event->position());
    const bool left = event->button() == Qt::LeftButton;
    if (index < steps.size() && left) {
        drag_ = Drag{steps_, index, steps[index].amount, event->position().y()};
    } else if (index < steps.size() && event->button() == Qt::RightButton) {
        steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(index));
        change(steps, EditPhase::Done);
    } else if (index == steps.size() && left && steps.size() < maxSteps) {
        const Length last = steps.empty() ? Length{units_.rockSize} : steps.back();
        steps.push_back({allowed(toDigits(last.amount / 2, 2)), last.unit});
        change(steps, EditPhase::Done);
    }
}

void StepBars::mouseMoveEvent(QMouseEvent* event) {
    Steps steps = shownSteps();
    if (!drag_ || event->buttons() == Qt::NoButton) {
        setCursor(slotAt(event->position()) < steps.size() ? Qt::SizeVerCursor : Qt::ArrowCursor);
        return;
    }
    const bool fine = event->modifiers().testFlag(Qt::ShiftModifier);
    const bool snapped = event->modifiers().testFlag(Qt::ControlModifier);
    const double rise = (drag_->lastY - event->position().y()) * (fine ? 0.1 : 1) / barRoom();
    if (rise == 0) {
        return;
    }
    drag_->lastY = event->position().y();
    Length& step = steps[drag_->bar];
    const auto [low, high] = scaleInMetres();
    const double metres = units_.metresPer(step.unit);
    drag_->amount =
        std::clamp(drag_->amount * std::pow(high / low, rise),
                   std::min(low / metres, drag_->amount), std::max(high / metres, drag_->amount));
    const double amount = allowed(toDigits(drag_->amount, snapped ? 1 : fine ? 3 : 2));
    if (amount != step.amount) {
        step.amount = amount;
        change(steps, EditPhase::Dragging);
    }
}

void StepBars::mouseReleaseEvent(QMouseEvent* event) {
    if (drag_ && event->button() == Qt::LeftButton) {
        drag_.reset();
        change(Steps(steps_), EditPhase::Done);
    }
}

void StepBars::keyPressEvent(QKeyEvent* event) {
    if (drag_ && event->key() == Qt::Key_Escape) {
        const Steps start = drag_->start;
        drag_.reset();
        change(start, EditPhase::Done);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace scarp::ui
