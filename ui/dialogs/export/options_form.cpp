#include "ui/dialogs/export/options_form.h"

#include "core/io/export/cell_names.h"
#include "core/io/export/export.h"
#include "core/io/export/frame.h"
#include "core/io/files/input_file.h"
#include "ui/base/qt_text.h"
#include "ui/dialogs/export/rules_dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/scrub_field.h"
#include "ui/widgets/value_text.h"

#include <QCheckBox>
#include <QPushButton>

namespace scarp::ui {
namespace {

constexpr double usualStreamingCell = 128; ///< Metres.

ScrubField* makeExportField(const QString& name, const QString& label, const char* unit,
                            Range limits, Range slider, double start) {
    auto* field = new ScrubField({.key = name.toStdString(),
                                  .label = label.toStdString(),
                                  .help = {},
                                  .unit = unit,
                                  .limits = limits,
                                  .slider = slider,
                                  .defaultValue = start},
                                 name);
    field->setBarShown(false);
    return field;
}

} // namespace

ExportOptionsForm::ExportOptionsForm(const std::array<double, 3>& origin,
                                     const std::vector<Layer>& layers, bool mayBePadded)
    : mayBePadded_(mayBePadded), origin_(origin), grid_(new QGridLayout(this)),
      positionLabel_(plainLabel()) {
    grid_->setContentsMargins(0, 0, 0, 0);
    grid_->setVerticalSpacing(5);
    grid_->addWidget(positionLabel_, 0, 0);
    auto* coordinates = new QHBoxLayout;
    coordinates->setSpacing(6);
    grid_->addLayout(coordinates, 0, 1, 1, 2);
    for (int axis = 0; axis < 3; ++axis) {
        const QString letter = QString("XYZ").at(axis);
        ScrubField* field = position_.at(axis) = makeExportField(
            "position" + letter, letter, "", {-farthestOrigin, farthestOrigin}, {-1000, 1000}, 0);
        field->setToolTip(plainTip(tr("Where the terrain stands, as the engine shows it. It is "
                                      "added to every rock.")));
        coordinates->addWidget(plainLabel(letter, theme::dimText));
        coordinates->addWidget(field, 1);
        connect(field, &ScrubField::edited, this, [this, axis](const Value& value) {
            const Frame frame = Frame::of(engine_);
            Eigen::Vector3d position = frame.terrainPosition(origin_);
            position[axis] = amountOf(value);
            origin_ = frame.originOf(position);
        });
    }

    addPaddingChoice();
    cells_ = addSwitch("streamingCells", tr("Group into streaming &cells"),
                       tr("Gives each square of the map a parent of its own, for the engine to "
                          "load and cull."));
    cellSize_ = makeExportField("streamingCellSize", tr("Cell size"), "m",
                                {smallestStreamingCell, largestStreamingCell}, {16, 1024},
                                usualStreamingCell);

    cellSize_->setEnabled(cells_->isChecked());
    grid_->addWidget(cellSize_, grid_->rowCount() - 1, 1, Qt::AlignLeft);
    connect(cells_, &QCheckBox::toggled, cellSize_, &QWidget::setEnabled);
    cellFiles_ = addSwitch(
        "cellFiles", tr("A &file for each cell"),
        tr("Only the files whose rocks have changed are written again. An index lists them."));
    cellFiles_->setEnabled(cells_->isChecked());
    connect(cells_, &QCheckBox::toggled, cellFiles_, &QWidget::setEnabled);
    byLayer_ =
        addSwitch("groupByLayer", tr("Group by la&yer"),
                  tr("Gives each layer a parent of its own, in the formats that hold a scene."));
    locators_ = addSwitch("locators", tr("Empty &locators only"),
                          tr("FBX and glb hold a named, empty node in place of each rock's mesh."));
    terrainMesh_ = addSwitch("terrainMesh", tr("&Terrain mesh for reference"),
                             tr("Adds the terrain to a format that holds meshes, to check the "
                                "rocks against."));
    rockMask_ = addSwitch("rockMask", tr("&Mask of the ground under rock"),
                          tr("A PNG beside the export, white under rock, for terrain materials "
                             "and to keep plants out."));
    addRulesButton(layers);
    grid_->setColumnStretch(2, 1);
}

void ExportOptionsForm::addPaddingChoice() {
    padding_ = new ChoiceBox("unrealPadding");
    padding_->addItem(tr("Did Unreal pad the heightmap? Choose…"));
    padding_->addItem(tr("Unreal has padded the heightmap, as it does by default"), true);
    padding_->addItem(tr("The Landscape has the heightmap's own corner"), false);
    grid_->addWidget(padding_, grid_->rowCount(), 0, 1, 3);
    connect(padding_, &QComboBox::currentIndexChanged, this, &ExportOptionsForm::changed);
}

void ExportOptionsForm::addRulesButton(const std::vector<Layer>& layers) {
    editRules_ = new QPushButton;
    editRules_->setObjectName("exportRules");
    editRules_->setAutoDefault(false);
    grid_->addWidget(editRules_, grid_->rowCount() - 1, 2, Qt::AlignRight);
    connect(editRules_, &QPushButton::clicked, this, [this, &layers] {
        auto* dialog = new RulesDialog(rules_, layers, this);
        connect(dialog, &QDialog::accepted, this, [this, dialog] { setRules(dialog->rules()); });
        dialog->open();
    });
}

void ExportOptionsForm::setRules(std::vector<ExportRule> rules) {
    rules_ = std::move(rules);
    editRules_->setText(rules_.empty() ? tr("Collision and C&ulling…")
                                       : tr("Collision and C&ulling (%1)…").arg(rules_.size()));
}

QCheckBox* ExportOptionsForm::addSwitch(const char* name, const QString& text, const QString& tip) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setToolTip(plainTip(tip));

