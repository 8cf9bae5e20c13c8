#include "ui/panels/library/placing_form.h"

#include "core/io/library/library_json.h"
#include "core/placement/matching/families.h"
#include "ui/base/qt_text.h"
#include "ui/panels/library/shared_check_box.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/scrub_field.h"
#include "ui/widgets/value_text.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QStandardItemModel>

namespace scarp::ui {
namespace {

using ListedPrefab = LibraryModel::Entry;

constexpr Range sizeSlider{0.5, 40}; ///< Metres.

/// The end of the size range that was not touched gives way.
void setPrefabLimit(PrefabRules& prefabRules, std::optional<double> PrefabRules::*limit,
                    std::optional<double> value) {
    prefabRules.*limit = value;
    if (prefabRules.smallest && prefabRules.largest &&
        *prefabRules.smallest > *prefabRules.largest && limit != &PrefabRules::stretch) {
        prefabRules.smallest = prefabRules.largest = value;
    }
}

/// A size limit starts where it changes little: at the size in use, or else the mesh's own.
double startingSize(const ListedPrefab& entry, float PrefabUse::*end) {
    double size = entry.prefab ? entry.prefab->shape.bounds().sizes().maxCoeff() : 1;
    if (entry.use && entry.use->alone > 0) {
        size = *entry.use.*end;
    }
    return std::clamp(toDigits(size, 2), placedSizeLimits.low, placedSizeLimits.high);
}

ChoiceBox* makeAxisBox(const QString& objectName, const QString& label, const QString& help) {
    auto* box = new ChoiceBox(objectName);
    box->setAccessibleName(label);
    box->setToolTip(plainTip(help));
    box->setPlaceholderText(PrefabRuleEditor::mixedText());
    for (const std::string_view name : axisNames) {
        box->addItem(toText(std::string(name)).toUpper());
    }
    return box;
}

QLabel* labelOfField(const QWidget& field) {
    QLabel* label = plainLabel(field.accessibleName());
    label->setToolTip(field.toolTip());
    return label;
}

} // namespace

PlacingForm::PlacingForm(PrefabRuleEditor& editor) : editor_(editor), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins(10, 6, 10, 6);
    grid_->setVerticalSpacing(4);
    grid_->setColumnStretch(1, 1);
    addWeight();
    addLimit(
        {.key = "smallest",
         .label = QT_TRANSLATE_NOOP("Declarations", "Smallest"),
         .help = QT_TRANSLATE_NOOP(
             "Declarations", "It is not used where its longest side would be shorter than this."),
         .unit = "m",
         .limits = placedSizeLimits,
         .slider = sizeSlider,
         .defaultValue = 2.0},
        &PrefabRules::smallest,
        [](const ListedPrefab& entry) { return startingSize(entry, &PrefabUse::smallest); },
        tr("Any size"));
    addLimit(
        {.key = "largest",
         .label = QT_TRANSLATE_NOOP("Declarations", "Largest"),
         .help =
             QT_TRANSLATE_NOOP("Declarations", "It is not used where its longest side would be "
                                               "longer than this. Less keeps its texture sharp."),
         .unit = "m",
         .limits = placedSizeLimits,
         .slider = sizeSlider,
         .defaultValue = 20.0},
        &PrefabRules::largest,
        [](const ListedPrefab& entry) { return startingSize(entry, &PrefabUse::largest); },
        tr("Any size"));
    addLimit(
        {.key = "stretch",
         .label = QT_TRANSLATE_NOOP("Declarations", "Stretch limit"),
         .help = QT_TRANSLATE_NOOP("Declarations",
                                   "Its own limit, in place of the match stage's. At 1 it keeps "
                                   "its shape exactly, as assemblies always do."),
         .unit = "times",
         .limits = stretchLimits,
         .slider = {1, 3},
         .defaultValue = 1.2},
        &PrefabRules::stretch, [](const ListedPrefab& /*entry*/) { return 1.2; },
        tr("As the match stage"));
    addFamily();
    addAxes();
    addRoles();
    grid_->setRowStretch(grid_->rowCount(), 1);
}

