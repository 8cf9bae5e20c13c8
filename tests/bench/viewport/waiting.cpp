// The real window without a screen, and so without its renderer: how long the artist waits for a
// first picture, for the worker to drop what it is doing, and for the UI thread.
#include "core/base/text.h"
#include "tests/bench/maps.h"
#include "tests/bench/viewport/watch.h"
#include "ui/main_window.h"

#include <QApplication>
#include <QScopeGuard>

namespace scarp::bench {
namespace {

void waiting(benchmark::State& state, const Map& map) {
    const QByteArray display = qgetenv("DISPLAY");
    const auto restore = qScopeGuard([&] {
        qunsetenv("QT_QPA_PLATFORM");
        qputenv("DISPLAY", display);
    });
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("DISPLAY");
    int count = 1;
    std::string name = "scarp_bench";
    std::array arguments{name.data()};
    const QApplication application(count, arguments.data());
    ui::MainWindow window(map.project, map.scratch / "user");
    window.show();
    QCoreApplication::processEvents();

    const ui::LiveResult& result = window.result();
    Watch watch;
    const auto isIdle = [&] { return !result.isBusy(); };
    const auto isPictured = [&] {
        return isIdle() || result.shownResult().source.project == window.document().project();
    };
    const auto isComplete = [&] { return isIdle() || result.isShownResultCurrent(); };
    Random random(0);
    const auto changeSlope = [&] {
        watch.restart();
        window.document().edit({}, [&](Project& project) {
            project.firstLayer().recipe.set("mask.slope=" + formatNumber(random.between(39, 41)));
        });
    };
    const auto cancelTime = [&] {
        changeSlope();
        return watch.until([&] {
            return isIdle() ||
                   result.evaluation().recipe == window.document().project().firstLayer().recipe;
        });
    };
    watch.until(isIdle);

    double whole = 0;
    while (state.KeepRunning()) {
        changeSlope();
        state.counters["first_picture_ms"] = watch.until(isPictured);
        whole = state.counters["whole_picture_ms"] = watch.until(isComplete);
        watch.until(isIdle);
    }

    // At several moments of an evaluation, and then while its quality is being measured.
    double slowest = 0;
    changeSlope();
    for (const double share : {0.02, 0.1, 0.25, 0.45, 0.7}) {
        watch.until([&] { return watch.elapsed() > share * whole; });
        slowest = std::max(slowest, cancelTime());
    }
    state.counters["cancel_ms"] = slowest;
    const double measuring = watch.until(isComplete);
    watch.until([&] { return watch.elapsed() > measuring + 0.02 * whole; });
    state.counters["cancel_measuring_ms"] = cancelTime();
    state.counters["ui_stall_ms"] = watch.longestTurn;
    if (!result.error().isEmpty()) {
        state.SkipWithError(result.error().toUtf8().constData());
    }
}

[[maybe_unused]] const bool waitingAdded = add("viewport_waiting", waiting);

} // namespace
} // namespace scarp::bench
