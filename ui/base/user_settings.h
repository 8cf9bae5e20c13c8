#pragma once

#include "core/base/job.h"
#include "core/base/path_text.h"

#include <QSettings>

namespace scarp::ui {

/// What Scarp remembers for one user. It lies in one folder, with their presets and autosaves.
class UserSettings : public QSettings {
public:
    explicit UserSettings(const Path& folder);
    ~UserSettings() override;

    /// The one that the system gives this user for Scarp.
    static Path usualFolder();

    const Path& folder() const { return folder_; }

    /// The newest first, those of other windows included.
    QStringList recentFiles();
    void noteRecent(const Path& file);
    void clearRecent();

    /// Such as "zh_CN"; empty to follow the system.
    QString language() const;
    void setLanguage(const QString& code);

protected:
    bool event(QEvent* event) override;

private:
    Path folder_;
    Job<QSettings::Status> writing_;
};

/// Texts made from now on are in this language, or the system's if it is empty, or else English.
void installLanguage(const QString& code);

} // namespace scarp::ui
