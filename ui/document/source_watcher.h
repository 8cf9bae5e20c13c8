#pragma once

#include "core/io/files/source_files.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <cstdint>
#include <vector>

namespace scarp::ui {

/// Notices when files change, vanish or appear, also when another file is renamed over one.
class SourceWatcher : public QObject {
    Q_OBJECT

public:
    SourceWatcher();

    /// One that has changed since it was read counts as a change.
    void watch(const SourceFiles& sources);

    const SourceFiles& sources() const { return given_; }

    /// Those that the project or one of its libraries names, and that do not exist.
    SourceFiles missing() const;

signals:
    /// Once they have been left alone for a moment, so that a file is not read half written.
    void changed();

private:
    void subscribe();
    void look();

    SourceFiles given_;
    SourceFiles seen_; ///< The same, as they last were on disk.
    QFileSystemWatcher watcher_;
    QTimer quiet_;
};

} // namespace scarp::ui
