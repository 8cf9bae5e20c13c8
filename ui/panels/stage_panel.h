#pragma once

#include "ui/document/live_result.h"

#include <QWidget>

class QMenu;

namespace scarp::ui {

class NoticeBar;
class StageList;

/// The recipe's stages, and the commands that change the list.
class StagePanel : public QWidget {
    Q_OBJECT

public:
    StagePanel(Document& document, StageFocus& focus, const LiveResult& result);

    /// For the menu bar; also the list's context menu.
    QMenu* menu() const { return menu_; }

private:
    void makeCommands();
    void refresh();

    /// Says why, and returns false, if `change` is refused.
    bool editRecipe(const QString& name, const std::function<void(Recipe&)>& change);

    void add(const StageType& type);
    void duplicate(std::size_t index);
    void remove(std::size_t index);
    void reorder(std::size_t from, std::size_t to);
    void toggleBypass(std::size_t index);
    void stepDisplay(int direction);
    const std::vector<Stage>& stages() const { return document_.layer().recipe.stages; }

    Document& document_;
    StageFocus& focus_;
    const LiveResult& result_;
    StageList* list_;
    NoticeBar* refusal_;
    QMenu* menu_;
    QMenu* addMenu_ = nullptr;
    QAction* duplicate_ = nullptr;
    QAction* remove_ = nullptr;
};

} // namespace scarp::ui
