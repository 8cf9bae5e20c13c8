#include "core/base/error.h"
#include "core/base/job.h"
#include "tests/support/suite.h"

#include <QTest>
#include <QThreadPool>

namespace scarp::test {

class JobTest : public QObject {
    Q_OBJECT

private slots:
    void itGivesItsResultOrItsError() {
        Job<int> job;
        QVERIFY(!job.isRunning());
        job.start([](const CancelFlag&) { return 7; });
        QVERIFY(job.isRunning());
        QCOMPARE(job.take(), 7);
        QVERIFY(!job.isRunning());
        job.start([](const CancelFlag&) -> int { throw Error("no"); });
        QCOMPARE(errorOf([&] { job.take(); }), "no");
    }

    void droppedWorkIsCancelledAndNeverAnnounced() {
        const auto wasAnnounced = std::make_shared<std::atomic<bool>>(false);
        const auto mayLook = std::make_shared<std::promise<void>>();
        const auto outcome = std::make_shared<std::promise<bool>>();
        Job<int> job;
        job.start(
            [=, look = mayLook->get_future().share()](const CancelFlag& cancel) {
                look.wait();
                try {
                    cancel.throwIfCancelled();
                    outcome->set_value(false);
                } catch (const Cancelled&) {
                    outcome->set_value(true);
                }
                return 0;
            },
            [=] { *wasAnnounced = true; });
        QVERIFY(!job.waitUntil(std::chrono::steady_clock::now()));
        job.drop();
        mayLook->set_value();
        QVERIFY(outcome->get_future().get());
        QThreadPool::globalInstance()->waitForDone();
        QVERIFY(!*wasAnnounced);
    }
};

SCARP_SUITE(JobTest)

} // namespace scarp::test

#include "job_test.moc"
