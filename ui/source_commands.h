#pragma once

#include "ui/document/live_result.h"
#include "ui/panels/source_panel.h"
#include "ui/widgets/file_picker.h"

namespace scarp::ui {

/// Choosing the files that a project reads.
class SourceCommands : public QObject {
    Q_OBJECT

public:
    SourceCommands(Document& document, FilePicker& picker, QWidget* window);

    const SourcePanel::Commands& actions() const { return actions_; }

    /// Through the import dialog. The recipe and the rocks stay.
    void openHeightmap(const Path& file);

    /// A mesh may be a rock or a terrain, so this asks.
    void openMesh(const Path& file);

    /// Asks where a missing file is now.
    void locate(const Path& lost);

    static bool hasMeshName(const Path& file);

private:
    void runImport(const Path& file, const HeightmapOptions& options,
                   std::optional<double> rockSize);

    Document& document_;
    FilePicker& picker_;
    QWidget* window_;
    SourcePanel::Commands actions_;
};

} // namespace scarp::ui
