#include "ui/tools/editing/reroll_row.h"

#include "core/placement/edits/resolved_edit.h"
#include "ui/base/qt_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/project_fields.h"

#include <QRandomGenerator>

namespace scarp::ui {

RerollRow::RerollRow(RockEditor& editor) : editor_(editor), seed_(makeSeedField("areaSeed")) {
    setObjectName("rerollRow");
    seed_->setAccessibleName(tr("Area seed"));
    seed_->setToolTip(plainTip(tr("The seed of this rerolled area alone.")));
    QToolButton* again = iconButton("dice", tr("Try another seed"), "rerollAreaAgain");
    QToolButton* remove =
        iconButton("remove", tr("Give the area the layer's seed again"), "removeReroll");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(plainLabel(seed_->accessibleName()));
    row->addWidget(seed_, 1);
    row->addWidget(again);
    row->addWidget(remove);
    const auto setSeed = [this](const Value& value, EditPhase phase) {
        changeShown(
            tr("Area Seed"),
            [&](std::vector<Reroll>& rerolls, std::size_t index) {
                rerolls[index].seed = std::get<int>(value);
            },
            phase);
    };
    connect(seed_, &ScrubField::edited, this, setSeed);
    connect(again, &QToolButton::clicked, this, [this, setSeed] {
        constexpr int seeds = 10000;
        setSeed((std::get<int>(seed_->value()) % seeds +
                 QRandomGenerator::global()->bounded(1, seeds)) %
                    seeds,
                EditPhase::Done);
    });
    connect(remove, &QToolButton::clicked, this, [this] {
        changeShown(tr("Remove Reroll"), [this](std::vector<Reroll>& rerolls, std::size_t index) {
            rerolls.erase(rerolls.begin() + static_cast<std::ptrdiff_t>(index));
            shown_.reset();
        });
    });
    connect(&editor, &RockEditor::changed, this, &RerollRow::refresh);
    connect(&editor.document(), &Document::changed, this, &RerollRow::refresh);
    connect(&editor.document(), &Document::replaced, this, [this] { shown_.reset(); });
    hide();
}

void RerollRow::rerollSelected() {
    if (editor_.selected().empty()) {
        return;
    }
    if (std::ranges::all_of(editor_.selected(), [&](const Placement& rock) {
            return editor_.shownResult().dressing.isLocked(rock);
        })) {
        emit editor_.failed(tr("Locked rocks cannot be rerolled. Unlock them first."));
        return;
    }
    const Reroll reroll =
        rerollOf(editor_.selected(), editor_.library(), editor_.scene().terrain->datumPlace(),
                 editor_.project().rerolls);
    editor_.select({});
    shown_ = editor_.project().rerolls.size();
    editor_.document().edit(tr("Reroll Area"),
                            [&](Project& project) { project.rerolls.push_back(reroll); });
}

void RerollRow::changeShown(const QString& name,
                            const std::function<void(std::vector<Reroll>&, std::size_t)>& change,
                            EditPhase phase) {
    if (const auto index = shown_) {
        editor_.document().edit(
            name, [&](Project& project) { change(project.rerolls, *index); }, phase);
    }
}

void RerollRow::refresh() {
    const std::vector<Reroll>& rerolls = editor_.project().rerolls;
    if (const std::vector<Placement>& rocks = editor_.selected(); !rocks.empty()) {
        const auto& index = editor_.scene().rerolls;
        const bool isCurrent =
            index && editor_.shownResult().source.project.rerolls.size() == rerolls.size();
        shown_ = isCurrent ? index->find(boxOf(editor_.library(), rocks.front()).centre,
                                         rocks.front().layer)
                           : std::nullopt;
    }
    if (shown_ >= rerolls.size()) {
        shown_.reset();
    }
    if (shown_) {
        seed_->setValue(rerolls[*shown_].seed);
    }
    setVisible(shown_.has_value());
}

} // namespace scarp::ui