void PlacingForm::addRow(QWidget* label, QWidget* field) {
    const int row = grid_->rowCount();
    grid_->addWidget(label, row, 0);
    grid_->addWidget(field, row, 1);
}

void PlacingForm::onEdit(ScrubField* field, const std::function<void(PrefabRules&, double)>& set) {
    connect(field, &ScrubField::edited, this,
            [this, field, set](const Value& value, EditPhase phase) {
                const bool cancelled = field->wasDragCancelled();
                editor_.edit(
                    field->accessibleName(),
                    [&](PrefabRules& prefabRules, const ListedPrefab& /*entry*/) {
                        if (!cancelled) {
                            set(prefabRules, amountOf(value));
                        }
                    },
                    phase);
            });
}

void PlacingForm::addWeight() {
    auto* field = new ScrubField(
        {.key = "weight",
         .label = QT_TRANSLATE_NOOP("Declarations", "Weight"),
         .help = QT_TRANSLATE_NOOP(
             "Declarations",
             "More has it picked more often than the others. At 0 it is only placed by hand."),
         .limits = weightLimits,
         .slider = {0, 5},
         .defaultValue = 1.0},
        "prefab.weight");
    addRow(labelOfField(*field), field);
    onEdit(field, [](PrefabRules& prefabRules, double weight) { prefabRules.weight = weight; });
    connect(&editor_, &PrefabRuleEditor::changed, field, [this, field] {
        const auto [weight, mixed] =
            editor_.common([](const ListedPrefab& entry) { return entry.prefabRules.weight; });
        field->setValue(weight);
        field->setStandIn(mixed ? PrefabRuleEditor::mixedText() : QString());
    });
}

void PlacingForm::addLimit(const Parameter& parameter, Limit limit, const Start& start,
                           const QString& unset) {
    auto* field = new ScrubField(parameter, "prefab." + toText(parameter.key));
    auto* isSet =
        new SharedCheckBox(field->accessibleName(), field->objectName() + ".set", field->toolTip());
    addRow(isSet, field);
    onEdit(field, [limit](PrefabRules& prefabRules, double value) {
        setPrefabLimit(prefabRules, limit, value);
    });
    connect(isSet, &QCheckBox::clicked, this, [this, isSet, limit, start](bool set) {
        editor_.edit(isSet->text(), [&](PrefabRules& prefabRules, const ListedPrefab& entry) {
            setPrefabLimit(prefabRules, limit,
                           set ? std::optional((prefabRules.*limit).value_or(start(entry)))
                               : std::nullopt);
        });
    });
    connect(&editor_, &PrefabRuleEditor::changed, field, [this, field, isSet, limit, start, unset] {
        const auto [value, mixed] =
            editor_.common([&](const ListedPrefab& entry) { return entry.prefabRules.*limit; });
        field->setValue(value.value_or(editor_.common(start).first));
        field->setStandIn(mixed ? PrefabRuleEditor::mixedText() : value ? QString() : unset);
        isSet->display(editor_.common(
            [&](const ListedPrefab& entry) { return (entry.prefabRules.*limit).has_value(); }));
        if (limit == &PrefabRules::stretch) {
            const bool stretches = editor_.common([](const ListedPrefab& entry) {
                return entry.isAssembly;
            }) != std::pair(true, false);
            isSet->setEnabled(stretches);
            field->setEnabled(stretches);
            if (!stretches) {
                field->setStandIn(tr("Never stretched"));
            }
        }
    });
}

