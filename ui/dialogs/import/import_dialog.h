#pragma once

#include "ui/dialogs/import/terrain_preview.h"
#include "ui/jobs/job_queue.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace scarp::ui {

class ImportForm;
class ScrubField;

/// Shows how a terrain file reads, and lets the user put that right before any rock is placed.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// Without a rock size it suggests one.
    ImportDialog(Path file, const HeightmapOptions& options, std::optional<double> rockSize,
                 QWidget* parent);

    HeightmapOptions options() const;
    double rockSize() const;

    /// Those on show, which importing confirms.
    const std::vector<std::string>& guesses() const { return preview_.overview.read.guesses; }

    /// The one that described the terrain, or None.
    Engine engine() const { return preview_.engine; }

    const TerrainPreview& preview() const { return preview_; }

    /// The cell size now, over that with which the dialog opened.
    double cellSizeChange() const;

    /// False while the preview is of earlier options.
    bool isPreviewCurrent() const;

    /// Waits for the preview, so that only options which the file reads with are accepted.
    void accept() override;

private:
    QLayout* makePreviewSide();
    QWidget* makeOptionSide();
    void read();
    void takePreview(const TerrainPreview& preview);
    void estimateRocks();

    Path file_;
    bool rockSizeChosen_;
    bool acceptWhenRead_ = false;
    bool readable_ = false;
    TerrainPreview preview_;
    std::optional<double> firstCellSize_;
    std::optional<HeightmapOptions> beingRead_;
    JobQueue reader_;

    ImportForm* form_;
    ScrubField* rockSize_;
    QLabel* picture_;
    QLabel* facts_;
    QLabel* described_;
    QLabel* estimate_;
    QLabel* messages_;
    QPushButton* accept_ = nullptr;
};

} // namespace scarp::ui
