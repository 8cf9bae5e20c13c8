#include "ui/document/source_watcher.h"

#include "core/io/terrain/terrain_description.h"
#include "ui/base/qt_text.h"

#include <QFileInfo>

namespace scarp::ui {

std::vector<Path> sourcesOf(const Project& project) {
    std::vector<Path> paths = filesOfTerrain(project.heightmap);
    paths.push_back(project.exclusion);
    paths.insert(paths.end(), project.rocks.begin(), project.rocks.end());
    for (const MaskImage& mask : project.markup.masks) {
        paths.push_back(mask.file);
    }
    std::erase(paths, Path());
    return paths;
}

SourceWatcher::SourceWatcher() {
    quiet_.setSingleShot(true);
    quiet_.setInterval(300);
    connect(&quiet_, &QTimer::timeout, this, &SourceWatcher::changed);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &SourceWatcher::look);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &SourceWatcher::look);
}

void SourceWatcher::watch(const std::vector<Path>& paths) {
    if (paths != paths_) {
        paths_ = paths;
        subscribe();
        stamps_ = readStamps();
    }
}

std::vector<Path> SourceWatcher::missing() const {
    std::vector<Path> absent;
    for (std::size_t index = 0; index < paths_.size(); ++index) {
        if (!stamps_[index].exists) {
            absent.push_back(paths_[index]);
        }
    }
    return absent;
}

std::vector<SourceWatcher::Stamp> SourceWatcher::readStamps() const {
    std::vector<Stamp> stamps;
    stamps.reserve(paths_.size());
    for (const Path& path : paths_) {
        std::error_code ignored; // A failure gives the same value each time, which is a stamp too.
        stamps.push_back({std::filesystem::exists(path, ignored),
                          std::filesystem::file_size(path, ignored),
                          std::filesystem::last_write_time(path, ignored)});
    }
    return stamps;
}

// A watch on a file ends when the file is replaced, so the nearest folder is watched as well.
void SourceWatcher::subscribe() {
    if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty()) {
        watcher_.removePaths(old);
    }
    for (const Path& path : paths_) {
        Path folder = path.parent_path();
        while (folder.has_relative_path() && !QFileInfo::exists(nativeText(folder))) {
            folder = folder.parent_path();
        }
        for (const QString& name : {nativeText(path), nativeText(folder)}) {
            if (QFileInfo::exists(name)) {
                watcher_.addPath(name);
            }
        }
    }
}

void SourceWatcher::look() {
    if (readStamps() != stamps_ || !missing().empty()) {
        subscribe();
    }
    if (auto stamps = readStamps(); stamps != stamps_) {
        stamps_ = std::move(stamps);
        quiet_.start();
    }
}

} // namespace scarp::ui
