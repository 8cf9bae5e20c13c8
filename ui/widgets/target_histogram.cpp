#include "ui/widgets/target_histogram.h"

#include "ui/base/qt_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/value_text.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>
#include <numeric>

namespace scarp::ui {

TargetHistogram::TargetHistogram(const Parameter& parameter, const QString& objectName)
    : limits_(parameter.limits), value_(parameter.defaultValue) {
    setObjectName(objectName);
    setFixedHeight(96);
    setFocusPolicy(Qt::ClickFocus);
    setFont(theme::smaller(font()));
    setToolTip(plainTip(tr("Drag the line to set the target. Blue bars count what this stage "
                           "makes, and grey ones what came into it.")));
}

void TargetHistogram::display(const Value& value, const Units& units) {
    value_ = value;
    units_ = units;
    update();
}

void TargetHistogram::showPlot(const ShownPlot& plot) {
    plot_ = plot;
    setCursor(plot.plot.counts.empty() ? Qt::ArrowCursor : Qt::SizeHorCursor);
    update();
}

QRectF TargetHistogram::binRoom() const {
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(8, line + 6, -8, -line - 4);
}

Range TargetHistogram::axis() const {
    const double metres = units_.metresPer(unitOf(value_).value_or(LengthUnit::Metres));
    const double unit = std::holds_alternative<Area>(value_) ? metres * metres : metres;
    return {plot_.plot.axis.low / unit, plot_.plot.axis.high / unit};
}

double TargetHistogram::xOf(double amount) const {
    const auto [low, high] = axis();
    const double share = std::log(std::clamp(amount, low, high) / low) / std::log(high / low);
    return binRoom().left() + share * binRoom().width();
}

void TargetHistogram::moveLine(double x, Qt::KeyboardModifiers modifiers) {
    if (plot_.plot.counts.empty()) {
        return;
    }
    const auto [low, high] = axis();
    const double share = std::clamp((x - binRoom().left()) / binRoom().width(), 0.0, 1.0);
    const int digits = modifiers.testFlag(Qt::ControlModifier) ? 1
                       : modifiers.testFlag(Qt::ShiftModifier) ? 3
                                                               : 2;
    const double amount = toDigits(low * std::pow(high / low, share), digits);
    display(withAmount(value_, std::clamp(amount, limits_.low, limits_.high)), units_);
    emit edited(Value(value_), EditPhase::Dragging);
}

bool TargetHistogram::event(QEvent* event) {
    return (drag_ && holdsBackShortcut(*event)) || ValueEditor::event(event);
}

void TargetHistogram::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::outline);
    painter.setBrush(theme::field);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    if (plot_.plot.counts.empty()) {
        return;
    }
    paintBins(painter);
    paintAxis(painter);

    const QRectF room = binRoom();
    const double x = xOf(amountOf(value_));
    painter.setPen(QPen(theme::warning, 2));
    painter.setBrush(theme::warning);
    painter.drawLine(QPointF(x, room.top()), QPointF(x, room.bottom()));
    painter.drawEllipse(QPointF(x, room.top() + 2), 3, 3);
}

void TargetHistogram::paintBins(QPainter& painter) const {
    const Plot& plot = plot_.plot;
    double most = std::max(1, std::ranges::max(plot.counts));
    for (const int count : plot.countsBefore) {
        most = std::max<double>(most, count);
    }
    const QRectF room = binRoom();
    const double wide = room.width() / static_cast<double>(plot.counts.size());
    const auto paintSeries = [&](const std::vector<int>& counts, double gap, const QColor& colour) {
        double left = room.left();
        for (const int count : counts) {
            const double tall = count == 0 ? 0 : std::max(1.5, room.height() * count / most);
            painter.fillRect(QRectF(left + gap, room.bottom() - tall, wide - 2 * gap, tall),
                             colour);
            left += wide;
        }
        return countText(std::accumulate(counts.begin(), counts.end(), 0));
    };
    const QString before = paintSeries(plot.countsBefore, 0.4, theme::outline);
    const QString after =
        paintSeries(plot.counts, wide / 5, theme::accent.darker(plot_.current ? 115 : 160));
    const QRectF caption(QPointF(room.left(), 3), room.topRight());
    painter.setPen(plot_.current ? theme::accent : theme::faintText);
    painter.drawText(caption, Qt::AlignLeft, tr("%1 %2").arg(after, plot_.itemName));
    painter.setPen(theme::dimText);
    painter.drawText(caption, Qt::AlignRight, tr("%1 before").arg(before));
}

void TargetHistogram::paintAxis(QPainter& painter) const {
    const QRectF room = binRoom();
    const auto [low, high] = axis();
    const double ratio = high / low > 100 ? 10 : 2;
    const auto exponent = [&](double amount) { return std::log(amount) / std::log(ratio); };
    constexpr double slack = 1e-6; // Keeps a tick that is exactly at an end.
    for (auto power = static_cast<int>(std::ceil(exponent(low) - slack));
         power <= exponent(high) + slack; ++power) {
        const double x = xOf(std::pow(ratio, power));
        const QString label = numberText(std::pow(ratio, power));
        const double half = fontMetrics().horizontalAdvance(label) / 2.0;
        painter.setPen(theme::dimText);
        painter.drawLine(QPointF(x, room.bottom()), QPointF(x, room.bottom() + 2));
        const double left = std::max(3.0, std::min(x - half, width() - 2 * half - 3));
        painter.drawText(QPointF(left, room.bottom() + 2 + fontMetrics().ascent()), label);
    }
}

void TargetHistogram::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || plot_.plot.counts.empty()) {
        return;
    }
    constexpr double grip = 6; // Pixels either side of the line, in which it does not jump.
    const double x = event->position().x();
    const double lineX = xOf(amountOf(value_));
    const bool onLine = std::abs(x - lineX) <= grip;
    drag_ = Drag{value_, onLine ? lineX : x, x};
    if (!onLine) {
        moveLine(x, event->modifiers());
    }
}

void TargetHistogram::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (drag_ && x != drag_->lastX) {
        const bool fine = event->modifiers().testFlag(Qt::ShiftModifier);
        drag_->lineX += (x - drag_->lastX) * (fine ? 0.1 : 1);
        drag_->lastX = x;
        moveLine(drag_->lineX, event->modifiers());
    }
}

void TargetHistogram::mouseReleaseEvent(QMouseEvent* event) {
    if (drag_ && event->button() == Qt::LeftButton) {
        drag_.reset();
        emit edited(Value(value_), EditPhase::Done);
    }
}

void TargetHistogram::keyPressEvent(QKeyEvent* event) {
    if (drag_ && event->key() == Qt::Key_Escape) {
        display(drag_->start, units_);
        drag_.reset();
        emit edited(Value(value_), EditPhase::Done);
    } else {
        ValueEditor::keyPressEvent(event);
    }
}

} // namespace scarp::ui
