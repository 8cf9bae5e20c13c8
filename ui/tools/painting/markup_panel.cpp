#include "ui/tools/painting/markup_panel.h"

#include "core/io/project/markup_json.h"
#include "ui/tools/painting/item_fields.h"
#include "ui/tools/painting/markup_list.h"
#include "ui/tools/painting/metres_field.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/value_text.h"

#include <QGridLayout>

namespace scarp::ui {

MarkupPanel::MarkupPanel(MarkupController& controller, FilePicker& picker)
    : controller_(controller) {
    setObjectName("markupPanel");
    const QString help = tr("Across the map. The keys [ and ] change it too, as does the wheel "
                            "with Ctrl held.");
    brushWidth_ = makeMetresField("brush.width", tr("Brush size"), help, brushWidthLimits);
    roadWidth_ = makeMetresField("road.width", tr("Road width"), help, {narrowestRoad, widestRoad});
    auto* list = new MarkupList(controller, picker);
    QVBoxLayout* column = flushColumn(this);
    column->setSpacing(6);
    column->addWidget(rowOf(brushWidth_));
    column->addWidget(list);
    column->addWidget(rowOf(roadWidth_));
    column->addWidget(new ZoneFields(controller));
    column->addWidget(new MaskFields(controller));
    column->addWidget(plainLabel(tr("Height limit"), theme::dimText));
    column->addWidget(makeHeightRows());
    connect(brushWidth_, &ScrubField::edited, this,
            [this](const Value& value) { controller_.setBrushWidth(amountOf(value)); });
    connect(roadWidth_, &ScrubField::edited, this, [this](const Value& value, EditPhase phase) {
        controller_.setRoadWidth(amountOf(value), phase);
    });
    connect(list, &MarkupList::zoneAdded, this, &MarkupPanel::zoneAdded);
    connect(&controller, &MarkupController::changed, this, &MarkupPanel::refresh);
    refresh();
}

QWidget* MarkupPanel::rowOf(ScrubField* field) {
    auto* row = new QWidget;
    QGridLayout* grid = fieldGrid(row);
    grid->addWidget(plainLabel(field->accessibleName()), 0, 0);
    grid->addWidget(field, 0, 1);
    return row;
}

QWidget* MarkupPanel::makeHeightRows() {
    auto* rows = new QWidget;
    QGridLayout* grid = fieldGrid(rows);
    const auto add = [&](std::optional<double> HeightLimit::*end, const QString& name,
                         const QString& label, const QString& help) {
        auto* field = new OptionalMetres(*grid, name, label, help, altitudeLimits);
        connect(field, &OptionalMetres::edited, this,
                [this, end](std::optional<double> metres, EditPhase phase) {
                    controller_.edit(
                        tr("Height Limit"), [&](Markup& markup) { markup.heights.*end = metres; },
                        phase);
                });
        return field;
    };
    highest_ = add(&HeightLimit::highest, "markup.highest", tr("Highest"),
                   tr("Ground above this altitude gets no rocks."));
    lowest_ = add(&HeightLimit::lowest, "markup.lowest", tr("Lowest"),
                  tr("Ground below this altitude gets no rocks."));
    return rows;
}

void MarkupPanel::setForRoads(bool forRoads) {
    isForRoads_ = forRoads;
    refresh();
}

void MarkupPanel::refresh() {
    const double rockSize = controller_.document().project().rockSize;
    brushWidth_->parentWidget()->setVisible(!isForRoads_);
    brushWidth_->setScale({rockSize / 8, rockSize * 20}, rockSize * 3);
    brushWidth_->setValue(controller_.brushWidth());
    roadWidth_->parentWidget()->setVisible(isForRoads_ ||
                                           controller_.selectedIndex(MarkupItem::Kind::Road));
    roadWidth_->setScale({rockSize / 8, rockSize * 5}, rockSize);
    roadWidth_->setValue(controller_.roadWidth());

    const Bounds bounds = controller_.terrain() != nullptr ? controller_.terrain()->bounds()
                                                           : Bounds(Vec3::Zero(), Vec3::Ones());
    const Range heights{std::floor(bounds.min().y()), std::ceil(bounds.max().y())};
    highest_->display(controller_.markup().heights.highest, heights.high, heights);
    lowest_->display(controller_.markup().heights.lowest, heights.low, heights);
}

} // namespace scarp::ui
