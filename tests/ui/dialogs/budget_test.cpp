#include "tests/support/suite.h"
#include "tests/ui/gestures.h"
#include "tests/ui/window_fixture.h"
#include "ui/dialogs/budget/budget_dialog.h"

#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>

namespace scarp::test {

class BudgetTest : public QObject {
    Q_OBJECT

private slots:
    void fittingSetsTheRockSizeAsOneUndoStep() {
        const WindowFixture app;
        QVERIFY(app.settle());
        const std::size_t most = app.result().totals().value().rocks * 2;
        app.trigger("fitToBudget");
        app.find<QSpinBox>("budget.count").setValue(static_cast<int>(most));
        app.find<QPushButton>("budget.fit").click();
        QVERIFY(eventually([&] { return app.undoSteps() == 1; }));
        QVERIFY(app.settle());
        const std::size_t rocks = app.result().totals().value().rocks;
        QVERIFY(rocks <= most && 10 * rocks >= 9 * most);
        QVERIFY(app.find<QLabel>("budget.outcome").text().contains("The rock size is now"));
    }
};

SCARP_SUITE(BudgetTest)

} // namespace scarp::test

#include "budget_test.moc"
