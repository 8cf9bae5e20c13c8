#include "ui/panels/look_bar.h"

#include "ui/base/qt_text.h"
#include "ui/document/project_edits.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/project_fields.h"

#include <QRandomGenerator>

namespace scarp::ui {

LookBar::LookBar(Document& document)
    : document_(document), preset_(new ChoiceBox("preset")),
      rockSize_(makeRockSizeField("rockSize")), seed_(makeSeedField("seed")) {
    for (const Preset& preset : builtinPresets()) {
        preset_->addItem(sentence(declaredText(preset.name)));
        preset_->setItemData(preset_->count() - 1, plainTip(declaredText(preset.description)),
                             Qt::ToolTipRole);
    }
    preset_->setPlaceholderText(tr("Custom"));
    preset_->setAccessibleName(tr("Preset"));
    preset_->setToolTip(plainTip(tr("A ready-made look. It replaces the stages and their "
                                    "settings; Undo brings yours back.")));
    rockSize_->setFixedWidth(fontMetrics().averageCharWidth() * 18);
    seed_->setFixedWidth(seed_->sizeHint().width());
    QToolButton* reroll = iconButton("dice", tr("Try another seed"), "reroll");

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    const auto add = [row](QWidget* control) {
        QLabel* label = plainLabel(control->accessibleName());
        label->setToolTip(control->toolTip());
        row->addSpacing(10);
        row->addWidget(label);
        row->addWidget(control);
    };
    add(preset_);
    add(rockSize_);
    add(seed_);
    row->addWidget(reroll);
    row->addStretch(1);

    connect(preset_, &QComboBox::activated, this,
            [this](int index) { applyPreset(document_, builtinPresets().at(index)); });
    connect(rockSize_, &ScrubField::edited, this, [this](const Value& size, EditPhase phase) {
        document_.edit(
            tr("Rock Size"), [&](Project& project) { project.rockSize = std::get<double>(size); },
            phase);
    });
    connect(seed_, &ScrubField::edited, this,
            [this](const Value& seed, EditPhase phase) { setSeed(std::get<int>(seed), phase); });
    connect(reroll, &QToolButton::clicked, this, [this] {
        constexpr int seeds = 10000;
        const int jump = QRandomGenerator::global()->bounded(1, seeds);
        setSeed((document_.project().seed % seeds + jump) % seeds, EditPhase::Done);
    });
    connect(&document, &Document::changed, this, &LookBar::refresh);
    refresh();
}

void LookBar::setSeed(int seed, EditPhase phase) {
    document_.edit(
        tr("Seed"), [&](Project& project) { project.seed = seed; }, phase);
}

void LookBar::refresh() {
    const Project& project = document_.project();
    const auto& presets = builtinPresets();
    const auto same = std::find_if(presets.begin(), presets.end(), [&](const Preset& preset) {
        return preset.recipe == project.recipe;
    });
    preset_->setCurrentIndex(same == presets.end() ? -1 : static_cast<int>(same - presets.begin()));
    rockSize_->setValue(project.rockSize);
    seed_->setValue(project.seed);
}

} // namespace scarp::ui
