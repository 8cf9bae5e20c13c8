#pragma once

#include "ui/tools/editing/resolved_edits.h"
#include "ui/tools/editing/rock_commands.h"
#include "ui/tools/editing/select_menu.h"
#include "ui/widgets/file_picker.h"

namespace scarp::ui {

class NoticeBar;
class PlaceTool;
class Tool;
class ViewPanel;

/// Gives a viewport the tools for hand edits and hero rocks. As a widget it holds their notices,
/// and takes no room while there are none.
class Editing : public QWidget {
    Q_OBJECT

public:
    Editing(Document& document, StageFocus& focus, const LiveResult& result, ViewPanel& view,
            FilePicker& picker);

    /// For the selected rocks.
    const QList<QAction*>& rockActions() const { return commands_.actions(); }
    QMenu* selectMenu() const { return selectMenu_; }
    QAction* importAction() const { return import_; }

    /// The one that hero rocks are placed with.
    void choosePrefab(const QString& name);

    /// Takes up the tool that places it.
    void place(const QString& prefab);

    /// Lays out the copy that is nearest to the middle of the view, or else a new one there.
    void editAssembly(const QString& name);

    /// As hero rocks, from a placement JSON in any engine's frame.
    void importRocks(const Path& file);

    const RockEditor& editor() const { return editor_; }
    bool isBusy() const { return resolvedEdits_.isBusy() || reading_.isBusy(); }

signals:
    void succeeded(const QString& message);
    void failed(const QString& reason);

private:
    void makeTools();
    void flyTo(const RockBox& place);
    void refreshConflicts();

    ViewPanel& view_;
    RockEditor editor_;
    ResolvedEdits resolvedEdits_;
    AssemblyEditBar* assemblies_;
    RockCommands commands_;
    SelectMenu* selectMenu_;
    NoticeBar* conflicts_;
    QAction* import_;
    PlaceTool* place_ = nullptr;
    Tool* move_ = nullptr;
    JobQueue reading_;
};

} // namespace scarp::ui
