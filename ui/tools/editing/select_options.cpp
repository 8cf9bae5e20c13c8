#include "ui/tools/editing/select_options.h"

#include "core/placement/edits/resolved_edit.h"
#include "ui/base/qt_text.h"
#include "ui/tools/editing/prefab_box.h"
#include "ui/tools/editing/reroll_row.h"
#include "ui/tools/editing/transform_fields.h"
#include "ui/widgets/scrub_field.h"

#include <QCheckBox>
#include <QMenu>

namespace scarp::ui {
namespace {

ScrubField* snapField(const char* key, const char* unit, Range limits, Range slider, double usual) {
    auto* field = new ScrubField(
        {.key = key,
         .label = QT_TRANSLATE_NOOP("Declarations", "Snap step"),
         .help = QT_TRANSLATE_NOOP("Declarations", "A snapped drag goes in steps of this."),
         .unit = unit,
         .limits = limits,
         .slider = slider,
         .defaultValue = usual},
        QString("snap.") + key);
    field->setBarShown(false);
    return field;
}

} // namespace

SelectOptions::SelectOptions(RockEditor& editor, RockCommands& commands, QMenu* selectMenu)
    : editor_(editor), summary_(new ElidedLabel), prefab_(new PrefabBox(editor, "selectedPrefab")),
      ownAxes_(new QCheckBox(tr("Use the rock's own axes"))), snap_(new QCheckBox(tr("Snap"))),
      steps_{snapField("move", "m", {0.001, 1000}, {0.1, 10}, SnapSteps().metres),
             snapField("rotate", "degrees", {0.1, 180}, {1, 90}, SnapSteps().degrees),
             snapField("scale", "percent", {0.1, 100}, {1, 50}, SnapSteps().percent)} {
    summary_->setObjectName("selection");
    prefab_->setToolTip(plainTip(tr("Swaps the prefab of the selected rocks.")));
    ownAxes_->setObjectName("ownAxes");
    snap_->setObjectName("snap");
    snap_->setToolTip(plainTip(tr("Holding Ctrl during a drag does the opposite.")));
    // The keys for rocks need the focus to stay in the viewport.
    ownAxes_->setFocusPolicy(Qt::TabFocus);
    snap_->setFocusPolicy(Qt::TabFocus);
    prefab_->setFocusPolicy(Qt::TabFocus);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(0);
    for (QAction* action : commands.actions()) {
        if (!action->shortcut().isEmpty()) {
            buttons->addWidget(actionButton(action));
        }
    }
    auto* snapping = new QHBoxLayout;
    snapping->addWidget(snap_, 1);
    for (ScrubField* field : steps_) {
        snapping->addWidget(field, 1);
    }
    QVBoxLayout* column = flushColumn(this);
    column->setSpacing(5);
    auto* select = new QToolButton;
    select->setText(tr("Select"));
    select->setMenu(selectMenu);
    select->setPopupMode(QToolButton::InstantPopup);
    select->setFocusPolicy(Qt::TabFocus);
    auto* heading = new QHBoxLayout;
    heading->addWidget(summary_, 1);
    heading->addWidget(select);
    column->addLayout(heading);
    column->addWidget(prefab_);
    column->addLayout(buttons);
    auto* rerolls = new RerollRow(editor);
    connect(&commands, &RockCommands::areaRerollWanted, rerolls, &RerollRow::rerollSelected);
    column->addWidget(rerolls);
    column->addWidget(new TransformFields(editor));
    column->addLayout(snapping);
    column->addWidget(ownAxes_);

    connect(ownAxes_, &QCheckBox::toggled, this, &SelectOptions::axesChanged);
    connect(prefab_, &QComboBox::textActivated, &commands,
            [&commands](const QString& name) { commands.swapPrefab(name.toStdString()); });
    connect(&editor, &RockEditor::changed, this, &SelectOptions::refresh);
    refresh();
}

void SelectOptions::setMode(GizmoMode mode) {
    for (std::size_t index = 0; index < steps_.size(); ++index) {
        steps_[index]->setVisible(index == static_cast<std::size_t>(mode));
    }
    ownAxes_->setVisible(mode != GizmoMode::Scale);
}

bool SelectOptions::usesOwnAxes() const {
    return ownAxes_->isChecked();
}

bool SelectOptions::snaps() const {
    return snap_->isChecked();
}

SnapSteps SelectOptions::steps() const {
    const auto step = [this](int index) {
        return static_cast<float>(std::get<double>(steps_[index]->value()));
    };
    return {step(0), step(1), step(2)};
}

QString SelectOptions::summary() const {
    const std::vector<Placement>& rocks = editor_.selected();
    if (rocks.size() != 1) {
        return rocks.empty() ? tr("No rock selected") : tr("%1 rocks").arg(countText(rocks.size()));
    }
    const HandEdit* edit = editor_.project().edits.find(rocks.front().id);
    const QString kind =
        edit != nullptr ? sentence(declaredText(kindName(edit->kind()))) : tr("Generated rock");
    return tr("%1, %2 m long")
        .arg(kind, numberText(boxOf(editor_.library(), rocks.front()).size.maxCoeff(), 3));
}

void SelectOptions::refresh() {
    const std::vector<Placement>& rocks = editor_.selected();
    const bool areAlike = !rocks.empty() && std::ranges::all_of(rocks, [&](const Placement& rock) {
        return rock.prefab == rocks.front().prefab;
    });
    summary_->setText(summary());
    prefab_->setEnabled(!rocks.empty());
    prefab_->setCurrentIndex(areAlike ? rocks.front().prefab : -1);
}

} // namespace scarp::ui