void PlacingForm::addFamily() {
    auto* field = new QLineEdit;
    field->setObjectName("prefab.family");
    field->setAccessibleName(tr("Family"));
    field->setAcceptDrops(false);
    field->setToolTip(plainTip(
        tr("Each formation keeps to one family. It is guessed from the colour of the texture until "
           "you type a word. A prefab of the family \"any\" may appear everywhere.")));
    addRow(labelOfField(*field), field);
    connect(field, &QLineEdit::editingFinished, this, [this, field] {
        if (field->isModified()) {
            field->setModified(false);
            editor_.edit(tr("Family"),
                         [family = field->text().trimmed().toStdString()](
                             PrefabRules& prefabRules, const ListedPrefab& /*entry*/) {
                             prefabRules.family = family;
                         });
        }
    });
    connect(&editor_, &PrefabRuleEditor::changed, field, [this, field] {
        const auto [family, mixed] =
            editor_.common([](const ListedPrefab& entry) { return entry.prefabRules.family; });
        const auto [guess, guessesDiffer] =
            editor_.common([](const ListedPrefab& entry) { return entry.family; });
        field->setPlaceholderText(mixed || guessesDiffer ? PrefabRuleEditor::mixedText()
                                  : guess.empty() || guess == anyFamily
                                      ? tr("Suits all")
                                      : tr("Guessed: %1").arg(toText(guess)));
        if (!field->isModified()) { // Results that arrive must not wipe what is being typed.
            field->setText(mixed ? QString() : toText(family));
        }
    });
}

void PlacingForm::addAxes() {
    ChoiceBox* up = makeAxisBox(
        "prefab.up", tr("Up"),
        tr("The axis of the mesh that points to the sky. A selected thumbnail shows the axes."));
    ChoiceBox* front = makeAxisBox(
        "prefab.front", tr("Front"),
        tr("The side that must face out of the cliff. The thumbnail marks it with an arrow."));
    front->insertItem(0, tr("Any side"));
    addRow(labelOfField(*up), up);
    addRow(labelOfField(*front), front);
    connect(up, &QComboBox::activated, this, [this](int index) {
        editor_.edit(tr("Up"), [&](PrefabRules& prefabRules, const ListedPrefab& /*entry*/) {
            prefabRules.up = static_cast<Axis>(index);
            if (prefabRules.front && areParallel(*prefabRules.front, prefabRules.up)) {
                prefabRules.front.reset();
            }
        });
    });
    connect(front, &QComboBox::activated, this, [this](int index) {
        editor_.edit(tr("Front"), [&](PrefabRules& prefabRules, const ListedPrefab& /*entry*/) {
            if (index == 0) {
                prefabRules.front.reset();
            } else if (!areParallel(static_cast<Axis>(index - 1), prefabRules.up)) {
                prefabRules.front = static_cast<Axis>(index - 1);
            }
        });
    });
    connect(&editor_, &PrefabRuleEditor::changed, this, [this, up, front] {
        const auto ups =
            editor_.common([](const ListedPrefab& entry) { return entry.prefabRules.up; });
        const auto [side, mixed] =
            editor_.common([](const ListedPrefab& entry) { return entry.prefabRules.front; });
        up->setCurrentIndex(ups.second ? -1 : static_cast<int>(ups.first));
        front->setCurrentIndex(mixed ? -1 : side ? static_cast<int>(*side) + 1 : 0);
        const auto& choices = dynamic_cast<QStandardItemModel&>(*front->model());
        for (int row = 1; row < choices.rowCount(); ++row) {
            choices.item(row)->setEnabled(ups.second ||
                                          !areParallel(static_cast<Axis>(row - 1), ups.first));
        }
    });
}

void PlacingForm::addRoles() {
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(tr("Role")));
    row->addStretch();
    const auto add = [&](bool Roles::*role, const char* key, const QString& label,
                         const QString& help) {
        auto* box = new SharedCheckBox(label, QString("prefab.") + key, plainTip(help));
        row->addWidget(box);
        connect(box, &QCheckBox::clicked, this, [this, role](bool given) {
            editor_.edit(tr("Role"), [&](PrefabRules& prefabRules, const ListedPrefab& /*entry*/) {
                prefabRules.roles.*role = given;
            });
        });
        connect(&editor_, &PrefabRuleEditor::changed, box, [this, box, role] {
            box->display(editor_.common(
                [&](const ListedPrefab& entry) { return entry.prefabRules.roles.*role; }));
        });
    };
    add(&Roles::face, "face", tr("Face"), tr("It may be one of the ordinary rocks of a cliff."));
    add(&Roles::mass, "mass", tr("Large mass"), tr("It may be one of the few large masses."));
    add(&Roles::rubble, "rubble", tr("Rubble"), tr("It may lie at the foot of a cliff."));
    grid_->addLayout(row, grid_->rowCount(), 0, 1, 2);
}

} // namespace scarp::ui
