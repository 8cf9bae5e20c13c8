#include "ui/dialogs/export/export_commands.h"

#include "ui/base/failure.h"
#include "ui/base/make_action.h"
#include "ui/base/qt_text.h"
#include "ui/dialogs/export/export_dialog.h"
#include "ui/widgets/theme.h"

#include <QDir>

namespace scarp::ui {
namespace {

QString exportSummaryText(const ExportSummary& summary) {
    QStringList names;
    for (const ExportedFile& file : summary.files) {
        names.append(nativeText(file.path.filename()));
    }
    const auto known = std::ranges::find_if(
        summary.files, [](const ExportedFile& file) { return !file.changes.isFirst; });
    if (known == summary.files.end()) {
        return ExportCommands::tr("Exported %1 rocks to %2.")
            .arg(countText(summary.rocks), names.join(", "));
    }
    // The changes come first, as a narrow status bar cuts off the end.
    return ExportCommands::tr("%1 added, %2 moved, %3 removed. Exported %4 rocks to %5.")
        .arg(countText(known->changes.added), countText(known->changes.moved),
             countText(known->changes.removed), countText(summary.rocks), names.join(", "));
}

} // namespace

ExportCommands::ExportCommands(Document& document, LiveResult& result, QWidget* window)
    : QObject(window), document_(document), result_(result),
      window_(window), actions_{makeAction(this, "export", tr("&Export Rocks…"),
                                           theme::icon("export"), Qt::CTRL | Qt::Key_E,
                                           [this] { ask(); }),
                                makeAction(this, "exportAgain", tr("Export A&gain"), {}, Qt::Key_F6,
                                           [this] { exportAgain(); })} {
    connect(&result, &LiveResult::exported, this, &ExportCommands::report);
}

void ExportCommands::ask() {
    emit aboutToExport();
    const Path& named = document_.file().empty() ? document_.project().heightmap : document_.file();
    Path suggestion = named.empty() ? toPath(QDir::homePath()) / "example" : named;
    suggestion.replace_extension() += "_rocks";
    auto* dialog =
        new ExportDialog(document_.project(), result_.shownResult().scene, suggestion, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        document_.edit(tr("Export Settings"), [dialog](Project& project) {
            project.exporting = dialog->settings();
            project.heightmapOptions.origin = dialog->origin();
        });
        exportAgain();
    });
    dialog->open();
}

void ExportCommands::exportAgain() {
    emit aboutToExport();
    const ExportSettings& settings = document_.project().exporting;
    if (settings.files.empty()) {
        ask();
        return;
    }
    const QString problem =
        failureOf([&] { checkExport(document_.project(), settings.files, settings.rockMask); });
    if (!problem.isEmpty()) {
        emit failed(tr("Nothing was exported.") + " " + problem);
        return;
    }
    ++exports_;
    result_.exportProject();
    emit exportBegan();
    emit succeeded(tr("Exporting to %1…").arg(nativeText(settings.files.front())));
}

void ExportCommands::report(const ExportOutcome& outcome) {
    --exports_;
    if (!outcome.error.isEmpty()) {
        emit failed(tr("Nothing was exported.") + " " + outcome.error);
    } else if (!outcome.warnings.empty()) {
        emit failed(exportSummaryText(outcome.summary) + "\n" + warningsText(outcome.warnings));
    } else {
        emit succeeded(exportSummaryText(outcome.summary));
    }
    emit exportEnded(outcome.error.isEmpty());
}

} // namespace scarp::ui
