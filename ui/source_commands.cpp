#include "ui/source_commands.h"

#include "core/base/append.h"
#include "core/io/library/library_file.h"
#include "core/io/project/project_file.h"
#include "core/io/terrain/colour_map.h"
#include "core/io/terrain/tile_files.h"
#include "core/project/mark_units.h"
#include "ui/base/failure.h"
#include "ui/base/make_action.h"
#include "ui/base/qt_text.h"
#include "ui/dialogs/import/area_dialog.h"
#include "ui/dialogs/import/import_dialog.h"
#include "ui/dialogs/import/mask_dialog.h"
#include "ui/document/project_edits.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_types.h"

#include <QMessageBox>

namespace scarp::ui {
namespace {

/// Whether a new project would differ from this one on another terrain.
bool belongsToItsTerrain(const Document& document) {
    const Project& project = document.project();
    const Project fresh = newProjectLike(project);
    return project.builtin != BuiltinScene::Calibration &&
           (!document.file().empty() || project.markup != Markup{} || !project.edits.empty() ||
            !project.exclusion.empty() || !project.colourMap.empty() ||
            !project.bookmarks.empty() || !project.rerolls.empty() || !project.obstacles.empty() ||
            !project.locks.empty() || project.layers != fresh.layers ||
            project.detail != fresh.detail || !readyExportsOf(project).empty());
}

} // namespace

SourceCommands::SourceCommands(Document& document, ProjectCommands& projects, FilePicker& picker,
                               QWidget* window)
    : QObject(window), document_(document), projects_(projects), picker_(picker),
      window_(window), actions_{} {
    newProject_ =
        makeAction(this, "newProject", tr("&New Project…"), {}, QKeySequence::New, [this] {
            picker_.pickFile(tr("Choose the New Project's Heightmap"), terrainType(),
                             [this](const Path& file) {
                                 chooseTiles(file, [this](const Path& terrain) {
                                     startProject(terrain, exampleProject());
                                 });
                             });
        });
    actions_.openHeightmap =
        makeAction(this, "openHeightmap", tr("Open &Heightmap…"), theme::icon("open"),
                   Qt::CTRL | Qt::Key_I, [this] {
                       picker_.pickFile(tr("Open Heightmap"), terrainType(),
                                        [this](const Path& file) { openHeightmap(file); });
                   });
    actions_.addObstacles =
        makeAction(this, "addObstacles", tr("Add O&bstacles…"), theme::icon("add"), {}, [this] {
            picker_.pickFiles(
                tr("Add Obstacles: Meshes That Rocks Keep Out Of"), meshType(),
                [this](const std::vector<Path>& files) { addObstacles(document_, files); });
        });
    actions_.terrainSettings = makeAction(
        this, "terrainSettings", tr("&Terrain Settings…"), theme::icon("settings"), {}, [this] {
            const Project& project = document_.project();
            replaceTerrain(project.heightmap, project.heightmapOptions,
                           project.firstLayer().rockSize);
        });
    actions_.chooseArea = makeAction(this, "chooseArea", tr("&Choose Area…"), theme::icon("area"),
                                     {}, [this] { chooseArea(true); });
    actions_.addRockFiles =
        makeAction(this, "addRockFiles", tr("Add &Rocks…"), theme::icon("add"), {}, [this] {
            picker_.pickFiles(tr("Add Rocks"), rockType(),
                              [this](const auto& files) { addRocks(document_, files); });
        });
    actions_.addRockFolder = makeAction(
        this, "addRockFolder", tr("Add a &Folder of Rocks…"), theme::icon("open"), {}, [this] {
            picker_.pickFolder(tr("Add a Folder of Rocks"),
                               [this](const Path& folder) { addRocks(document_, {folder}); });
        });
    actions_.chooseMask = makeAction(
        this, "chooseMask", tr("Choose Exclusion &Mask…"), theme::icon("open"), {}, [this] {
            picker_.pickFile(tr("Choose a Mask: White Keeps Rocks Out"), imageType(),
                             [this](const Path& file) {
                                 document_.edit(tr("Exclusion Mask"), [&](Project& project) {
                                     project.exclusion = maskOfPickedFile(project, file);
                                     project.exclusionReading = {};
                                 });
                             });
        });

    actions_.chooseColourMap = makeAction(
        this, "chooseColourMap", tr("Choose Ground Co&lour Map…"), theme::icon("open"), {}, [this] {
            picker_.pickFile(tr("Choose a Picture of the Ground"), imageType(),
                             [this](const Path& file) {
                                 document_.edit(tr("Ground Colour Map"), [&](Project& project) {
                                     project.colourMap = maskOfPickedFile(project, file);
                                 });
                             });
        });
    actions_.maskSettings = makeAction(
        this, "maskSettings", tr("Mask Channel and Threshold…"), theme::icon("settings"), {},
        [this] {
            MaskDialog::openFor(
                document_, document_.project().exclusionMask(),
                [](Project& project) -> MaskReading& { return project.exclusionReading; }, window_);
        });

    const auto refresh = [this] {
        actions_.maskSettings->setEnabled(!document_.project().exclusion.empty());
        actions_.terrainSettings->setEnabled(!document_.project().heightmap.empty());
        actions_.chooseArea->setEnabled(!document_.project().heightmap.empty());
    };
    connect(&document, &Document::changed, this, refresh);
    refresh();
}

bool SourceCommands::hasMeshName(const Path& file) {
    return meshType().extensions.contains(nativeText(file.extension()).mid(1), Qt::CaseInsensitive);
}

void SourceCommands::openHeightmap(const Path& file) {
    chooseTiles(file, [this](const Path& terrain) { openTerrain(terrain); });
}

void SourceCommands::chooseTiles(const Path& file, const std::function<void(const Path&)>& open) {
    const std::optional<Path> set = tileSetOf(file);
    if (!set) {
        open(file);
        return;
    }
    askToChoose(window_,
                tr("%1 is one of %2 tiles. Open them all as one terrain?")
                    .arg(nativeText(file.filename()), countText(filesOfTileSet(*set).size())),
                {{tr("&All Tiles"), [open, pattern = *set] { open(pattern); }},
                 {tr("&Only This One"), [open, file] { open(file); }}});
}

bool SourceCommands::isTileFolder(const Path& path) {
    const std::vector<Path> sets = tilePatternsIn(path);
    // A pack of rocks has numbered meshes and textures too.
    return sets.size() == 1 && filesOfTileSet(sets.front()).size() > 1 &&
           std::ranges::none_of(entriesOf(path), hasMeshName);
}

void SourceCommands::openTerrain(const Path& file) {
    const auto replace = [this, file] { replaceTerrain(file, {}, std::nullopt); };
    if (const Project& project = document_.project(); file == project.heightmap) {
        replaceTerrain(file, project.heightmapOptions, project.firstLayer().rockSize);
    } else if (belongsToItsTerrain(document_)) {
        askToChoose(window_,
                    tr("Does %1 start a new project, or replace this project's terrain?\n\nA new "
                       "project keeps the rocks and the recipe. Replacing the terrain also keeps "
                       "the roads, zones, hand edits and export files.")
                        .arg(nativeText(file.filename())),
                    {{tr("&New Project"),
                      [this, file] { startProject(file, newProjectLike(document_.project())); }},
                     {tr("&Replace This Terrain"), replace}});
    } else {
        replace();
    }
}

void SourceCommands::replaceTerrain(const Path& file, const HeightmapOptions& options,
                                    std::optional<double> rockSize) {
    runImport(file, options, rockSize, [this](const Change& change) {
        document_.edit(tr("Import Terrain"), change);
        offerArea();
    });
}

void SourceCommands::offerArea() {
    if (overview_ && overview_->file == document_.project().heightmap &&
        !document_.project().area) {
        chooseArea(false);
    }
}

void SourceCommands::chooseArea(bool readsAgain) {
    const Project& project = document_.project();
    auto* dialog = new AreaDialog(document_, window_);
    if (overview_ && overview_->file == project.heightmap &&
        overview_->options == project.heightmapOptions) {
        dialog->showPreview(overview_->preview);
    }
    connect(dialog, &AreaDialog::previewRead, this,
            [this, file = project.heightmap, options = project.heightmapOptions](
                const TerrainPreview& preview) { keepOverview(file, options, preview); });
    if (readsAgain) {
        dialog->read();
    }
    dialog->open();
}

void SourceCommands::keepOverview(const Path& file, const HeightmapOptions& options,
                                  const TerrainPreview& preview) {
    overview_ = preview.error.isEmpty() && !preview.world->isOneMap()
                    ? std::optional(KnownOverview{file, options, preview})
                    : std::nullopt;
}

void SourceCommands::startProject(const Path& file, const Project& start) {
    runImport(file, {}, std::nullopt, [this, start](const Change& change) {
        Project project = start;
        change(project);
        projects_.whenSafeToLeave([this, project] {
            document_.replace(project);
            document_.history().resetClean();
            offerArea();
        });
    });
}

void SourceCommands::runImport(const Path& file, const HeightmapOptions& options,
                               std::optional<double> rockSize,
                               const std::function<void(const Change&)>& apply) {
    auto* dialog = new ImportDialog(file, options, rockSize, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, file, apply] {
        keepOverview(file, dialog->options(), dialog->preview());
        apply([&](Project& project) {
            if (project.builtin == BuiltinScene::Calibration) {
                project = exampleProject(); // Its one rock and bare recipe suit no other terrain.
            }
            if (ExportSetup& first = project.exports.front();
                first.engine == Engine::None && !first.hasOutputs()) {
                first.engine = dialog->engine();
            }
            if (std::exchange(project.heightmap, file) == file) {
                scaleMarks(project, dialog->cellSizeChange());
            } else {
                project.area.reset();
                if (project.colourMap.empty()) {
                    project.colourMap = colourMapBeside(file);
                }
            }
            project.heightmapOptions = dialog->options();
            project.firstLayer().rockSize = dialog->rockSize();
            confirmGuesses(project, dialog->guesses());
        });
    });
    dialog->open();
}

