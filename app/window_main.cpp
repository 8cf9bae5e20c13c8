#include "core/io/project/builtin_scene.h"
#include "ui/base/failure.h"
#include "ui/base/qt_text.h"
#include "ui/main_window.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileOpenEvent>

#include <cstdio>

namespace {

constexpr int badUsage = 2;

/// Returns the file to open, or nothing. Exits for --help, --version and bad usage.
QString fileArgument(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::translate("Program", "Dresses the cliffs of a terrain with rock prefabs. "
                                           "scarp-cli does the same without a window."));
    const QCommandLineOption help({"h", "help"}, QApplication::translate("Program", "Show this."));
    parser.addOption(help);
    const QCommandLineOption version = parser.addVersionOption();
    parser.addPositionalArgument(
        "file", QApplication::translate("Program", "What to open; without it, the example."),
        "[PROJECT | HEIGHTMAP | calibration]");
    const bool understood = parser.parse(arguments);
    if (!understood || parser.positionalArguments().size() > 1) {
        const QString problem =
            understood ? QApplication::translate("Program", "Name one file.") : parser.errorText();
        std::fprintf(stderr, "scarp: %s\n\n%s", qPrintable(problem), qPrintable(parser.helpText()));
        std::exit(badUsage);
    }
    if (parser.isSet(help)) {
        parser.showHelp();
    }
    if (parser.isSet(version)) {
        parser.showVersion();
    }
    return parser.positionalArguments().value(0);
}

/// macOS sends a double-clicked file as an event, not as an argument.
class FileOpener : public QObject {
public:
    explicit FileOpener(scarp::ui::MainWindow& window) : window_(window) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::FileOpen) {
            window_.openFile(scarp::ui::toPath(static_cast<QFileOpenEvent*>(event)->file()));
        }
        return event->type() == QEvent::FileOpen;
    }

private:
    scarp::ui::MainWindow& window_;
};

int runWindow(const QString& file) {
    using namespace scarp::ui;
    const scarp::Path userFolder = UserSettings::usualFolder();
    installLanguage(UserSettings(userFolder).language());
    theme::apply();
    const auto builtin = scarp::builtinSceneNamed(file.toStdString());
    MainWindow window(scarp::builtinProject(builtin.value_or(scarp::BuiltinScene::Example)),
                      userFolder);
    FileOpener opener(window);
    qApp->installEventFilter(&opener);
    window.show();
    window.start(builtin || file.isEmpty()
                     ? scarp::Path()
                     : toPath(QDir::cleanPath(QFileInfo(file).absoluteFilePath())));
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setApplicationName("Scarp");
    QCoreApplication::setApplicationVersion(SCARP_VERSION);
    QGuiApplication::setDesktopFileName("scarp");
    QString file;
    {
        // Without the window system, so that --help works where there is no display.
        const QCoreApplication plain(argc, argv);
        file = fileArgument(QCoreApplication::arguments());
    }
    scarp::ui::Viewport::requestOpenGl();
    const QApplication application(argc, argv);
    int status = 1;
    if (const QString problem = scarp::ui::failureOf([&] { status = runWindow(file); });
        !problem.isEmpty()) {
        std::fprintf(stderr, "scarp: %s\n", qPrintable(problem));
    }
    return status;
}
