#include "ui/widgets/controls.h"

#include "ui/base/qt_text.h"

#include <QMessageBox>
#include <QPainter>
#include <QPushButton>
#include <QToolTip>
#include <QWheelEvent>

namespace scarp::ui {

QLabel* plainLabel(const QString& text, const QColor& colour) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setTextColour(*label, colour);
    return label;
}

QLabel* wrappedLabel(const QString& text, const QColor& colour) {
    QLabel* label = plainLabel(text, colour);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // A long path must not widen the window.
    return label;
}

QLabel* headingLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    return label;
}

void setTextColour(QWidget& widget, const QColor& colour) {
    QPalette palette = widget.palette();
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Active, role, colour);
        palette.setColor(QPalette::Inactive, role, colour);
    }
    widget.setPalette(palette);
}

QToolButton* iconButton(const QString& icon, const QString& tip, const QString& objectName) {
    auto* button = new QToolButton;
    button->setObjectName(objectName);
    button->setIcon(theme::icon(icon));
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    button->setAutoRaise(true);
    return button;
}

QToolButton* actionButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    return button;
}

QHBoxLayout* headerRow(QWidget* title) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(10, 3, 6, 3);
    row->setSpacing(2);
    row->addStrut(title->fontMetrics().height() + 12);
    row->addWidget(title, 1);
    return row;
}

QVBoxLayout* flushColumn(QWidget* owner) {
    auto* column = new QVBoxLayout(owner);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    return column;
}

QMessageBox* messageBox(QWidget* parent, const QString& text) {
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    return box;
}

void askToChoose(QWidget* parent, const QString& question, const std::vector<Answer>& answers) {
    QMessageBox* box = messageBox(parent, question);
    for (const Answer& answer : answers) {
        QPushButton* button = box->addButton(answer.text, QMessageBox::AcceptRole);
        if (&answer == &answers.front()) {
            box->setDefaultButton(button);
        }
        QObject::connect(box, &QDialog::finished, parent, [box, button, action = answer.action] {
            if (box->clickedButton() == button) {
                action();
            }
        });
    }
    box->addButton(QMessageBox::Cancel);
    box->open();
}

void showRefusal(QWidget& field, const QString& reason) {
    setTextColour(field, theme::error);
    QToolTip::showText(field.mapToGlobal(QPoint(0, field.height() / 2)), plainTip(reason), &field);
}

bool endsTyping(const QFocusEvent& focusOut) {
    return focusOut.reason() != Qt::ActiveWindowFocusReason &&
           focusOut.reason() != Qt::PopupFocusReason;
}

bool holdsBackShortcut(QEvent& event) {
    if (event.type() != QEvent::ShortcutOverride) {
        return false;
    }
    event.accept();
    return true;
}

bool holdsFocus(const QWidget& widget) {
    return widget.window()->focusWidget() == &widget;
}

ChoiceBox::ChoiceBox(const QString& objectName) {
    setObjectName(objectName);
    setFocusPolicy(Qt::StrongFocus);
    setMaxVisibleItems(20);
}

void ChoiceBox::wheelEvent(QWheelEvent* event) {
    if (holdsFocus(*this)) {
        QComboBox::wheelEvent(event);
    } else {
        event->ignore();
    }
}

ElidedLabel::ElidedLabel() {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawText(rect(), Qt::AlignVCenter,
                            fontMetrics().elidedText(text(), Qt::ElideMiddle, width()));
}

} // namespace scarp::ui
