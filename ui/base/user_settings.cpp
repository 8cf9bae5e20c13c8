#include "ui/base/user_settings.h"

#include "ui/base/qt_text.h"

#include <QCoreApplication>
#include <QEvent>
#include <QLibraryInfo>
#include <QStandardPaths>
#include <QTranslator>

namespace scarp::ui {
namespace {

bool prefersChinese(const QLocale& locale) {
    for (const QString& name : locale.uiLanguages()) {
        const QLocale::Language language = QLocale(name).language();
        if (language == QLocale::Chinese || language == QLocale::English) {
            return language == QLocale::Chinese;
        }
    }
    return false;
}

} // namespace

UserSettings::UserSettings(const Path& folder)
    : QSettings(nativeText(folder / "settings.ini"), IniFormat), folder_(folder) {
    if (!contains("version")) {
        setValue("version", 1);
    }
}

UserSettings::~UserSettings() {
    if (writing_.isRunning()) {
        writing_.take();
    }
}

// Qt would wait for the disk here, on the UI thread. All its objects for one file share their
// changes, so another can write them.
bool UserSettings::event(QEvent* event) {
    if (event->type() != QEvent::UpdateRequest) {
        return QSettings::event(event);
    }
    writing_.start(
        [file = fileName()](const CancelFlag&) {
            QSettings same(file, IniFormat);
            same.sync();
            return same.status();
        },
        // Until its own sync(), it does not ask again.
        [this] { QMetaObject::invokeMethod(this, &QSettings::sync, Qt::QueuedConnection); });
    return true;
}

Path UserSettings::usualFolder() {
    return toPath(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
}

QStringList UserSettings::recentFiles() {
    sync();
    return value("recent").toStringList();
}

void UserSettings::noteRecent(const Path& file) {
    constexpr int mostRecent = 9;
    QStringList files = recentFiles();
    files.removeAll(nativeText(file));
    files.prepend(nativeText(file));
    setValue("recent", files.mid(0, mostRecent));
}

void UserSettings::clearRecent() {
    remove("recent");
}

QString UserSettings::language() const {
    return value("language").toString();
}

void UserSettings::setLanguage(const QString& code) {
    setValue("language", code);
}

void installLanguage(const QString& code) {
    QCoreApplication* program = QCoreApplication::instance();
    qDeleteAll(program->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    if (!prefersChinese(code.isEmpty() ? QLocale() : QLocale(code))) {
        return;
    }
    const QString ofQt = QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_CN";
    for (const QString& file : {ofQt, QString(":/translations/scarp_zh_CN")}) {
        auto* translator = new QTranslator(program);
        if (translator->load(file)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace scarp::ui
