#pragma once

#include "ui/panels/library/library_model.h"

#include <QListView>

namespace scarp::ui {

/// The library as tiles: each prefab's thumbnail, name and count.
class PrefabGrid : public QListView {
    Q_OBJECT

public:
    explicit PrefabGrid(LibraryModel& model);

    /// In the library's order.
    std::vector<const LibraryModel::Entry*> selected() const;
    std::set<std::string> selectedNames() const;

    /// The one last clicked, if it is selected; else the first that is; else null.
    const LibraryModel::Entry* current() const;

    void select(const std::set<std::string>& names);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void keepSelectionAcrossResets();

    LibraryModel& model_;
    std::set<std::string> namesBefore_;
    std::set<std::string> selectedBefore_;
};

} // namespace scarp::ui
