#pragma once

#include "ui/widgets/value_editor.h"

#include <optional>

namespace scarp::ui {

/// A histogram, with a number as a line across it that can be dragged.
class TargetHistogram : public ValueEditor {
    Q_OBJECT

public:
    TargetHistogram(const Parameter& parameter, const QString& objectName);

    void display(const Value& value, const Units& units) override;
    void showPlot(const ShownPlot& plot) override;
    const ShownPlot& plot() const { return plot_; }

    /// Where an amount in the value's unit lies, or the nearer end of the axis. Needs a plot.
    double xOf(double amount) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        Value start;
        double lineX;
        double lastX;
    };

    QRectF binRoom() const;
    Range axis() const; ///< In the value's unit.
    void moveLine(double x, Qt::KeyboardModifiers modifiers);
    void paintBins(QPainter& painter) const;
    void paintAxis(QPainter& painter) const;

    Range limits_;
    Value value_;
    Units units_;
    ShownPlot plot_;
    std::optional<Drag> drag_;
};

} // namespace scarp::ui
