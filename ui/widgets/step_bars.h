#pragma once

#include "core/params/parameter.h"
#include "ui/base/edit_phase.h"

#include <QWidget>

#include <optional>

namespace scarp::ui {

/// A step array as bars on a logarithmic scale. Drag a bar to change it, click the last slot to
/// add one, right-click to remove one.
class StepBars : public QWidget {
    Q_OBJECT

public:
    explicit StepBars(Parameter parameter);

    /// With no steps it shows the automatic ones, faintly; an edit then starts from those.
    void setSteps(const Steps& steps, const Units& units);

    /// The column of a bar. The one after the last holds the button that adds a step.
    QRectF slot(std::size_t index) const;

signals:
    void edited(const scarp::Steps& steps, scarp::ui::EditPhase phase);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        Steps start;
        std::size_t bar;
        double amount; ///< Before rounding.
        double lastY;
    };

    Steps shownSteps() const;
    Range scaleInMetres() const;
    double barRoom() const;
    std::size_t slotAt(const QPointF& point) const;
    double allowed(double amount) const;
    void change(const Steps& steps, EditPhase phase);

    Parameter parameter_;
    Steps steps_;
    Units units_;
    std::optional<Drag> drag_;
};

} // namespace scarp::ui