    grid_->addWidget(box, grid_->rowCount(), 0);
    connect(box, &QCheckBox::toggled, this, &ExportOptionsForm::changed);
    return box;
}

void ExportOptionsForm::readFrom(const ExportSetup& setup) {
    cells_->setChecked(setup.streamingCell.has_value());
    cellSize_->setValue(setup.streamingCell.value_or(usualStreamingCell));
    cellFiles_->setChecked(std::ranges::any_of(setup.files, isCellPattern));
    byLayer_->setChecked(setup.groupsByLayer);
    locators_->setChecked(setup.locators);
    terrainMesh_->setChecked(setup.terrainMesh);
    rockMask_->setChecked(!setup.rockMask.empty());
    padding_->setCurrentIndex(setup.unrealPadding ? padding_->findData(*setup.unrealPadding) : 0);
    setRules(setup.rules);
}

void ExportOptionsForm::setEngine(Engine engine) {
    engine_ = engine;
    padding_->setVisible(engine == Engine::Unreal &&
                         (mayBePadded_ || padding_->currentIndex() > 0));
    positionLabel_->setText(engine == Engine::Unreal ? tr("Landscape location (cm)")
                                                     : tr("Terrain position (m)"));
    const Eigen::Vector3d position = Frame::of(engine).terrainPosition(origin_);
    for (int axis = 0; axis < 3; ++axis) {
        position_.at(axis)->setValue(position[axis]);
    }
}

void ExportOptionsForm::setFiles(const std::vector<Path>& files) {
    const auto anyTakes = [&](bool ExportFormat::*option) {
        return std::ranges::any_of(files,
                                   [&](const Path& file) { return exportFormatOf(file).*option; });
    };
    editRules_->setEnabled(
        std::ranges::any_of(files, [](const Path& file) { return extensionOf(file) == "json"; }));
    locators_->setEnabled(anyTakes(&ExportFormat::takesLocators));
    terrainMesh_->setEnabled(anyTakes(&ExportFormat::takesTerrain) && !wantsCellFiles());
}

void ExportOptionsForm::writeTo(ExportSetup& setup) const {
    setup.rules = rules_;
    setup.unrealPadding = padding_->currentIndex() > 0
                              ? std::optional(padding_->currentData().toBool())
                              : std::nullopt;
    setup.groupsByLayer = byLayer_->isChecked();
    setup.locators = locators_->isChecked();
    setup.terrainMesh = terrainMesh_->isChecked() && !wantsCellFiles();
    setup.streamingCell =
        cells_->isChecked() ? std::optional(amountOf(cellSize_->value())) : std::nullopt;
}

bool ExportOptionsForm::wantsRockMask() const {
    return rockMask_->isChecked();
}

bool ExportOptionsForm::wantsCellFiles() const {
    return cells_->isChecked() && cellFiles_->isChecked();
}

} // namespace scarp::ui
