#include "ui/panels/library/mesh_file_form.h"

#include "core/io/library/library_json.h"
#include "core/io/project/library_edits.h"
#include "ui/base/qt_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_types.h"
#include "ui/widgets/scrub_field.h"
#include "ui/widgets/value_text.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace scarp::ui {
namespace {

QPushButton* formButton(const QString& text, const char* objectName, const QString& tip) {
    auto* button = new QPushButton(text);
    button->setObjectName(objectName);
    button->setToolTip(plainTip(tip));
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return button;
}

Parameter meshUnitParameter() {
    return {.key = "unit",
            .label = QT_TRANSLATE_NOOP("Declarations", "Unit"),
            .help = QT_TRANSLATE_NOOP(
                "Declarations",
                "How long one unit of the file is: 0.01 m if it was modelled in centimetres."),
            .unit = "m",
            .limits = meshUnitLimits,
            .slider = {0.001, 2},
            .defaultValue = 1.0};
}

} // namespace

MeshFileForm::MeshFileForm(Document& document, const LibraryModel& model, FilePicker& picker)
    : document_(document), model_(model), file_(new ChoiceBox("meshFile")),
      objects_(new QTreeWidget), note_(wrappedLabel()), level_(new ChoiceBox("meshFile.level")) {
    file_->setAccessibleName(tr("Mesh file"));
    file_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    guessAgain_ = iconButton("reset", tr("Guess again: forget all that is set for this file"),
                             "meshFile.reset");
    connect(guessAgain_, &QToolButton::clicked, this,
            [this] { edit(tr("Guess Again"), [](MeshFileSettings& settings) { settings = {}; }); });
    objects_->setObjectName("meshFile.objects");
    objects_->setAccessibleName(tr("Objects"));
    objects_->setHeaderLabels({tr("Object"), tr("Triangles"), tr("Becomes")});
    objects_->setRootIsDecorated(false);
    objects_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    objects_->setFont(theme::smaller(font()));
    objects_->header()->setStretchLastSection(false);
    objects_->header()->setSectionResizeMode(QHeaderView::Stretch);
    objects_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    objects_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    objects_->setMinimumHeight(5 * fontMetrics().height());
    note_->setObjectName("meshFile.note");
    note_->setFont(theme::smaller(font()));

    auto* top = new QHBoxLayout;
    top->addWidget(file_, 1);
    top->addWidget(guessAgain_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 6, 10, 6);
    column->setSpacing(4);
    column->addLayout(top);
    column->addWidget(objects_, 1);
    column->addWidget(note_);
    column->addLayout(makeObjectButtons());
    column->addLayout(makeFields(picker));

    connect(file_, &QComboBox::activated, this, &MeshFileForm::listObjects);
    connect(objects_, &QTreeWidget::itemSelectionChanged, this, &MeshFileForm::showSettings);
    connect(&model, &LibraryModel::changed, this, &MeshFileForm::listFiles);
    connect(&document, &Document::changed, this, &MeshFileForm::showSettings);
    listFiles();
    listObjects();
}

QLayout* MeshFileForm::makeObjectButtons() {
    join_ = formButton(tr("Join"), "meshFile.join", tr("Make one rock of the selected objects."));
    split_ = formButton(tr("Split"), "meshFile.split", tr("Make a rock of each selected object."));
    leaveOut_ = formButton(tr("Leave Out"), "meshFile.leaveOut",
                           tr("Use the selected objects in no rock."));
    connect(join_, &QPushButton::clicked, this,
            [this] { assignSelected(tr("Join Objects"), ObjectGrouping::Join); });
    connect(split_, &QPushButton::clicked, this,
            [this] { assignSelected(tr("Split Objects"), ObjectGrouping::Split); });
    connect(leaveOut_, &QPushButton::clicked, this,
            [this] { assignSelected(tr("Leave Out Objects"), ObjectGrouping::LeaveOut); });
    auto* row = new QHBoxLayout;
    for (QPushButton* button : {join_, split_, leaveOut_}) {
        row->addWidget(button, 1);
    }
    return row;
}

QLayout* MeshFileForm::makeFields(FilePicker& picker) {
    unit_ = new ScrubField(meshUnitParameter(), "meshFile.unit");
    unit_->setBarShown(false);
    texture_ = formButton({}, "meshFile.texture", tr("Choose another colour texture."));
    level_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(level_, &QComboBox::activated, this, [this](int level) {
        edit(tr("Level of Detail"),
             [level](MeshFileSettings& settings) { settings.level = level; });
    });
    connect(unit_, &ScrubField::edited, this, [this](const Value& value, EditPhase phase) {
        edit(
            tr("Unit of Mesh"),
            [&](MeshFileSettings& settings) {
                const double metres = amountOf(value);
                settings.unit =
                    metres == current()->metresPerUnit ? std::nullopt : std::optional(metres);
            },
            phase);
    });
    connect(texture_, &QPushButton::clicked, this, [this, &picker] {
        picker.pickFile(tr("Choose the Colour Texture"), imageType(), [this](const Path& file) {
            edit(tr("Texture of Mesh"),
                 [&](MeshFileSettings& settings) { settings.texture = file; });
        });
    });
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    int row = 0;
    for (const auto& [label, field] : std::initializer_list<std::pair<QString, QWidget*>>{
             {tr("Level of detail"), level_},
             {declaredText(meshUnitParameter().label), unit_},
             {tr("Texture"), texture_}}) {
        field->setAccessibleName(label);
        grid->addWidget(plainLabel(label), row, 0);
        grid->addWidget(field, row++, 1);
    }
    return grid;
}

