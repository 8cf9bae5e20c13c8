#pragma once

#include "core/io/files/source_files.h"
#include "ui/dialogs/import/terrain_preview.h"
#include "ui/document/live_result.h"
#include "ui/panels/source_panel.h"
#include "ui/project_commands.h"
#include "ui/widgets/file_picker.h"

namespace scarp::ui {

/// Choosing the files that a project reads.
class SourceCommands : public QObject {
    Q_OBJECT

public:
    SourceCommands(Document& document, ProjectCommands& projects, FilePicker& picker,
                   QWidget* window);

    const SourcePanel::Commands& actions() const { return actions_; }

    QAction* newProjectAction() const { return newProject_; }

    /// Through the import dialog. Where it matters, it asks whether this starts a new project.
    void openHeightmap(const Path& file);

    /// Whether it holds one set of tiles, and no mesh.
    static bool isTileFolder(const Path& path);

    /// A mesh may be a rock or a terrain, so this asks.
    void openMesh(const Path& file);

    /// Asks where a missing file is now.
    void locate(const SourceFile& lost);

    static bool hasMeshName(const Path& file);

private:
    /// `apply` gets the change that puts the terrain into a project.
    using Change = std::function<void(Project&)>;
    void runImport(const Path& file, const HeightmapOptions& options,
                   std::optional<double> rockSize, const std::function<void(const Change&)>& apply);
    /// Asks whether a file that is one of several tiles stands for them all.
    void chooseTiles(const Path& file, const std::function<void(const Path&)>& open);
    void openTerrain(const Path& file);
    /// Asks before it changes a library file.
    void relinkWithLibraries(const Path& lost, const Path& found);
    void chooseArea(bool readsAgain);
    /// If the terrain that was just imported is too large to show whole.
    void offerArea();
    void keepOverview(const Path& file, const HeightmapOptions& options,
                      const TerrainPreview& preview);
    void replaceTerrain(const Path& file, const HeightmapOptions& options,
                        std::optional<double> rockSize);
    void startProject(const Path& file, const Project& start);

    Document& document_;
    ProjectCommands& projects_;
    FilePicker& picker_;
    QWidget* window_;
    SourcePanel::Commands actions_;
    QAction* newProject_ = nullptr;

    /// The last that was made, of a world that is not one map, as that takes long.
    struct KnownOverview {
        Path file;
        HeightmapOptions options;
        TerrainPreview preview;
    };
    std::optional<KnownOverview> overview_;
};

} // namespace scarp::ui
