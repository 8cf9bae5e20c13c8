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

bool isStepKey(int key) {
    return key == Qt::Key_Delete || key == Qt::Key_Insert || key == Qt::Key_Plus ||
           (key >= Qt::Key_Left && key <= Qt::Key_Down);
}

} // namespace

StepBars::StepBars(Parameter parameter) : parameter_(std::move(parameter)) {
    setObjectName("stepBars");
    setFixedHeight(150);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMouseTracking(true);
    setFont(theme::smaller(font()));
    setToolTip(plainTip(tr("Drag a bar up or down to change it, or sideways to move it. Click + to "
                           "add a step, and the cross under a bar to remove it.")));
}

void StepBars::setSteps(const Steps& steps, const Units& units) {
    steps_ = steps;
    units_ = units;
    if (current_ >= shownSteps().size()) {
        current_ = std::max<std::size_t>(shownSteps().size(), 1) - 1;
        drag_.reset();
    }
    update();
}

void StepBars::setPlot(const ShownPlot& plot) {
    plot_ = plot;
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

// Above it are the count and the label of a bar at its tallest; below it is the cross.
QRectF StepBars::barRoom(std::size_t index) const {
    const double line = fontMetrics().height();
    return slot(index).adjusted(0, 2 * line, 0, -line);
}

QRectF StepBars::slot(std::size_t index) const {
    const std::size_t count = shownSteps().size();
    const double room = std::max(1.0, width() - 2 * barMargin - widestSlot);
    const double wide = std::min(widestSlot, room / std::max(1.0, static_cast<double>(count)));
    return {barMargin + wide * static_cast<double>(index), barMargin,
            index < count ? wide : widestSlot, height() - 2 * barMargin};
}

std::size_t StepBars::slotAt(const QPointF& point) const {
    const auto index =
        static_cast<std::size_t>(std::max(0.0, (point.x() - barMargin) / slot(0).width()));
    const std::size_t count = shownSteps().size();
    return point.x() < slot(count).right() ? std::min(index, count) : count + 1;
}

double StepBars::allowed(double amount) const {
    return std::clamp(amount, parameter_.limits.low, parameter_.limits.high);
}

void StepBars::change(const Steps& steps, EditPhase phase) {
    setSteps(steps, units_);
    emit edited(steps, phase);
}

void StepBars::addStep() {
    Steps steps = shownSteps();
    if (steps.size() < maxSteps) {
        const Length last = steps.empty() ? Length{units_.rockSize} : steps.back();
        current_ = steps.size();
        steps.push_back({allowed(toDigits(last.amount / 2, 2)), last.unit});
        change(steps, EditPhase::Done);
    }
}

void StepBars::removeStep(std::size_t index) {
    Steps steps = shownSteps();
    steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(index));
    change(steps, EditPhase::Done);
}

void StepBars::moveCurrent(std::size_t to, EditPhase phase) {
    Steps steps = shownSteps();
    if (to != current_) {
        const Length moved = steps[current_];
        steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(current_));
        steps.insert(steps.begin() + static_cast<std::ptrdiff_t>(to), moved);
        current_ = to;
        change(steps, phase);
    }
}

bool StepBars::event(QEvent* event) {
    // Delete would otherwise remove the whole stage.
    const bool ownKey = event->type() == QEvent::ShortcutOverride &&
                        isStepKey(static_cast<QKeyEvent*>(event)->key()) &&
                        !static_cast<QKeyEvent*>(event)->modifiers().testFlag(Qt::AltModifier);
    return ((drag_ || ownKey) && holdsBackShortcut(*event)) || QWidget::event(event);
}

void StepBars::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? theme::accent : theme::outline);
    painter.setBrush(theme::field);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    paintCounts(painter);
    paintBars(painter);

    const Steps steps = shownSteps();
    const auto inOtherUnit = [&](const Length& step) { return step.unit != steps.front().unit; };
    if (!steps.empty() && std::none_of(steps.begin(), steps.end(), inOtherUnit)) {
        painter.setPen(theme::dimText);
        painter.drawText(slot(steps.size()), Qt::AlignHCenter | Qt::AlignBottom,
                         unitText(steps.front().unit, false));
    }
    if (steps.size() < maxSteps) {
        const QPoint centre = slot(steps.size()).center().toPoint();
        theme::icon("add", hovered_ == steps.size() ? theme::text : theme::dimText)
            .paint(&painter, {centre - QPoint(8, 8), QSize(16, 16)});
    }
}

void StepBars::paintCounts(QPainter& painter) const {
    const std::vector<int>& counts = plot_.plot.counts;
    if (counts.empty() || counts.size() != shownSteps().size()) {
        return;
    }
    const double most = std::max(1, std::ranges::max(counts));
    const bool crowded =
        fontMetrics().horizontalAdvance(QString::number(most, 'f', 0)) + 3 > slot(0).width();
    QColor pale = theme::warning;
    pale.setAlpha(plot_.current ? 48 : 28);
    painter.setPen(plot_.current ? theme::warning : theme::faintText);
    for (std::size_t index = 0; index < counts.size(); ++index) {
        QRectF column = barRoom(index).adjusted(0.5, -fontMetrics().height(), -0.5, 0);
        column.setTop(column.bottom() - column.height() * counts[index] / most);
        painter.fillRect(column, pale);
        const QString count = QString::number(counts[index]);
        if (!crowded) {
            painter.drawText(slot(index), Qt::AlignHCenter, count);
        } else if (column.width() >= fontMetrics().capHeight()) {
            painter.save();
            painter.translate(column.center().x() - fontMetrics().capHeight() / 2.0, barMargin + 1);
            painter.rotate(90);
            painter.drawText(0, 0, count);
            painter.restore();
        }
    }
    painter.drawText(slot(counts.size()), Qt::AlignHCenter, plot_.itemName);
}

