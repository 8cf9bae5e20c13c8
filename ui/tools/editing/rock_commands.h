#pragma once

#include "ui/tools/editing/assembly_edit_bar.h"

#include <QAction>

class QKeyEvent;
class QMenu;

namespace scarp::ui {

/// What can be done to the selected rocks. Their keys work in the viewport, with a rock tool.
class RockCommands : public QObject {
    Q_OBJECT

public:
    RockCommands(RockEditor& editor, AssemblyEditBar& assemblies, QWidget* window);

    /// In the order of a menu, separators included.
    const QList<QAction*>& actions() const { return actions_; }

    /// The enabled one whose shortcut this is, or null.
    QAction* actionFor(const QKeyEvent& event) const;

    void swapPrefab(const std::string& name);

signals:
    void frameWanted();
    void areaRerollWanted();

private:
    QAction* add(const QString& name, const QString& text, const QString& icon,
                 const QKeySequence& keys, const std::function<void()>& work);
    void addSeparator();
    void fillSwapMenu(QMenu& menu);
    void selectFormations();

    /// Adds the rocks whose `key` is that of a selected one.
    template <class Key>
    void selectAlike(Key Placement::*key);
    void reroll();
    void duplicate();
    void pin();
    void revert();
    void remove();
    void refresh();

    RockEditor& editor_;
    AssemblyEditBar& assemblies_;
    QList<QAction*> actions_;
    QAction* formation_ = nullptr;
    QAction* pin_ = nullptr;
    QAction* revert_ = nullptr;
    QAction* takeApart_ = nullptr;
    Hash rolls_ = 0;
};

} // namespace scarp::ui
