#include "ui/source_commands.h"

#include "core/io/library/library_file.h"
#include "core/io/project/project_file.h"
#include "core/io/terrain/terrain_description.h"
#include "ui/base/make_action.h"
#include "ui/base/qt_text.h"
#include "ui/dialogs/import/import_dialog.h"
#include "ui/document/project_edits.h"
#include "ui/widgets/controls.h"

#include <QMessageBox>
#include <QPushButton>

namespace scarp::ui {
namespace {

FilePicker::Type meshType() {
    return {SourceCommands::tr("Meshes"), {"fbx", "obj", "gltf", "glb"}};
}

FilePicker::Type rockType() {
    return {SourceCommands::tr("Meshes and rock libraries"),
            meshType().extensions << toText(std::string(libraryExtension))};
}

FilePicker::Type imageType() {
    return {SourceCommands::tr("Pictures"), {"png", "tif", "tiff", "exr"}};
}

FilePicker::Type terrainType() {
    return {SourceCommands::tr("Terrains"),
            imageType().extensions + QStringList{"raw", "r8", "r16", "r32", "asc", "scarpterrain"} +
                meshType().extensions};
}

} // namespace

SourceCommands::SourceCommands(Document& document, FilePicker& picker, QWidget* window)
    : QObject(window), document_(document), picker_(picker), window_(window), actions_{} {
    actions_.openHeightmap =
        makeAction(this, "openHeightmap", tr("Open &Heightmap…"), theme::icon("open"),
                   Qt::CTRL | Qt::Key_I, [this] {
                       picker_.pickFile(tr("Open Heightmap"), terrainType(),
                                        [this](const Path& file) { openHeightmap(file); });
                   });
    actions_.terrainSettings = makeAction(
        this, "terrainSettings", tr("&Terrain Settings…"), theme::icon("settings"), {}, [this] {
            const Project& project = document_.project();
            runImport(project.heightmap, project.heightmapOptions, project.rockSize);
        });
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
            picker_.pickFile(
                tr("Choose a Mask: White Keeps Rocks Out"), imageType(), [this](const Path& file) {
                    document_.edit(tr("Exclusion Mask"),
                                   [&](Project& project) { project.exclusion = file; });
                });
        });

    const auto refresh = [this] {
        actions_.terrainSettings->setEnabled(!document_.project().heightmap.empty());
    };
    connect(&document, &Document::changed, this, refresh);
    refresh();
}

bool SourceCommands::hasMeshName(const Path& file) {
    return meshType().extensions.contains(nativeText(file.extension()).mid(1), Qt::CaseInsensitive);
}

void SourceCommands::openHeightmap(const Path& file) {
    if (const Project& project = document_.project(); file == project.heightmap) {
        runImport(file, project.heightmapOptions, project.rockSize);
    } else {
        runImport(file, {}, std::nullopt);
    }
}

void SourceCommands::runImport(const Path& file, const HeightmapOptions& options,
                               std::optional<double> rockSize) {
    auto* dialog = new ImportDialog(file, options, rockSize, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, file] {
        document_.edit(tr("Import Terrain"), [&](Project& project) {
            if (project.builtin == BuiltinScene::Calibration) {
                project = exampleProject(); // Its one rock and bare recipe suit no other terrain.
            }
            if (project.exporting.engine == Engine::None) {
                project.exporting.engine = dialog->engine();
            }
            project.heightmap = file;
            project.heightmapOptions = dialog->options();
            project.rockSize = dialog->rockSize();
        });
    });
    dialog->open();
}

void SourceCommands::openMesh(const Path& file) {
    QMessageBox* box =
        messageBox(window_, tr("Is %1 a rock or a terrain?").arg(nativeText(file.filename())));
    QPushButton* rock = box->addButton(tr("A &Rock"), QMessageBox::AcceptRole);
    QPushButton* terrain = box->addButton(tr("A &Terrain"), QMessageBox::AcceptRole);
    box->addButton(QMessageBox::Cancel);
    box->setDefaultButton(rock);
    connect(box, &QDialog::finished, this, [this, box, rock, terrain, file] {
        if (box->clickedButton() == rock) {
            addRocks(document_, {file});
        } else if (box->clickedButton() == terrain) {
            openHeightmap(file);
        }
    });
    box->open();
}

void SourceCommands::locate(const Path& lost) {
    const Project& project = document_.project();
    const QString title = tr("Where Is %1?").arg(nativeText(lost.filename()));
    const auto found = [this, lost](const Path& path) { relink(document_, lost, path); };
    if (lost == project.heightmap || isDescribedTerrain(lost)) {
        picker_.pickFile(title, terrainType(), [this](const Path& path) {
            relink(document_, Path(document_.project().heightmap), path);
        });
    } else if (lost == project.exclusion ||
               std::ranges::count(project.markup.masks, lost, &MaskImage::file) > 0) {
        picker_.pickFile(title, imageType(), found);
    } else if (hasMeshName(lost) || isLibraryFile(lost)) {
        picker_.pickFile(title, rockType(), found);
    } else {
        picker_.pickFolder(title, found);
    }
}

} // namespace scarp::ui
