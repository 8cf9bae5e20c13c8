#include "tests/ui/gestures.h"

#include <QApplication>
#include <QComboBox>
#include <QMouseEvent>

namespace scarp::test {

bool eventually(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 120000);
}

HeldButton::HeldButton(QWidget& widget, const QPoint& at, Qt::MouseButton button,
                       Qt::KeyboardModifiers modifiers)
    : widget_(widget), at_(at), button_(button), modifiers_(modifiers) {
    send(QEvent::MouseButtonPress, button_, button_);
}

void HeldButton::moveBy(const QPoint& pixels) {
    at_ += pixels;
    send(QEvent::MouseMove, Qt::NoButton, button_);
}

void HeldButton::release() {
    send(QEvent::MouseButtonRelease, button_, Qt::NoButton);
}

void HeldButton::send(QEvent::Type type, Qt::MouseButton changed, Qt::MouseButtons held) {
    QMouseEvent event(type, at_, widget_.mapToGlobal(at_), changed, held, modifiers_);
    QApplication::sendEvent(&widget_, &event);
}

void click(QWidget& widget, const QPoint& at, Qt::MouseButton button) {
    HeldButton(widget, at, button).release();
}

void click(QWidget& widget) {
    click(widget, QPoint(std::min(8, widget.width() / 2), widget.height() / 2));
}

void drag(QWidget& widget, const QPoint& from, const QPoint& by, Qt::MouseButton button,
          Qt::KeyboardModifiers modifiers) {
    constexpr int moves = 5;
    HeldButton held(widget, from, button, modifiers);
    for (int move = 0; move < moves; ++move) {
        held.moveBy(by * (move + 1) / moves - by * move / moves);
    }
    held.release();
}

void turnWheel(QWidget& widget, const QPoint& at, int notches) {
    QWheelEvent event(at, widget.mapToGlobal(at), {}, QPoint(0, 120 * notches), Qt::NoButton,
                      Qt::NoModifier, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&widget, &event);
}

void typeInto(QWidget& field, const QString& text) {
    click(field);
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
}

void choose(QWidget& comboBox, const QString& item) {
    auto& box = dynamic_cast<QComboBox&>(comboBox);
    const int wanted = box.findText(item);
    QVERIFY2(wanted >= 0, qPrintable(item));
    for (int presses = 0; presses < box.count() && box.currentIndex() != wanted; ++presses) {
        QTest::keyClick(&box, box.currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
    }
    QCOMPARE(box.currentIndex(), wanted);
}

} // namespace scarp::test
