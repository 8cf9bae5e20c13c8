#pragma once

#include "core/params/parameter.h"
#include "ui/base/edit_phase.h"

#include <QLineEdit>

#include <optional>

namespace scarp::ui {

/// A number, length or area. Drag to change it (Shift fine, Ctrl snapped, Esc cancels), click to
/// type, Backspace to reset.
class ScrubField : public QLineEdit {
    Q_OBJECT

public:
    ScrubField(Parameter parameter, const QString& objectName);

    const Value& value() const { return value_; }
    void setValue(const Value& value);

    /// The slider range of a length or area is declared in rock sizes, so it needs these.
    void setUnits(const Units& units);

    /// For a field whose slider range and default depend on the project.
    void setScale(Range slider, const Value& defaultValue);

    /// Whether a bar shows where the value lies in the slider range.
    void setBarShown(bool shown) { barShown_ = shown; }

    /// Shown in place of the value unless it is empty, as for no limit or for values that differ.
    void setStandIn(const QString& text);

    /// While edited() is being handled: whether it only takes back a drag.
    bool wasDragCancelled() const { return dragCancelled_; }

    QSize sizeHint() const override;

signals:
    void edited(const scarp::Value& value, scarp::ui::EditPhase phase);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Drag {
        Value start;
        double amount; ///< Before rounding.
        double lastX;
        bool moved = false;
    };

    bool typing() const { return !isReadOnly(); }
    Range sliderRange() const;
    double stepFor(Qt::KeyboardModifiers modifiers) const;
    void change(const Value& value, EditPhase phase);
    void nudge(int steps, Qt::KeyboardModifiers modifiers);
    void setTyping(bool typing);
    bool takeTypedText();

    Parameter parameter_;
    Value value_;
    Units units_;
    std::optional<Drag> drag_;
    bool dragCancelled_ = false;
    QString standIn_;
    bool barShown_ = true;
    int wheelAngle_ = 0; ///< What a fine wheel has turned since its last whole notch.
};

} // namespace scarp::ui
