#pragma once

#include "core/project/project.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <cstdint>
#include <vector>

namespace scarp::ui {

/// The files and folders that a project reads.
std::vector<Path> sourcesOf(const Project& project);

/// Notices when files change, vanish or appear, also when another file is renamed over one.
class SourceWatcher : public QObject {
    Q_OBJECT

public:
    SourceWatcher();

    void watch(const std::vector<Path>& paths);

    /// Those of the watched paths that do not exist.
    std::vector<Path> missing() const;

signals:
    /// Once they have been left alone for a moment, so that a file is not read half written.
    void changed();

private:
    struct Stamp {
        bool exists;
        std::uintmax_t size;
        std::filesystem::file_time_type time;
        bool operator==(const Stamp&) const = default;
    };

    std::vector<Stamp> readStamps() const;
    void subscribe();
    void look();

    std::vector<Path> paths_;
    std::vector<Stamp> stamps_;
    QFileSystemWatcher watcher_;
    QTimer quiet_;
};

} // namespace scarp::ui
