#pragma once

#include "core/placement/edits/edit_writer.h"
#include "core/placement/edits/reseating.h"
#include "core/placement/rocks.h"
#include "ui/document/live_result.h"

#include <set>

namespace scarp::ui {

/// The rocks as the artist's tools see them, and which of them are selected. They show an edit at
/// once, while its real result is still on the way.
class RockEditor : public QObject {
    Q_OBJECT

public:
    using Ids = std::set<Hash>;

    RockEditor(Document& document, StageFocus& focus, const LiveResult& result);

    Document& document() const { return document_; }
    const Project& project() const { return document_.project(); }
    const Layer& layer() const { return document_.layer(); }
    const ShownResult& shownResult() const { return result_.shownResult(); }

    /// The four that follow need this.
    bool isReady() const { return rocks_ != nullptr; }
    const Scene& scene() const { return shownResult().scene; }
    const Library& library() const { return *scene().library; }

    /// Sorted by id.
    const Shared<Placement>& rocks() const { return rocks_; }
    const IndexedRocks& indexedRocks() const { return *indexedRocks_; }

    /// Why it is not ready, or empty.
    QString obstacle() const;

    /// Displays the last stage, which is the one whose rocks can be edited.
    void displayRocks();

    /// Those of the selection that are there now.
    const std::vector<Placement>& selected() const { return selected_; }
    const Ids& selection() const { return selection_; }
    void select(Ids ids);

    /// All the rocks for which it holds, unless they are too many, which failed() announces.
    void selectWhere(const std::function<bool(const Placement&)>& isWanted);

    /// One undo step. `change` returns the new selection. A refusal is announced by failed(), and
    /// changes nothing.
    bool edit(const QString& name, const std::function<Ids(EditWriter&, Project&)>& change,
              EditPhase phase = EditPhase::Done);

    /// One undo step that gives each selected rock a new place or shape.
    void changeSelected(const QString& name,
                        const std::function<Placement(const Placement&)>& change);

    /// One undo step that puts another prefab in the place of each selected rock.
    void
    replaceSelected(const QString& name,
                    const std::function<Placement(const Reseater&, const Placement&)>& replace);

signals:
    /// The rocks or the selection may differ.
    void changed();
    void failed(const QString& reason);

private:
    bool isBypassed() const;

    void refuseChangesToLockedRocks(const HandEdits& edits) const;
    Shared<Placement> patchedRocks() const;
    void refresh();
    void gatherSelected();

    Document& document_;
    StageFocus& focus_;
    const LiveResult& result_;
    HandEdits shownEdits_; ///< Those that rocks_ show.
    Shared<Placement> rocks_;
    std::optional<IndexedRocks> indexedRocks_;
    Ids selection_;
    std::vector<Placement> selected_;
};

/// `rocks` less those in `removed`, with `others` added or in place of their namesakes.
Shared<Placement> withRocksChanged(const std::vector<Placement>& rocks,
                                   std::vector<Placement> others, RockEditor::Ids removed = {});

} // namespace scarp::ui
