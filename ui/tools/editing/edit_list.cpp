#include "ui/tools/editing/edit_list.h"

#include "ui/base/qt_text.h"
#include "ui/tools/editing/rock_marks.h"
#include "ui/widgets/controls.h"

#include <QListWidget>
#include <QPushButton>

namespace scarp::ui {
namespace {

Hash idOfRow(const QListWidgetItem& row) {
    return row.data(Qt::UserRole).toULongLong();
}

QString rowText(const ResolvedEdits::Entry& entry) {
    const auto& [edit, resolved] = entry;
    QString text = EditListTool::tr("%1: %2").arg(sentence(declaredText(kindName(edit->kind()))),
                                                  toText(prefabOf(*edit)));
    // A rock that waits for its prefab must not pass for one that is there.
    if (resolved.openConflict || resolved.conflicts.contains(EditConflict::MissingPrefab)) {
        const EditConflict conflict = resolved.openConflict.value_or(EditConflict::MissingPrefab);
        text += QChar::LineSeparator + sentence(declaredText(conflictText(conflict)));
    }
    return text;
}

} // namespace

EditListTool::EditListTool(const Context& context, const ResolvedEdits& resolvedEdits)
    : SelectTool({"editListTool", tr("List &Hand Edits"), "list", Qt::Key_O,
                  tr("Every rock that you placed, changed, pinned or deleted.")},
                 GizmoMode::Move, context),
      editor_(context.editor), resolvedEdits_(resolvedEdits), list_(new QListWidget),
      note_(wrappedLabel()), keep_(new QPushButton(tr("Keep"))),
      drop_(new QPushButton(tr("Drop"))) {
    list_->setObjectName("editList");
    list_->setAccessibleName(tr("Hand edits"));
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setFixedHeight(11 * list_->fontMetrics().height());
    list_->setLayoutMode(QListView::Batched);
    keep_->setObjectName("keepEdits");
    keep_->setToolTip(plainTip(tr("Accepts the chosen edits as they now are.")));
    drop_->setObjectName("dropEdits");
    drop_->setToolTip(plainTip(tr("Forgets the chosen edits, and has generated rocks come back.")));

    connect(list_, &QListWidget::itemSelectionChanged, this, [this] { editor_.select(chosen()); });
    const auto fly = [this](const QListWidgetItem* row) {
        if (row != nullptr) {
            emit flightWanted(resolvedEdits_.entries().at(list_->row(row)).resolved.box);
        }
    };
    connect(list_, &QListWidget::itemClicked, this, fly);
    connect(list_, &QListWidget::itemActivated, this, fly);
    connect(keep_, &QPushButton::clicked, this, [this] { decide(true); });
    connect(drop_, &QPushButton::clicked, this, [this] { decide(false); });
    connect(&resolvedEdits, &ResolvedEdits::changed, this, &EditListTool::refill);
    connect(&editor_, &RockEditor::changed, this, &EditListTool::followSelection);
    refill();
}

QWidget* EditListTool::makeOptions() {
    auto* options = new QWidget;
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(keep_);
    buttons->addWidget(drop_);
    QVBoxLayout* column = flushColumn(options);
    column->setSpacing(5);
    column->addWidget(note_);
    column->addWidget(list_);
    column->addLayout(buttons);
    return options;
}

void EditListTool::review() {
    if (!resolvedEdits_.entries().empty()) {
        const ResolvedEdits::Entry& first = resolvedEdits_.entries().front();
        editor_.select({first.edit->id});
        list_->scrollToTop();
        emit flightWanted(first.resolved.box);
    }
}

void EditListTool::refill() {
    const auto& entries = resolvedEdits_.entries();
    const std::array icons{theme::icon("place"), theme::icon("pin"), theme::icon("move"),
                           theme::icon("remove")};
    const QIcon warning = theme::icon("warning", theme::error);
    {
        // Rows are reused, so that the list stays scrolled to where it was.
        const QSignalBlocker quiet(list_);
        while (list_->count() > std::ssize(entries)) {
            delete list_->takeItem(list_->count() - 1);
        }
        for (int index = 0; index < std::ssize(entries); ++index) {
            const auto& [edit, resolved] = entries[index];
            auto* row = index < list_->count() ? list_->item(index) : new QListWidgetItem(list_);
            row->setText(rowText(entries[index]));
            row->setIcon(resolved.openConflict ? warning
                                               : icons.at(static_cast<std::size_t>(edit->kind())));
            row->setData(Qt::UserRole, QVariant::fromValue<qulonglong>(edit->id));
        }
    }
    note_->setText(entries.empty() ? tr("No rock has been placed or edited by hand yet.")
                                   : tr("Edits: %1. Conflicts: %2.")
                                         .arg(countText(entries.size()),
                                              countText(resolvedEdits_.conflicting())));
    followSelection();
    refresh();
}

void EditListTool::followSelection() {
    if (chosen() != editor_.selection()) {
        QItemSelection rows;
        for (int index = 0; index < list_->count(); ++index) {
            if (editor_.selection().contains(idOfRow(*list_->item(index)))) {
                const QModelIndex row = list_->model()->index(index, 0);
                const bool continues = !rows.isEmpty() && rows.back().bottom() == index - 1;
                rows.append({continues ? QModelIndex(rows.takeLast().topLeft()) : row, row});
            }
        }
        const QSignalBlocker quiet(list_);
        list_->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    }
    refreshButtons();
}

void EditListTool::refreshButtons() {
    const RockEditor::Ids ids = chosen();
    drop_->setEnabled(!ids.empty());
    keep_->setEnabled(
        std::ranges::any_of(resolvedEdits_.entries(), [&](const ResolvedEdits::Entry& entry) {
            return entry.resolved.openConflict && ids.contains(entry.edit->id);
        }));
}

RockEditor::Ids EditListTool::chosen() const {
    RockEditor::Ids ids;
    for (const QListWidgetItem* row : list_->selectedItems()) {
        ids.insert(idOfRow(*row));
    }
    return ids;
}

void EditListTool::decide(bool keeps) {
    const RockEditor::Ids ids = chosen();
    const auto next =
        std::ranges::find_if(resolvedEdits_.entries(), [&](const ResolvedEdits::Entry& entry) {
            return entry.resolved.openConflict && !ids.contains(entry.edit->id);
        });
    const auto following =
        next != resolvedEdits_.entries().end() ? std::optional(*next) : std::nullopt;
    const bool done = editor_.edit(
        keeps ? tr("Keep Edits") : tr("Drop Edits"), [&](EditWriter& writer, Project& project) {
            for (const Hash id : ids) {
                keeps ? writer.keep(id) : project.edits.drop(id);
            }
            return following ? RockEditor::Ids{following->edit->id} : RockEditor::Ids();
        });
    if (done && following) {
        emit flightWanted(following->resolved.box);
    }
}

// Boxes show the edits that have no rock to tint, or one that may be out of sight.
void EditListTool::addMarks(ToolMarks& marks) const {
    for (const auto& [edit, resolved] : resolvedEdits_.entries()) {
        if (editor_.selection().contains(edit->id)) {
            const auto [red, green, blue, alpha] = chosenRockColour;
            marks.boxes.push_back({resolved.box.oriented(), {red, green, blue}});
        } else if (resolved.openConflict || !resolved.rock) {
            marks.boxes.push_back({resolved.box.oriented(),
                                   resolved.openConflict ? conflictColour : clearedPlaceColour});
        }
    }
}

} // namespace scarp::ui
