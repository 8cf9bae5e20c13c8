#include "tests/support/suite.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QStandardPaths>

int main(int argc, char** argv) {
    scarp::ui::Viewport::requestOpenGl();
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QStandardPaths::setTestModeEnabled(true); // File dialogs remember their state in a file.
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    scarp::ui::theme::apply();
    return scarp::test::runSuites(QApplication::arguments());
}
