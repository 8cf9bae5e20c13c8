#pragma once

#include "ui/tools/editing/rock_editor.h"

#include <QMenu>

namespace scarp::ui {

/// Selects all the rocks of one prefab or one layer.
class SelectMenu : public QMenu {
    Q_OBJECT

public:
    SelectMenu(RockEditor& editor, QWidget* parent);

signals:
    void aboutToSelect();

private:
    void fill(QMenu& menu, const std::function<int(const Placement&)>& keyOf,
              const std::function<std::string(int)>& nameOf);

    RockEditor& editor_;
};

} // namespace scarp::ui
