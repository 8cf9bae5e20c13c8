#pragma once

#include "core/project/export_setup.h"
#include "ui/base/user_settings.h"

#include <QCoreApplication>

namespace scarp::ui {

/// Which project each exported file was last written from, and for which engine. It is kept with
/// the user's settings, since the same rocks must give the same bytes from any project.
class ExportHistory {
    Q_DECLARE_TR_FUNCTIONS(ExportHistory)

public:
    explicit ExportHistory(UserSettings& settings) : settings_(settings) {}

    /// `project` is a Document::identity().
    void note(const std::vector<ExportSetup>& setups, const QString& project);

    /// The files of `former` that these set-ups write now belong to `project`.
    void handOver(const std::vector<ExportSetup>& setups, const QString& former,
                  const QString& project);

    /// A sentence for each file on disk that was written for another engine or from another
    /// project.
    QStringList foreignFiles(const std::vector<ExportSetup>& setups, const QString& project);

private:
    UserSettings& settings_;
};

} // namespace scarp::ui
