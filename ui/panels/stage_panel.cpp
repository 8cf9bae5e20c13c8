#include "ui/panels/stage_panel.h"

#include "core/base/error.h"
#include "core/level/scene_edits.h"
#include "core/stages/registry.h"
#include "ui/base/failure.h"
#include "ui/base/make_action.h"
#include "ui/base/qt_text.h"
#include "ui/document/recipe_edits.h"
#include "ui/panels/stage_list.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice_bar.h"

#include <QBoxLayout>
#include <QMenu>

namespace scarp::ui {
namespace {

QString durationText(double milliseconds) {
    if (milliseconds >= 999.5) {
        return StagePanel::tr("%1 s").arg(numberText(milliseconds / 1000, 2));
    }
    return StagePanel::tr("%1 ms").arg(milliseconds < 1 ? "<1"
                                                        : QString::number(qRound(milliseconds)));
}

StageRow rowOf(const Stage& stage, const std::optional<StageFigures>& figures) {
    StageRow row;
    row.label = stageLabel(stage);
    row.help = declaredText(stage.type->help);
    row.bypassed = stage.bypassed;
    if (stage.bypassed) {
        row.figures = StagePanel::tr("bypassed");
    } else if (figures) {
        row.warning = warningsText(figures->warnings);
        if (figures->ran) {
            row.figures = QString("%1 %2 · %3")
                              .arg(countText(figures->items), declaredText(stage.type->itemName),
                                   durationText(figures->milliseconds));
        } else if (!row.warning.isEmpty()) {
            row.figures = StagePanel::tr("no input");
        }
    }
    return row;
}

} // namespace

StagePanel::StagePanel(Document& document, StageFocus& focus, const LiveResult& result)
    : document_(document), focus_(focus), result_(result),
      list_(new StageList([this](int from, int to) {
          Recipe trial = document_.layer().recipe;
          return failureOf([&] { moveStage(trial, from, to); }).isEmpty();
      })),
      refusal_(new NoticeBar("stageRefusal")), menu_(new QMenu(tr("&Stage"), this)) {
    makeCommands();

    QToolButton* addButton = iconButton("add", tr("Add a stage"), "addStage");
    addButton->setMenu(addMenu_);
    addButton->setPopupMode(QToolButton::InstantPopup);
    QHBoxLayout* header = headerRow(headingLabel(tr("Stages")));
    header->addWidget(addButton);
    header->addWidget(actionButton(duplicate_));
    header->addWidget(actionButton(remove_));
    QVBoxLayout* column = flushColumn(this);
    column->addLayout(header);
    column->addWidget(list_, 1);
    column->addWidget(refusal_);

    list_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(list_, &QWidget::customContextMenuRequested, this,
            [this](const QPoint& point) { menu_->popup(list_->mapToGlobal(point)); });
    connect(list_, &StageList::currentRowChanged, this, [this](int row) {
        if (row >= 0) {
            focus_.select(row);
        }
    });
    connect(list_, &StageList::displayAsked, &focus, &StageFocus::display);
    connect(list_, &StageList::bypassAsked, this, &StagePanel::toggleBypass);
    connect(list_, &StageList::moveAsked, this, &StagePanel::reorder);
    connect(&document, &Document::changed, refusal_, &NoticeBar::clear);
    connect(&focus, &StageFocus::selectionChanged, refusal_, &NoticeBar::clear);
    connect(&result, &LiveResult::changed, this, &StagePanel::refresh);
    connect(&focus, &StageFocus::selectionChanged, this, &StagePanel::refresh);
    refresh();
}

void StagePanel::makeCommands() {
    addMenu_ = menu_->addMenu(theme::icon("add"), tr("&Add"));
    addMenu_->setToolTipsVisible(true);
    for (const StageType& type : stageTypes()) {
        QAction* action = makeAction(this, "add." + toText(type.id), declaredText(type.label), {},
                                     {}, [this, &type] { add(type); });
        action->setToolTip(plainTip(declaredText(type.help)));
        addMenu_->addAction(action);
    }
    const auto command = [this](const char* name, const QString& text, const char* icon,
                                const QKeySequence& keys,
                                const std::function<void(std::size_t)>& work) {
        QAction* action = makeAction(this, name, text, theme::icon(icon), keys, [this, work] {
            if (const auto selected = focus_.selected()) {
                work(*selected);
            }
        });
        menu_->addAction(action);
        return action;
    };
    duplicate_ = command("duplicateStage", tr("D&uplicate"), "duplicate", Qt::CTRL | Qt::Key_D,
                         [this](std::size_t index) { duplicate(index); });
    remove_ = command("removeStage", tr("&Remove"), "remove", QKeySequence::Delete,
                      [this](std::size_t index) { remove(index); });
    // Delete belongs to whichever list has the focus.
    remove_->setShortcutContext(Qt::WidgetShortcut);
    list_->addAction(remove_);
    command("moveStageUp", tr("Move U&p"), "up", Qt::ALT | Qt::Key_Up,
            [this](std::size_t index) { reorder(index, index > 0 ? index - 1 : 0); });
    command(
        "moveStageDown", tr("Move Do&wn"), "down", Qt::ALT | Qt::Key_Down,
        [this](std::size_t index) { reorder(index, std::min(index + 1, stages().size() - 1)); });
    menu_->addSeparator();
    command("bypassStage", tr("&Bypass"), "bypass", Qt::Key_B,
            [this](std::size_t index) { toggleBypass(index); });
    command("displayStage", tr("&Display"), "display", Qt::Key_R,
            [this](std::size_t index) { focus_.display(index); });
    command("displayPrevious", tr("Display Pre&vious"), "previous", Qt::Key_PageUp,
            [this](std::size_t /*index*/) { stepDisplay(-1); });
    command("displayNext", tr("Display &Next"), "next", Qt::Key_PageDown,
            [this](std::size_t /*index*/) { stepDisplay(1); });
}

void StagePanel::refresh() {
    std::vector<StageRow> rows;
    for (const Stage& stage : stages()) {
        StageRow row = rowOf(stage, result_.figures(stage.id));
        row.outOfDate = !stage.bypassed && rows.size() >= result_.currentStages();
        row.displayed = focus_.tint() == GroundTint::None && focus_.displayed() == rows.size();
        row.diagram = "stage_" + toText(stage.type->id);
        rows.push_back(row);
    }
    list_->setRows(rows);
    const auto selected = focus_.selected();
    if (selected && list_->currentRow() != static_cast<int>(*selected)) {
        const QSignalBlocker quiet(list_);
        list_->setCurrentRow(static_cast<int>(*selected));
    }
    duplicate_->setEnabled(selected.has_value());
    remove_->setEnabled(selected.has_value());
}

bool StagePanel::editRecipe(const QString& name, const std::function<void(Recipe&)>& change) {
    const auto edit = [&](Project& project) {
        Recipe& recipe = project.layers[document_.layerIndex()].recipe;
        change(recipe);
        if (!project.edits.empty() && !editsStageOf(recipe)) {
            throw Error(tr("the hand edits need their stage; bypass it instead").toStdString());
        }
    };
    const QString reason = failureOf([&] { document_.edit(name, edit); });
    if (!reason.isEmpty()) {
        refusal_->report(tr("That cannot work: %1.").arg(reason));
    }
    return reason.isEmpty();
}

void StagePanel::add(const StageType& type) {
    std::size_t index = focus_.selected().value_or(0);
    if (editRecipe(tr("Add %1").arg(declaredText(type.label)),
                   [&](Recipe& recipe) { index = addStage(recipe, type, index); })) {
        focus_.select(index);
    }
}

void StagePanel::duplicate(std::size_t index) {
    if (editRecipe(tr("Duplicate %1").arg(stageLabel(stages()[index])),
                   [&](Recipe& recipe) { duplicateStage(recipe, index); })) {
        focus_.select(index + 1);
    }
}

void StagePanel::remove(std::size_t index) {
    editRecipe(tr("Remove %1").arg(stageLabel(stages()[index])),
               [&](Recipe& recipe) { removeStage(recipe, index); });
}

void StagePanel::reorder(std::size_t from, std::size_t to) {
    if (editRecipe(tr("Move %1").arg(stageLabel(stages()[from])),
                   [&](Recipe& recipe) { moveStage(recipe, from, to); })) {
        focus_.select(to);
    }
}

void StagePanel::toggleBypass(std::size_t index) {
    const bool bypassed = stages()[index].bypassed;
    editRecipe((bypassed ? tr("Turn On %1") : tr("Bypass %1")).arg(stageLabel(stages()[index])),
               [&](Recipe& recipe) { recipe.stages[index].bypassed = !bypassed; });
}

void StagePanel::stepDisplay(int direction) {
    const auto from = static_cast<int>(focus_.displayed().value_or(0));
    for (int index = from + direction; index >= 0 && index < std::ssize(stages());
         index += direction) {
        if (!stages()[index].bypassed) {
            focus_.display(index);
            focus_.select(index);
            return;
        }
    }
}

} // namespace scarp::ui
