#include "ui/panels/library/library_commands.h"

#include "core/io/project/library_edits.h"
#include "ui/base/failure.h"
#include "ui/base/make_action.h"
#include "ui/base/qt_text.h"
#include "ui/widgets/theme.h"

#include <QInputDialog>

namespace scarp::ui {

LibraryCommands::LibraryCommands(Document& document, const LibraryModel& model, PrefabGrid& grid,
                                 FilePicker& picker)
    : document_(document), model_(model), grid_(grid), picker_(picker) {
    actions_.save = makeAction(this, "saveLibrary", tr("Save Li&brary…"), theme::icon("save"), {},
                               [this] { save(); });
    actions_.withBuiltin =
        makeAction(this, "withBuiltinRocks", tr("Use the Built-in Rocks Too"), {}, {}, [this] {
            document_.edit(tr("Built-in Rocks"), [](Project& project) {
                project.library.builtinRocks = !project.library.builtinRocks;
            });
        });
    actions_.withBuiltin->setCheckable(true);
    actions_.restore = makeAction(this, "restorePrefabs", {}, {}, {}, [this] {
        attempt(tr("Restore Rocks"), {}, [](Project& project, const LoadedLibrary& loaded) {
            restorePrefabs(project, *loaded.rockFiles);
        });
    });
    makeSelectionActions();
    connect(&model, &LibraryModel::changed, this, &LibraryCommands::refresh);
    connect(&document, &Document::changed, this, &LibraryCommands::refresh);
    connect(grid.selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &LibraryCommands::refresh);
    connect(&grid, &QAbstractItemView::doubleClicked, actions_.place, &QAction::trigger);
    refresh();
}

void LibraryCommands::makeSelectionActions() {
    actions_.place =
        makeAction(this, "placePrefab", tr("Place by Hand"), theme::icon("place"), {},
                   [this] { emit placeRequested(std::string(grid_.current()->name)); });
    actions_.editAssembly =
        makeAction(this, "editLibraryAssembly", tr("Edit the Assembly"), theme::icon("assemble"),
                   {}, [this] { emit editAssemblyRequested(std::string(grid_.current()->name)); });
    actions_.rename = makeAction(this, "renameAssembly", tr("Rename the Assembly…"), {}, Qt::Key_F2,
                                 [this] { rename(); });
    actions_.reset =
        makeAction(this, "resetTraits", tr("Reset to the Library's Settings"), theme::icon("reset"),
                   {}, [this] {
                       document_.edit(tr("Reset Rock Settings"), [this](Project& project) {
                           for (const std::string& name : grid_.selectedNames()) {
                               resetPrefabRules(project, name);
                           }
                       });
                   });
    actions_.remove =
        makeAction(this, "removePrefabs", tr("Remove from the Library"), theme::icon("remove"),
                   QKeySequence::Delete, [this] {
                       attempt(tr("Remove Rocks"), tr("Nothing was removed."),
                               [this](Project& project, const LoadedLibrary& loaded) {
                                   removePrefabs(project, loaded, grid_.selectedNames());
                               });
                   });
    for (QAction* action : {actions_.place, actions_.editAssembly, actions_.rename, actions_.reset,
                            actions_.remove}) {
        action->setShortcutContext(Qt::WidgetShortcut);
        grid_.addAction(action);
    }
}

void LibraryCommands::refresh() {
    const Project& project = document_.project();
    const LoadedLibrary* loaded = model_.loaded();
    const auto selected = grid_.selected();
    const LibraryModel::Entry* single = selected.size() == 1 ? selected.front() : nullptr;
    actions_.save->setEnabled(loaded != nullptr);
    actions_.place->setEnabled(single != nullptr && single->prefab);
    actions_.editAssembly->setEnabled(single != nullptr && single->prefab && single->isAssembly);
    actions_.rename->setEnabled(single != nullptr && single->isAssembly);
    actions_.remove->setEnabled(!selected.empty());
    actions_.reset->setEnabled(std::ranges::any_of(selected, [&](const LibraryModel::Entry* entry) {
        const auto own = project.library.prefabs.find(entry->name);
        return own != project.library.prefabs.end() && !own->second.stated.empty();
    }));

    const bool builtinAnyway = loaded == nullptr || loaded->rockFiles->meshes->library.empty() ||
                               loaded->rockFiles->shared.settings.builtinRocks;
    actions_.withBuiltin->setEnabled(!builtinAnyway);
    actions_.withBuiltin->setChecked(builtinAnyway || project.library.builtinRocks);
    const std::size_t removed =
        loaded != nullptr ? removedPrefabs(project, *loaded->rockFiles).size() : 0;
    actions_.restore->setEnabled(removed > 0);
    actions_.restore->setText(tr("Restore Removed Rocks (%1)").arg(removed));
}

bool LibraryCommands::attempt(const QString& name, const QString& context,
                              const std::function<void(Project&, const LoadedLibrary&)>& change) {
    if (model_.loaded() == nullptr) {
        return false;
    }
    const QString problem = failureOf([&] {
        document_.edit(name, [&](Project& project) { change(project, *model_.loaded()); });
    });
    if (!problem.isEmpty()) {
        emit failed(context + ' ' + sentence(problem));
    }
    return problem.isEmpty();
}

void LibraryCommands::save() {
    const std::vector<Path>& rocks = document_.project().rocks;
    const auto inUse = std::ranges::find_if(rocks, isLibraryFile);
    const Path usual = pathFromText("rocks." + std::string(libraryExtension));
    picker_.pickTarget(
        tr("Save Library"), {{tr("Rock libraries"), {toText(std::string(libraryExtension))}}},
        inUse != rocks.end() ? *inUse
        : rocks.empty()      ? usual
                             : rocks.front().parent_path() / usual,
        [this](const Path& file) {
            if (attempt(tr("Use the Saved Library"), tr("The library was not saved."),
                        [&](Project& project, const LoadedLibrary& loaded) {
                            saveAsLibrary(project, *loaded.rockFiles, file);
                        })) {
                emit succeeded(tr("Saved the library %1").arg(nativeText(file)));
            }
        });
}

void LibraryCommands::rename() {
    const std::string name = grid_.current()->name;
    auto* dialog = new QInputDialog(grid_.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename Assembly"));
    dialog->setLabelText(tr("Name of the assembly"));
    dialog->setTextValue(toText(name));
    connect(dialog, &QInputDialog::textValueSelected, this, [this, name](const QString& typed) {
        attempt(tr("Rename Assembly"), tr("The assembly was not renamed."),
                [&](Project& project, const LoadedLibrary& loaded) {
                    renameAssembly(project, loaded, name, typed.simplified().toStdString());
                });
    });
    dialog->open();
}

} // namespace scarp::ui