void SourceCommands::openMesh(const Path& file) {
    askToChoose(window_, tr("Is %1 a rock or a terrain?").arg(nativeText(file.filename())),
                {{tr("A &Rock"), [this, file] { addRocks(document_, {file}); }},
                 {tr("A &Terrain"), [this, file] { openHeightmap(file); }}});
}

void SourceCommands::relinkWithLibraries(const Path& lost, const Path& found) {
    const Relinking move{lost, found};
    const auto succeeds = [this](const std::function<void()>& work) {
        const QString problem = failureOf(work);
        if (!problem.isEmpty()) {
            messageBox(window_, tr("Relinking failed: %1").arg(problem))->open();
        }
        return problem.isEmpty();
    };
    const auto mend = [this, move] {
        std::vector<Path> libraryRocks;
        // Read again, as a colleague may have saved one while the question was open.
        for (const auto& [file, library] : move.changedLibraries(document_.project().rocks)) {
            append(libraryRocks, loadLibraryFile(file).rocks);
            saveLibraryFile(library, file);
        }
        relink(document_, move, libraryRocks);
    };
    QStringList names;
    if (!succeeds([&] {
            for (const auto& [file, library] : move.changedLibraries(document_.project().rocks)) {
                names.append(nativeText(file));
            }
        })) {
        return;
    }
    if (names.isEmpty()) {
        relink(document_, move);
        return;
    }
    askToChoose(
        window_,
        tr("Write the new paths into these rock libraries? They keep all their settings. Other "
           "projects that use them will follow, and Undo does not change them back.\n\n%1")
            .arg(names.join('\n')),
        {{tr("&Update Libraries"), [succeeds, mend] { succeeds(mend); }}});
}

void SourceCommands::locate(const SourceFile& lost) {
    const QString title = tr("Where Is %1?").arg(nativeText(lost.path.filename()));
    // Either file of a described terrain stands for it.
    const Path named = lost.kind == SourceKind::Terrain ? document_.project().heightmap : lost.path;
    const auto found = [this, named, kind = lost.kind](const Path& path) {
        if (kind == SourceKind::LibraryRocks || kind == SourceKind::Texture) {
            relinkWithLibraries(named, path);
        } else {
            relink(document_,
                   {named, isTileSet(named) ? tilePatternOf(path).value_or(path) : path});
        }
    };
    if (lost.kind == SourceKind::Terrain) {
        picker_.pickFile(title, terrainType(), found);
    } else if (lost.kind == SourceKind::Mask || lost.kind == SourceKind::Texture) {
        picker_.pickFile(title, imageType(), found);
    } else if (lost.kind == SourceKind::Lock) {
        picker_.pickFile(title, lockType(), found);
    } else if (hasMeshName(named) || isLibraryFile(named)) {
        picker_.pickFile(title, rockType(), found);
    } else {
        picker_.pickFolder(title, found);
    }
}

} // namespace scarp::ui
