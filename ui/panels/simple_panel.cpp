#include "ui/panels/simple_panel.h"

#include "core/stages/registry.h"
#include "ui/base/qt_text.h"
#include "ui/panels/preset_bar.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/scrub_field.h"

#include <QGridLayout>

namespace scarp::ui {
namespace {

/// The last of its type that is not bypassed, as that one decides; or null.
template <class SomeProject>
auto* activeStage(SomeProject& project, const std::string& typeId) {
    auto& stages = project.recipe.stages;
    const auto found = std::find_if(stages.rbegin(), stages.rend(), [&](const Stage& stage) {
        return stage.type->id == typeId && !stage.bypassed;
    });
    return found == stages.rend() ? nullptr : &*found;
}

} // namespace

SimplePanel::SimplePanel(Document& document, QWidget* gallery)
    : document_(document), grid_(new QGridLayout) {
    setObjectName("simplePanel");
    grid_->setContentsMargins(10, 0, 10, 4);
    grid_->setHorizontalSpacing(4);
    grid_->setVerticalSpacing(5);
    grid_->setColumnStretch(0, 2);
    grid_->setColumnStretch(1, 3);
    addRow(rockSizeControl("simple.rockSize", document));
    addStageField(QT_TRANSLATE_NOOP("Declarations", "Steepness"), "mask", "slope");
    addStageField(QT_TRANSLATE_NOOP("Declarations", "Coverage"), "seat", "coverage");
    addStageField(QT_TRANSLATE_NOOP("Declarations", "Rock area"), "merge", "area");
    addStageField(QT_TRANSLATE_NOOP("Declarations", "Proportion"), "merge", "proportion");
    addStageField(QT_TRANSLATE_NOOP("Declarations", "Variety"), "match", "variety");
    addStageField(QT_TRANSLATE_NOOP("Declarations", "Sink"), "seat", "sink");
    addRow(seedControl("simple.seed", document), rerollButton("simple.reroll", document));

    QVBoxLayout* column = flushColumn(this);
    column->addLayout(headerRow(headingLabel(tr("Look"))));
    column->addLayout(grid_);
    column->addWidget(gallery, 1);
}

void SimplePanel::addRow(QWidget* field, QWidget* beside) {
    QLabel* label = plainLabel(field->accessibleName());
    label->setToolTip(field->toolTip());
    const int line = grid_->rowCount();
    grid_->addWidget(label, line, 0);
    grid_->addWidget(field, line, 1, 1, beside != nullptr ? 1 : 2);
    if (beside != nullptr) {
        grid_->addWidget(beside, line, 2);
    }
}

void SimplePanel::addStageField(const char* label, const std::string& typeId,
                                const std::string& key) {
    const StageType& type = stageType(typeId);
    const std::size_t index = Recipe().newStage(type).indexOf(key);
    Parameter parameter = type.parameters[index];
    parameter.label = label;
    auto* field = new ScrubField(parameter, "simple." + toText(key));
    addRow(field);

    connect(field, &ScrubField::edited, this,
            [this, field, &type, index](const Value& value, EditPhase phase) {
                const auto set = [&](Project& project) {
                    if (Stage* stage = activeStage(project, type.id)) {
                        stage->values[index] = value;
                    }
                };
                document_.edit(field->accessibleName(), set, phase);
            });
    const auto refresh = [this, field, &type, index, help = field->toolTip()] {
        const Stage* stage = activeStage(document_.project(), type.id);
        field->setEnabled(stage != nullptr);
        field->setBarShown(stage != nullptr);
        field->setToolTip(stage != nullptr
                              ? help
                              : plainTip(tr("This needs the stage %1. Turn it on under Stages, or "
                                            "pick a preset.")
                                             .arg(declaredText(type.label))));
        if (stage != nullptr) {
            field->setValue(stage->values[index]);
        }
    };
    connect(&document_, &Document::changed, this, refresh);
    refresh();
}

} // namespace scarp::ui
