#pragma once

#include "core/io/project/preset_file.h"
#include "ui/base/user_settings.h"

#include <QFileSystemWatcher>

namespace scarp::ui {

/// The built-in presets, then those in the user's folder. A change that cannot be made throws an
/// Error with the reason.
class PresetLibrary : public QObject {
    Q_OBJECT

public:
    struct Entry {
        Preset preset;
        Path file; ///< Empty for a built-in one.

        QString label() const;
        QString description() const;
    };

    explicit PresetLibrary(UserSettings& settings);

    /// Whether a preset leaves a layer's rock size as it is, though it names one.
    bool keepsRockSize() const { return keepsRockSize_; }
    void setKeepsRockSize(bool keeps);

    const std::vector<Entry>& entries() const { return entries_; }

    /// Why each file in the folder that is not listed could not be read.
    const QStringList& problems() const { return problems_; }

    /// The one with this label in any case, or null.
    const Entry* find(const QString& label) const;

    /// The index of the one that gives these settings, or -1.
    int indexOf(const Recipe& recipe, double rockSize) const;

    /// Replaces the user's preset of the same name, if there is one.
    void save(const Preset& preset);

    /// Replaces none: a name that is taken gets a number.
    void add(Preset preset);

    void rename(const Entry& entry, const QString& name);
    void remove(const Entry& entry);

signals:
    void changed();

private:
    void checkName(const QString& name, const Path& mayBelongTo) const;
    Path freeFileFor(const QString& name) const;
    void reload();

    UserSettings& settings_;
    bool keepsRockSize_; ///< Reading the settings during a drag would wait for autosave.
    Path folder_;
    std::vector<Entry> entries_;
    QStringList problems_;
    QFileSystemWatcher watcher_;
};

} // namespace scarp::ui
