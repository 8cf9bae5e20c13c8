#include "ui/document/source_watcher.h"

#include "ui/base/qt_text.h"

#include <QFileInfo>
#include <QSet>

namespace scarp::ui {

SourceWatcher::SourceWatcher() {
    quiet_.setSingleShot(true);
    quiet_.setInterval(300);
    connect(&quiet_, &QTimer::timeout, this, &SourceWatcher::changed);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &SourceWatcher::look);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &SourceWatcher::look);
}

void SourceWatcher::watch(const SourceFiles& sources) {
    if (sources != given_) {
        given_ = seen_ = sources;
        subscribe();
        look();
    }
}

SourceFiles SourceWatcher::missing() const {
    SourceFiles absent;
    std::ranges::copy_if(seen_, std::back_inserter(absent), [](const SourceFile& source) {
        return !source.stamp.exists && source.kind != SourceKind::Companion;
    });
    return absent;
}

// A watch on a file ends when the file is replaced, so the nearest folder is watched as well.
void SourceWatcher::subscribe() {
    if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty()) {
        watcher_.removePaths(old);
    }
    QSet<QString> names;
    for (const SourceFile& source : seen_) {
        Path folder = source.path.parent_path();
        while (folder.has_relative_path() && !QFileInfo::exists(nativeText(folder))) {
            folder = folder.parent_path();
        }
        names << nativeText(source.path) << nativeText(folder);
    }
    for (const QString& name : names) {
        if (QFileInfo::exists(name)) {
            watcher_.addPath(name);
        }
    }
}

void SourceWatcher::look() {
    const auto isMissing = [](const SourceFile& source) { return !source.stamp.exists; };
    if (std::ranges::any_of(seen_, isMissing) ||
        std::ranges::any_of(seen_, &SourceFile::hasChanged)) {
        subscribe();
    }
    for (SourceFile& source : seen_) {
        if (const FileStamp now = stampOf(source.path); std::exchange(source.stamp, now) != now) {
            quiet_.start();
        }
    }
}

} // namespace scarp::ui
