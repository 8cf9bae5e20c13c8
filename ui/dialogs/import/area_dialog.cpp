#include "ui/dialogs/import/area_dialog.h"

#include "core/io/project/world_area.h"
#include "ui/base/qt_text.h"
#include "ui/dialogs/import/area_map.h"
#include "ui/widgets/controls.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace scarp::ui {

AreaDialog::AreaDialog(Document& document, QWidget* parent)
    : QDialog(parent), document_(document), area_(document.project().area), map_(new AreaMap),
      facts_(wrappedLabel(tr("Reading…"), theme::text)) {
    setWindowTitle(tr("Choose Area"));
    setAttribute(Qt::WA_DeleteOnClose);
    facts_->setObjectName("areaFacts");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    whole_ = buttons->addButton(tr("&Whole World"), QDialogButtonBox::ResetRole);
    whole_->setObjectName("wholeWorld");
    whole_->setEnabled(false);

    auto* column = new QVBoxLayout(this);
    column->addWidget(map_, 1);
    column->addWidget(facts_);
    column->addWidget(
        wrappedLabel(tr("Drag to draw the area that you work on, or click to move it. It gets the "
                        "same rocks as in the export, which always holds the whole world.")));
    column->addWidget(buttons);
    resize(600, 660);

    connect(buttons, &QDialogButtonBox::accepted, this, &AreaDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(whole_, &QPushButton::clicked, this, [this] { choose(std::nullopt); });
    connect(map_, &AreaMap::areaAsked, this,
            [this](const WorldBox& cells) { choose(workAreaOf(cells, world_->cellSize())); });
}

void AreaDialog::read() {
    reader_.start([this, file = document_.project().heightmap,
                   options = document_.project().heightmapOptions](const CancelFlag& cancel) {
        return [this, preview = previewTerrain(file, options, cancel)] {
            showPreview(preview);
            emit previewRead(preview);
        };
    });
}

void AreaDialog::showPreview(const TerrainPreview& preview) {
    if (!preview.error.isEmpty()) {
        facts_->setText(preview.error);
        return;
    }
    world_ = preview.world;
    map_->showWorld(preview.picture, world_->cells());
    whole_->setEnabled(world_->isOneMap());
    whole_->setToolTip(
        world_->isOneMap() ? QString() : plainTip(tr("This world is too large to show at once.")));
    choose(area_);
}

void AreaDialog::choose(const std::optional<WorkArea>& area) {
    const std::optional<WorldBox> shown = shownCellsOf(area, *world_);
    area_ = shown ? std::optional(workAreaOf(*shown, world_->cellSize())) : std::nullopt;
    map_->showArea(shown.value_or(world_->cells()));
    const Eigen::AlignedBox2d metres =
        metresOf(shown.value_or(world_->cells()), world_->cellSize());
    const auto text = [](double length) { return numberText(std::round(length)); };
    facts_->setText(tr("%1 × %2 m, from x %3, z %4")
                        .arg(text(metres.sizes().x()), text(metres.sizes().y()),
                             text(metres.min().x()), text(metres.min().y())));
}

void AreaDialog::accept() {
    document_.edit(windowTitle(), [this](Project& project) { project.area = area_; });
    QDialog::accept();
}

} // namespace scarp::ui
