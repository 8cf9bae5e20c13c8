#include "ui/dialogs/import/import_form.h"

#include "core/io/terrain/packed_colours.h"
#include "core/io/terrain/tile_files.h"
#include "ui/base/qt_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/scrub_field.h"
#include "ui/widgets/value_editor.h"

#include <QFormLayout>

namespace scarp::ui {

ImportForm::ImportForm(const HeightmapOptions& options, bool isTileSet)
    : state_{options, {}, 0, isTileSet}, form_(new QFormLayout(this)),
      convention_(new ChoiceBox("convention")), channel_(new QLineEdit),
      metresNote_(wrappedLabel(tr("With 0 and 1 m, the file's values are taken as metres."))) {
    // In the order of HeightConvention.
    convention_->addItems({tr("Any other program"), tr("Unity"), tr("Unreal"),
                           tr("Godot Terrain3D"), tr("Terrain-RGB map tile"),
                           tr("Terrarium map tile")});
    convention_->setToolTip(plainTip(tr("Pick your engine to type the numbers that it shows.")));
    channel_->setObjectName("channel");
    channel_->setToolTip(plainTip(tr("The channel that holds the heights, such as R; or the two "
                                     "that hold 16 bits, the high byte first, such as RG.")));
    form_->setContentsMargins(0, 0, 0, 0);
    form_->setVerticalSpacing(5);
    form_->addRow(tr("Comes from"), convention_);
    form_->addRow(tr("Channel"), channel_);
    form_->addRow(metresNote_);
    form_->labelForField(convention_)->setMinimumWidth(fontMetrics().averageCharWidth() * 16);

    connect(convention_, &QComboBox::activated, this, [this](int index) {
        if (const auto from = static_cast<HeightConvention>(index); from != state_.chosen.from) {
            changeConvention(state_.chosen, from);
            makeFields();
            emit changed();
        }
    });
    connect(channel_, &QLineEdit::textEdited, this, [this](const QString& text) {
        state_.chosen.channel =
            text.isEmpty() ? std::nullopt : std::optional(text.trimmed().toStdString());
        emit changed();
    });
    makeFields();
}

HeightmapOptions ImportForm::optionsToKeep() const {
    HeightmapOptions kept = state_.chosen;
    kept.tiles = layoutToKeep(state_.chosen.tiles, state_.used.tiles);
    return kept;
}

void ImportForm::showReading(const LoadedHeightmap& loaded) {
    state_.used = loaded.used;
    const WorldPlace& place = loaded.terrain->place();
    state_.columns = cellCountsOf(place.whole).x() + 1;
    state_.tileCells = place.tiles.value_or(TileLayout{}).tileCells[0];
    refresh();
}

void ImportForm::reset() {
    state_.chosen = {};
    makeFields();
    emit changed();
}

void ImportForm::makeFields() {
    for (const auto& [field, editor] : std::exchange(fields_, {})) {
        editor->disconnect(this);
        form_->removeRow(editor);
    }
    convention_->setCurrentIndex(static_cast<int>(state_.chosen.from));
    channel_->setText(toText(state_.chosen.channel.value_or("")));
    QWidget* previous = channel_;
    for (const ImportField& field : importFields(state_.chosen.from)) {
        ValueEditor* editor = ValueEditor::create(field.parameter, toText(field.parameter.key));
        if (auto* number = editor->findChild<ScrubField*>()) {
            number->setBarShown(false);
        }
        QLabel* label = plainLabel(toText(field.parameter.label));
        label->setToolTip(plainTip(toText(field.parameter.help)));
        editor->setToolTip(label->toolTip());
        form_->insertRow(form_->rowCount() - 1, label, editor);
        auto* control = editor->findChild<QWidget*>(toText(field.parameter.key));
        setTabOrder(std::exchange(previous, control), control);
        connect(editor, &ValueEditor::edited, this, [this, field](const Value& value) {
            field.write(state_, value);
            refresh();
            emit changed();
        });
        fields_.emplace_back(field, editor);
    }
    refresh();
}

void ImportForm::refresh() {
    const bool hasChannels = state_.used.channel || isMapTile(state_.used.from);
    form_->setRowVisible(channel_, state_.columns == 0 || state_.chosen.channel || hasChannels);
    form_->setRowVisible(metresNote_, state_.used.heightRange == std::array{0.0, 1.0});
    channel_->setPlaceholderText(toText(state_.used.channel.value_or("")));
    for (const auto& [field, editor] : fields_) {
        const std::optional<Value> value = field.read(state_);
        form_->setRowVisible(editor, value.has_value());
        if (value) {
            editor->display(*value, {});
        }
    }
}

} // namespace scarp::ui