const MeshFileContents* MeshFileForm::current() const {
    const int index = file_->currentIndex();
    return rockFiles_ && index >= 0 ? &rockFiles_->meshes->files.at(index) : nullptr;
}

void MeshFileForm::edit(const QString& name, const Change& change, EditPhase phase) {
    if (const MeshFileContents* contents = current()) {
        document_.edit(
            name,
            [&](Project& project) {
                changeMeshFileSettings(project, *rockFiles_, contents->files.front(), change);
            },
            phase);
    }
}

void MeshFileForm::assignSelected(const QString& name, ObjectGrouping grouping) {
    edit(name, [&](MeshFileSettings& settings) {
        std::vector<std::string> selected;
        for (int row = 0; row < objects_->topLevelItemCount(); ++row) {
            if (objects_->topLevelItem(row)->isSelected()) {
                selected.push_back(current()->objects.at(row).name);
            }
        }
        settings.group(selected, grouping);
    });
}

void MeshFileForm::showFileOf(const std::string& prefab) {
    if (!rockFiles_) {
        return;
    }
    const LoadedRocks& meshes = *rockFiles_->meshes;
    for (std::size_t index = 0; index < meshes.library.size(); ++index) {
        if (meshes.library[index]->name == prefab) {
            file_->setCurrentIndex(file_->findData(nativeText(meshes.origins[index].file)));
            listObjects();
        }
    }
}

void MeshFileForm::listFiles() {
    const auto newest = model_.loaded() != nullptr ? model_.loaded()->rockFiles : nullptr;
    if (std::exchange(rockFiles_, newest) == newest) {
        return;
    }
    const QVariant shown = file_->currentData();
    file_->clear();
    for (std::size_t index = 0; newest && index < newest->meshes->files.size(); ++index) {
        const Path& path = newest->meshes->files[index].files.front();
        file_->addItem(nativeText(path.filename()), nativeText(path));
    }
    file_->setCurrentIndex(std::max(0, file_->findData(shown)));
    listObjects();
}

void MeshFileForm::listObjects() {
    const MeshFileContents none;
    const MeshFileContents& contents = current() != nullptr ? *current() : none;
    const QSignalBlocker quiet(objects_);
    objects_->clear();
    for (const MeshFileContents::Object& object : contents.objects) {
        auto* item = new QTreeWidgetItem(
            objects_, {toText(object.name), countText(object.triangles), roleText(object)});
        for (int column = 0; column < item->columnCount(); ++column) {
            item->setForeground(column,
                                object.role == ObjectRole::Used ? theme::text : theme::dimText);
            item->setToolTip(column, plainTip(item->text(column)));
        }
    }
    level_->clear();
    for (int level = 0; level < contents.levels; ++level) {
        level_->addItem(contents.files.size() > 1 && level < std::ssize(contents.files)
                            ? nativeText(contents.files[level].filename())
                        : level == 0 ? tr("Finest")
                                     : tr("Level %1").arg(level));
    }
    level_->setEnabled(contents.levels > 1);
    texture_->setText(contents.texture.empty() ? tr("None. Choose…")
                                               : toText(contents.texture).replace('&', "&&"));
    unit_->setScale(meshUnitParameter().slider, contents.metresPerUnit);
    showSettings();
}

void MeshFileForm::showSettings() {
    const MeshFileContents* contents = current();
    setEnabled(contents != nullptr);
    const MeshFileSettings settings =
        contents != nullptr
            ? meshFileSettingsIn(document_.project(), *rockFiles_, contents->files.front())
            : MeshFileSettings();
    const qsizetype selected = objects_->selectedItems().size();
    join_->setEnabled(selected > 1);
    split_->setEnabled(selected > 0);
    leaveOut_->setEnabled(selected > 0);
    guessAgain_->setEnabled(settings != MeshFileSettings());
    level_->setCurrentIndex(std::min(settings.level, level_->count() - 1));
    unit_->setValue(settings.unit.value_or(contents != nullptr ? contents->metresPerUnit : 1));
    note_->setText(contents == nullptr        ? tr("The built-in rocks have no files.")
                   : !contents->fault.empty() ? messageText(contents->fault)
                   : settings.findsAsVersion1 ? tr("Its rocks are found as by the older Scarp that "
                                                   "saved them, so that they keep their names.")
                                              : QString());
    note_->setVisible(!note_->text().isEmpty());
}

QString MeshFileForm::roleText(const MeshFileContents::Object& object) {
    switch (object.role) {
    case ObjectRole::Used:
        return toText(object.rock);
    case ObjectRole::Helper:
        return tr("Nothing: a helper");
    case ObjectRole::OtherLevel:
        return tr("Nothing: another level");
    case ObjectRole::Floor:
        return tr("Nothing: a floor");
    default:
        return tr("Nothing: left out");
    }
}

} // namespace scarp::ui
