#include "ui/dialogs/import/engine_changes_command.h"

#include "core/io/engines/engine_changes.h"
#include "core/project/layer_edits.h"
#include "ui/base/failure.h"
#include "ui/base/make_action.h"
#include "ui/base/qt_text.h"
#include "ui/widgets/theme.h"

namespace scarp::ui {

EngineChangesCommand::EngineChangesCommand(Document& document, FilePicker& picker, QWidget* window)
    : QObject(window), document_(document),
      action_(makeAction(this, "takeChanges", tr("Ta&ke Changes from Engine…"), theme::icon("open"),
                         {}, [this, &picker] {
                             picker.pickFile(
                                 tr("Take Changes from Engine"),
                                 {tr("Changes from an engine"), {engineChangesExtension}},
                                 [this](const Path& file) { take(file); });
                         })) {
    connect(&taking_, &JobQueue::failed, this, &EngineChangesCommand::failed);
    connect(&document, &Document::replaced, &taking_, &JobQueue::drop);
}

void EngineChangesCommand::take(const Path& file) {
    const auto apply = [this, file](const Project& before, const TakenChanges& taken) {
        if (document_.project() != before) {
            take(file); // The ids and the earlier edits may be others by now.
            return;
        }
        const QString reason = failureOf([&] {
            document_.edit(tr("Take Changes from Engine"), [&](Project& project) {
                project.edits = taken.edits;
                keepEditsStages(project);
            });
        });
        if (!reason.isEmpty()) {
            emit failed(reason);
            return;
        }
        emit succeeded(sentence(phraseText(taken.summary())));
        QStringList warnings;
        for (const Phrase& warning : taken.warnings()) {
            warnings.append(sentence(phraseText(warning)));
        }
        if (!warnings.isEmpty()) {
            emit failed(warnings.join('\n'));
        }
    };
    taking_.add([file, apply, project = document_.project()](const CancelFlag& cancel) {
        SceneLoader loader;
        return [apply, project, taken = takeEngineChanges(file, loader, project, cancel)] {
            apply(project, taken);
        };
    });
}

} // namespace scarp::ui