void StepBars::paintBars(QPainter& painter) const {
    const Steps steps = shownSteps();
    const auto [low, high] = scaleInMetres();
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const double share = std::log(units_.metres(steps[index]) / low) / std::log(high / low);
        const QRectF column = slot(index);
        const QRectF room = barRoom(index);
        QRectF bar = room.adjusted(room.width() / 6, 0, -room.width() / 6, 0);
        bar.setTop(bar.bottom() - room.height() * std::clamp(share, 0.04, 1.0));
        const bool held = index == current_ && (drag_ || hasFocus());
        painter.setPen(held ? QPen(theme::text) : QPen(Qt::NoPen));
        painter.setBrush(theme::accent.darker(steps_.empty() ? 175 : 125));
        painter.drawRoundedRect(bar, 2, 2);
        painter.setPen(theme::text);
        const QString label = numberText(steps[index].amount, 3);
        if (fontMetrics().horizontalAdvance(label) <= column.width()) {
            painter.drawText(QRectF(column.topLeft(), QPointF(column.right(), bar.top())),
                             Qt::AlignHCenter | Qt::AlignBottom, label);
        }
        if (hovered_ == index && !drag_) {
            const QRect cross(qRound(room.center().x()) - 6, qRound(room.bottom()) + 2, 12, 12);
            theme::icon("close").paint(&painter, cross);
        }
    }
}

void StepBars::mousePressEvent(QMouseEvent* event) {
    if (drag_) {
        return;
    }
    const Steps steps = shownSteps();
    const std::size_t index = slotAt(event->position());
    const bool left = event->button() == Qt::LeftButton;
    const bool onCross = left && event->position().y() > barRoom(0).bottom();
    if (index < steps.size() && (onCross || event->button() == Qt::RightButton)) {
        removeStep(index);
    } else if (index < steps.size() && left) {
        current_ = index;
        drag_ = Drag{steps_, steps[index].amount, event->position()};
        update();
    } else if (index == steps.size() && left) {
        addStep();
    }
}

void StepBars::mouseMoveEvent(QMouseEvent* event) {
    const std::size_t count = shownSteps().size();
    const std::size_t index = slotAt(event->position());
    hovered_ = index;
    update();
    if (!drag_ || event->buttons() == Qt::NoButton) {
        const bool onBar = index < count && event->position().y() <= barRoom(0).bottom();
        setCursor(onBar ? Qt::SizeAllCursor : Qt::ArrowCursor);
        return;
    }
    Drag& drag = *drag_;
    const QPointF moved = event->position() - drag.last;
    if (!drag.direction && moved.manhattanLength() >= 4) {
        drag.direction = std::abs(moved.x()) > std::abs(moved.y()) ? Qt::Horizontal : Qt::Vertical;
    }
    if (drag.direction == Qt::Horizontal) {
        moveCurrent(std::min(index, count - 1), EditPhase::Dragging);
    } else if (drag.direction == Qt::Vertical && moved.y() != 0) {
        dragHeight(*event, drag);
    }
}

void StepBars::dragHeight(const QMouseEvent& event, Drag& drag) {
    const bool fine = event.modifiers().testFlag(Qt::ShiftModifier);
    const bool snapped = event.modifiers().testFlag(Qt::ControlModifier);
    const double rise =
        (drag.last.y() - event.position().y()) * (fine ? 0.1 : 1) / barRoom(0).height();
    drag.last = event.position();
    Steps steps = shownSteps();
    Length& step = steps[current_];
    const auto [low, high] = scaleInMetres();
    const double metres = units_.metresPer(step.unit);
    drag.amount =
        std::clamp(drag.amount * std::pow(high / low, rise), std::min(low / metres, drag.amount),
                   std::max(high / metres, drag.amount));
    const double amount = allowed(toDigits(drag.amount, snapped ? 1 : fine ? 3 : 2));
    if (amount != step.amount) {
        step.amount = amount;
        change(steps, EditPhase::Dragging);
    }
}

void StepBars::mouseReleaseEvent(QMouseEvent* event) {
    if (drag_ && event->button() == Qt::LeftButton) {
        // A bar that is put back leaves the automatic steps automatic.
        const bool putBack = drag_->start.empty() && parameter_.automaticSteps != nullptr &&
                             steps_ == parameter_.automaticSteps(units_);
        drag_.reset();
        change(putBack ? Steps() : Steps(steps_), EditPhase::Done);
    }
}

void StepBars::leaveEvent(QEvent* /*event*/) {
    hovered_.reset();
    update();
}

void StepBars::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    Steps steps = shownSteps();
    if (drag_ && key == Qt::Key_Escape) {
        const Steps start = drag_->start;
        drag_.reset();
        change(start, EditPhase::Done);
    } else if (drag_ || steps.empty() || !isStepKey(key)) {
        QWidget::keyPressEvent(event);
    } else if (key == Qt::Key_Delete) {
        removeStep(current_);
    } else if (key == Qt::Key_Insert || key == Qt::Key_Plus) {
        addStep();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        double& amount = steps[current_].amount;
        amount = allowed(toDigits(key == Qt::Key_Up ? amount * 1.1 : amount / 1.1, 2));
        change(steps, EditPhase::Done);
    } else {
        const std::size_t to = key == Qt::Key_Left ? std::max<std::size_t>(current_, 1) - 1
                                                   : std::min(current_ + 1, steps.size() - 1);
        if (event->modifiers().testFlag(Qt::ControlModifier)) {
            moveCurrent(to, EditPhase::Done);
        }
        current_ = to;
        update();
    }
}

} // namespace scarp::ui
