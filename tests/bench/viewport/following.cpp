// The real window at 1366 x 768 with its renderer, so it needs a display: how many pictures follow
// a hand, and how long the window keeps an input waiting.

#include "tests/bench/maps.h"
#include "tests/bench/viewport/watch.h"
#include "ui/main_window.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QMouseEvent>

namespace scarp::bench {
namespace {

constexpr double gestureMilliseconds = 5000;
constexpr double betweenMoves = 16; ///< Milliseconds.

void sendMouse(QWidget& widget, QEvent::Type type, const QPointF& at) {
    QMouseEvent event(
        type, at, widget.mapToGlobal(at), type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
        type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, Qt::NoModifier);
    QApplication::sendEvent(&widget, &event);
}

/// Drags `widget` to and fro by up to `pixels`. Counts the pictures that differ from the one
/// before.
void measureDrag(benchmark::State& state, const std::string& name, const ui::MainWindow& window,
                 QWidget& widget, double pixels) {
    const auto& view = *window.findChild<ui::Viewport*>();
    Watch watch;
    const auto isAtRest = [&] { return !window.result().isBusy() && view.isAtRest(); };
    watch.until(isAtRest);
    watch.longestTurn = 0;
    int pictures = 0;
    QImage last = view.frame();
    const auto counting = QObject::connect(&view, &ui::Viewport::drawn, [&] {
        pictures += std::exchange(last, view.frame()) != last ? 1 : 0;
    });
    const QPointF middle = widget.rect().center();
    QPointF at = middle;
    sendMouse(widget, QEvent::MouseButtonPress, at);
    for (watch.restart(); watch.elapsed() < gestureMilliseconds;) {
        const double now = watch.elapsed();
        at.setX(middle.x() + pixels * (1 - std::abs(1 - std::fmod(now, gestureMilliseconds) * 2 /
                                                            gestureMilliseconds)));
        sendMouse(widget, QEvent::MouseMove, at);
        watch.until([&] { return watch.elapsed() > now + betweenMoves; });
    }
    QObject::disconnect(counting);
    state.counters[name + "_per_s"] = pictures * 1000 / watch.elapsed();
    sendMouse(widget, QEvent::MouseButtonRelease, at);
    watch.restart();
    state.counters[name + "_sharp_ms"] = watch.until(isAtRest);
    state.counters[name + "_stall_ms"] = watch.longestTurn;
}

/// The longest from a turn of the camera to its picture, at several moments of a sharpening.
double slowestAnswer(ui::Viewport& view) {
    Watch watch;
    double slowest = 0;
    for (const double pause : {270, 320, 400, 500, 600, 2000}) {
        watch.restart();
        watch.until([&] { return watch.elapsed() > pause; });
        const int sharpWidth = qRound(view.width() * view.devicePixelRatioF());
        const QImage before = view.frame();
        const QPointF middle = view.rect().center();
        watch.restart();
        sendMouse(view, QEvent::MouseButtonPress, middle);
        sendMouse(view, QEvent::MouseMove, middle + QPointF(40, 0));
        sendMouse(view, QEvent::MouseButtonRelease, middle + QPointF(40, 0));
        bool isAnswered = false;
        const auto waiting = QObject::connect(&view, &ui::Viewport::drawn, [&] {
            const QImage& now = view.frame();
            isAnswered = view.isAtRest() || (now.width() != sharpWidth && now != before);
        });
        slowest = std::max(slowest, watch.until([&] { return isAnswered; }));
        QObject::disconnect(waiting);
    }
    return slowest;
}

/// The longest turn of the UI thread while commands start and end renderers of their own.
double longestCommand(const ui::MainWindow& window) {
    Watch watch;
    const auto pause = [&](double milliseconds) {
        watch.restart();
        watch.until([&] { return watch.elapsed() > milliseconds; });
    };
    for (const double milliseconds : {100, 300, 2000}) {
        window.findChild<QAction*>("contactSheet")->trigger();
        pause(milliseconds);
        delete window.findChild<QDialog*>();
        window.findChild<QAction*>("holdSnapshot")->trigger();
        pause(milliseconds);
    }
    return watch.longestTurn;
}

void following(benchmark::State& state, const Map& map) {
    if (qEnvironmentVariableIsEmpty("DISPLAY")) {
        state.SkipWithError("It needs a display, such as that of xvfb-run.");
        return;
    }
    int count = 1;
    std::string name = "scarp_bench";
    std::array arguments{name.data()};
    ui::Viewport::requestOpenGl();
    const QApplication application(count, arguments.data());
    ui::theme::apply();
    ui::MainWindow window(map.project, map.scratch / "user");
    window.resize(1366, 768);
    window.show();
    auto& view = *window.findChild<ui::Viewport*>();
    while (state.KeepRunning()) {
        measureDrag(state, "scrub_area", window, *window.findChild<QWidget*>("simple.area"), 60);
        measureDrag(state, "scrub_size", window, *window.findChild<QWidget*>("simple.rockSize"),
                    60);
        measureDrag(state, "orbit", window, view, 300);
        state.counters["answer_ms"] = slowestAnswer(view);
        view.resetView();
        measureDrag(state, "orbit_whole", window, view, 300);
        measureDrag(state, "scrub_whole", window, *window.findChild<QWidget*>("simple.area"), 60);
        state.counters["command_stall_ms"] = longestCommand(window);
    }
}

[[maybe_unused]] const bool followingAdded = add("viewport_following", following);

} // namespace
} // namespace scarp::bench
