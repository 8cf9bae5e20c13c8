#pragma once

#include "ui/panels/library/prefab_grid.h"

namespace scarp::ui {

/// Reads and changes the rules of whichever prefabs are selected.
class PrefabRuleEditor : public QObject {
    Q_OBJECT

public:
    using Entry = LibraryModel::Entry;
    using Change = std::function<void(PrefabRules& prefabRules, const Entry& entry)>;

    PrefabRuleEditor(Document& document, const LibraryModel& model, const PrefabGrid& grid);

    /// What a field shows when the selected prefabs disagree.
    static QString mixedText() { return tr("Mixed"); }

    std::vector<const Entry*> selected() const { return grid_.selected(); }

    /// What `read` gives for the first selected entry, and whether the others differ.
    template <class Read>
    auto common(const Read& read) const {
        const auto entries = selected();
        const auto first = entries.empty() ? read(Entry{}) : read(*entries.front());
        return std::pair(first, std::ranges::any_of(entries, [&](const Entry* entry) {
                             return read(*entry) != first;
                         }));
    }

    /// One undo step for them all. Each value of a drag starts from the rules before the drag.
    void edit(const QString& name, const Change& change, EditPhase phase = EditPhase::Done);

signals:
    /// The selection or its rules.
    void changed();

private:
    Document& document_;
    const LibraryModel& model_;
    const PrefabGrid& grid_;
    std::optional<LibrarySettings> beforeDrag_;
};

} // namespace scarp::ui
