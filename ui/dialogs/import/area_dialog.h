#pragma once

#include "ui/dialogs/import/terrain_preview.h"
#include "ui/document/document.h"
#include "ui/jobs/job_queue.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace scarp::ui {

class AreaMap;

/// Shows an overview of the world, on which the user chooses the area to work on.
class AreaDialog : public QDialog {
    Q_OBJECT

public:
    /// It deletes itself once it is closed.
    AreaDialog(Document& document, QWidget* parent);

    /// Of the project's terrain.
    void showPreview(const TerrainPreview& preview);

    /// Reads the world, and shows it once that is done.
    void read();

    void accept() override;

signals:
    void previewRead(const scarp::ui::TerrainPreview& preview);

private:
    void choose(const std::optional<WorkArea>& area);

    Document& document_;
    std::shared_ptr<const WorldTerrain> world_;
    std::optional<WorkArea> area_;
    JobQueue reader_;

    AreaMap* map_;
    QLabel* facts_;
    QPushButton* whole_ = nullptr;
};

} // namespace scarp::ui
