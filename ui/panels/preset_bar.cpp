#include "ui/panels/preset_bar.h"

#include "ui/base/qt_text.h"
#include "ui/document/live_result.h"
#include "ui/document/preset_edits.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/project_fields.h"

#include <QCheckBox>
#include <QRandomGenerator>

namespace scarp::ui {
namespace {

template <class Number>
QWidget* boundTo(Document& document, Number Layer::*member, const QString& undoName,
                 ScrubField* field) {
    QObject::connect(field, &ScrubField::edited, field,
                     [&document, member, undoName](const Value& value, EditPhase phase) {
                         document.editLayer(
                             undoName,
                             [&](Layer& layer) { layer.*member = std::get<Number>(value); }, phase);
                     });
    const auto follow = [&document, member, field] { field->setValue(document.layer().*member); };
    QObject::connect(&document, &Document::changed, field, follow);
    follow();
    return field;
}

} // namespace

QWidget* rockSizeControl(const QString& objectName, Document& document) {
    ScrubField* field = makeRockSizeField(objectName);
    const auto fitSlider = [&document, field] {
        field->setScale(document.layer().dressesFaces() ? cliffSizeSlider : stoneSizeSlider,
                        usualRockSize);
    };
    QObject::connect(&document, &Document::changed, field, fitSlider);
    fitSlider();
    return boundTo(document, &Layer::rockSize, PresetBar::tr("Rock Size"), field);
}

QWidget* seedControl(const QString& objectName, Document& document) {
    return boundTo(document, &Layer::seed, PresetBar::tr("Seed"), makeSeedField(objectName));
}

QWidget* rerollButton(const QString& objectName, Document& document) {
    QToolButton* button = iconButton("dice", PresetBar::tr("Try another seed"), objectName);
    QObject::connect(button, &QToolButton::clicked, button, [&document] {
        constexpr int seeds = 10000;
        const int jump = QRandomGenerator::global()->bounded(1, seeds);
        document.editLayer(PresetBar::tr("Seed"), [jump](Layer& layer) {
            layer.seed = (layer.seed % seeds + jump) % seeds;
        });
    });
    return button;
}

QWidget* keepRockSizeControl(const QString& objectName, PresetLibrary& presets) {
    auto* box = new QCheckBox(PresetBar::tr("Keep rock size"));
    box->setObjectName(objectName);
    box->setToolTip(
        plainTip(PresetBar::tr("On: a preset leaves your rock size as it is. Off: a saved preset "
                               "brings back the rock size that it was saved with.")));
    QObject::connect(box, &QCheckBox::clicked, &presets, &PresetLibrary::setKeepsRockSize);
    const auto follow = [box, &presets] { box->setChecked(presets.keepsRockSize()); };
    QObject::connect(&presets, &PresetLibrary::changed, box, follow);
    follow();
    return box;
}

PresetBar::PresetBar(Document& document, const LiveResult& result, PresetLibrary& presets)
    : document_(document), presets_(presets), preset_(new ChoiceBox("preset")) {
    preset_->setPlaceholderText(tr("Custom"));
    preset_->setAccessibleName(tr("Preset"));
    preset_->setToolTip(plainTip(tr("A ready-made look. It replaces the stages and their "
                                    "settings; Undo brings yours back.")));
    preset_->setFixedWidth(fontMetrics().height() * 10);
    QWidget* rockSize = rockSizeControl("rockSize", document);
    rockSize->setFixedWidth(fontMetrics().height() * 7);
    QWidget* seed = seedControl("seed", document);
    seed->setFixedWidth(seed->sizeHint().width());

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
    row->addWidget(keepRockSizeControl("keepRockSize", presets));
    add(rockSize);
    add(seed);
    row->addWidget(rerollButton("reroll", document));
    row->addStretch(1);

    connect(preset_, &QComboBox::activated, this, [this, &result](int index) {
        const PresetLibrary::Entry& entry = presets_.entries().at(index);
        applyPreset(document_, entry.preset, entry.label(), result.scene().terrain.get(),
                    presets_.keepsRockSize());
        refresh();
    });
    connect(&document, &Document::changed, this, &PresetBar::refresh);
    connect(&presets, &PresetLibrary::changed, this, &PresetBar::refill);
    refill();
}

void PresetBar::refill() {
    preset_->clear();
    for (const PresetLibrary::Entry& entry : presets_.entries()) {
        preset_->addItem(entry.label());
        preset_->setItemData(preset_->count() - 1, plainTip(entry.description()), Qt::ToolTipRole);
    }
    refresh();
}

void PresetBar::refresh() {
    const Layer& layer = document_.layer();
    preset_->setCurrentIndex(presets_.indexOf(layer.recipe, layer.rockSize));
}

} // namespace scarp::ui
