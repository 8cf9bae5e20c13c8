#pragma once

#include "ui/widgets/value_editor.h"

#include <optional>

namespace scarp::ui {

/// A step array as bars on a logarithmic scale. Drag a bar up or down to change it, or sideways to
/// move it. The last slot adds one; the cross under a bar removes it.
class StepBars : public QWidget {
    Q_OBJECT

public:
    explicit StepBars(Parameter parameter);

    /// With no steps it shows the automatic ones, faintly; an edit then starts from those.
    void setSteps(const Steps& steps, const Units& units);

    /// A count per step, drawn behind the bars.
    void setPlot(const ShownPlot& plot);
    const ShownPlot& plot() const { return plot_; }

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
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        Steps start;
        double amount; ///< Before rounding.
        QPointF last;
        std::optional<Qt::Orientation> direction = {}; ///< Fixed by the first few pixels.
    };

    Steps shownSteps() const;
    Range scaleInMetres() const;
    QRectF barRoom(std::size_t index) const;
    std::size_t slotAt(const QPointF& point) const;
    double allowed(double amount) const;
    void change(const Steps& steps, EditPhase phase);
    void addStep();
    void removeStep(std::size_t index);
    void moveCurrent(std::size_t to, EditPhase phase);
    void dragHeight(const QMouseEvent& event, Drag& drag);
    void paintCounts(QPainter& painter) const;
    void paintBars(QPainter& painter) const;

    Parameter parameter_;
    Steps steps_;
    Units units_;
    ShownPlot plot_;
    std::size_t current_ = 0; ///< The bar that a drag or a key acts on.
    std::optional<std::size_t> hovered_;
    std::optional<Drag> drag_;
};

} // namespace scarp::ui
