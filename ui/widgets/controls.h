#pragma once

#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

#include <functional>
#include <vector>

class QMessageBox;

// Small controls in the window's manner. Labels show plain text, whatever a file is called.
namespace scarp::ui {

QLabel* plainLabel(const QString& text = {}, const QColor& colour = theme::text);
QLabel* wrappedLabel(const QString& text = {}, const QColor& colour = theme::dimText);
QLabel* headingLabel(const QString& text);
void setTextColour(QWidget& widget, const QColor& colour);

QToolButton* iconButton(const QString& icon, const QString& tip, const QString& objectName);
QToolButton* actionButton(QAction* action);

/// A panel's title, for buttons to follow. Every panel's is the same height.
QHBoxLayout* headerRow(QWidget* title);

/// A layout for `owner` with no margins and no spacing.
QVBoxLayout* flushColumn(QWidget* owner);

/// Deletes itself once it is closed.
QMessageBox* messageBox(QWidget* parent, const QString& text);

struct Answer {
    QString text;
    std::function<void()> action;
};

/// A message box with a button per answer, and Cancel. The first answer is the default.
void askToChoose(QWidget* parent, const QString& question, const std::vector<Answer>& answers);

/// Says beside `field` why what was typed there cannot be used.
void showRefusal(QWidget& field, const QString& reason);

/// Not for a look at another window, such as the engine's with the number to type.
bool endsTyping(const QFocusEvent& focusOut);

/// For a widget's event() during a drag, which a command such as Undo must not cut into.
bool holdsBackShortcut(QEvent& event);

/// Whether keys typed into its window go to `widget`, also while another window is active.
bool holdsFocus(const QWidget& widget);

/// Ignores the wheel until it has the focus, so that scrolling a panel changes nothing.
class ChoiceBox : public QComboBox {
public:
    explicit ChoiceBox(const QString& objectName);

protected:
    void wheelEvent(QWheelEvent* event) override;
};

/// One line that gives up its middle rather than widen its panel.
class ElidedLabel : public QLabel {
public:
    ElidedLabel();

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace scarp::ui
