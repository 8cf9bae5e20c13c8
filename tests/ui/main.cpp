#include "tests/support/suite.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QStandardPaths>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

int main(int argc, char** argv) {
    scarp::ui::Viewport::requestOpenGl();
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QStandardPaths::setTestModeEnabled(true); // File dialogs remember their state in a file.
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    scarp::ui::theme::apply();
    const int status = scarp::test::runSuites(QApplication::arguments());
#ifdef __SANITIZE_ADDRESS__
    // Now and not at exit: what the OpenGL driver holds looks lost once Qt has unloaded it.
    __lsan_do_leak_check();
#endif
    return status;
}
