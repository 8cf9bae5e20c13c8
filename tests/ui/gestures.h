#pragma once

#include "ui/base/qt_text.h"

#include <QTest>
#include <QWidget>

#include <functional>

// Events go straight to a widget, so that they arrive whichever window is active.
namespace scarp::test {

using namespace ui;

/// Runs the event loop until `condition` holds. The limit is only there to end a hang.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

/// A mouse button that is held down on a widget.
class HeldButton {
public:
    HeldButton(QWidget& widget, const QPoint& at, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {});

    void moveBy(const QPoint& pixels);
    void release();

private:
    void send(QEvent::Type type, Qt::MouseButton changed, Qt::MouseButtons held);

    QWidget& widget_;
    QPoint at_;
    Qt::MouseButton button_;
    Qt::KeyboardModifiers modifiers_;
};

void click(QWidget& widget, const QPoint& at, Qt::MouseButton button = Qt::LeftButton);
void click(QWidget& widget);

/// In several moves.
void drag(QWidget& widget, const QPoint& from, const QPoint& by,
          Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});

void turnWheel(QWidget& widget, const QPoint& at, int notches);

/// Clicks the field, replaces its text and presses Enter.
void typeInto(QWidget& field, const QString& text);

/// Steps a combo box to the item with this text by its arrow keys.
void choose(QWidget& comboBox, const QString& item);

/// The child with this object name. A test cannot go on without it.
template <class Child = QWidget>
Child& named(const QObject& parent, const QString& name = {}) {
    auto* child = parent.findChild<Child*>(name);
    if (child == nullptr) {
        qFatal("There is no %s \"%s\".", Child::staticMetaObject.className(), qPrintable(name));
    }
    return *child;
}

} // namespace scarp::test
