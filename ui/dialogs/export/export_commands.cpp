#include "ui/dialogs/export/export_commands.h"

#include "core/io/export/output_checks.h"
#include "ui/base/failure.h"
#include "ui/base/make_action.h"
#include "ui/base/qt_text.h"
#include "ui/dialogs/export/export_dialog.h"
#include "ui/document/project_edits.h"
#include "ui/widgets/controls.h"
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

ExportCommands::ExportCommands(Document& document, LiveResult& result, UserSettings& settings,
                               QWidget* window)
    : QObject(window), document_(document), result_(result), history_(settings),
      window_(window), actions_{makeAction(this, "export", tr("&Export Rocks…"),
                                           theme::icon("export"), Qt::CTRL | Qt::Key_E,
                                           [this] { ask(); }),
                                makeAction(this, "exportAgain", tr("Export A&gain"), {}, Qt::Key_F6,
                                           [this] { exportAgain(); })} {
    connect(&result, &LiveResult::exported, this, &ExportCommands::report);
    connect(&document, &Document::renamed, this, [this](const QString& former) {
        history_.handOver(document_.project().exports, former, document_.identity());
    });
}

void ExportCommands::ask() {
    emit aboutToExport();
    const Path named = namesakeOf(document_);
    Path suggestion = named.empty() ? toPath(QDir::homePath()) / "example" : named;
    suggestion.replace_extension() += "_rocks";
    auto* dialog = new ExportDialog(document_, result_, suggestion, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const ExportSetup setup = dialog->setup();
        confirm({setup},
                [this, setup, all = dialog->allSetups(), origin = dialog->changedOrigin()] {
                    document_.edit(tr("Export Settings"), [&](Project& project) {
                        project.exports = all;
                        if (origin) {
                            project.heightmapOptions.setOrigin(*origin);
                        }
                    });
                    start({setup});
                });
    });
    dialog->open();
}

void ExportCommands::exportAgain() {
    emit aboutToExport();
    const std::vector<ExportSetup> setups = readyExportsOf(document_.project());
    if (setups.empty()) {
        ask();
        return;
    }
    const QString problem =
        failureOf([&] { checkOutputs(checkedOutputsOf(setups), result_.sources()); });
    if (!problem.isEmpty()) {
        emit failed(tr("Nothing was exported.") + " " + problem);
        return;
    }
    confirm(setups, [this, setups] { start(setups); });
}

void ExportCommands::confirm(const std::vector<ExportSetup>& setups,
                             const std::function<void()>& goOn) {
    const QStringList foreign = history_.foreignFiles(setups, document_.identity());
    if (foreign.isEmpty()) {
        goOn();
        return;
    }
    askToChoose(window_, foreign.join('\n'),
                {{tr("Choose &Other Files…"), [this] { ask(); }}, {tr("&Replace"), goOn}});
}

void ExportCommands::start(const std::vector<ExportSetup>& setups) {
    history_.note(setups, document_.identity());
    ++exports_;
    result_.exportProject(setups);
    emit exportBegan();
    emit succeeded(tr("Exporting to %1…").arg(nativeText(setups.front().outputs().front())));
}

void ExportCommands::report(const ExportOutcome& outcome) {
    --exports_;
    if (!outcome.error.isEmpty()) {
        emit failed((outcome.goesCellByCell ? tr("The export is not complete.")
                                            : tr("Nothing was exported.")) +
                    " " + outcome.error);
    } else if (!outcome.warnings.empty()) {
        emit failed(exportSummaryText(outcome.summary) + "\n" + warningsText(outcome.warnings));
    } else {
        emit succeeded(exportSummaryText(outcome.summary));
    }
    emit exportEnded(outcome.error.isEmpty());
}

} // namespace scarp::ui
