#pragma once

#include "ui/dialogs/export/export_commands.h"
#include "ui/dialogs/import/engine_changes_command.h"
#include "ui/document/preset_library.h"
#include "ui/project_commands.h"
#include "ui/source_commands.h"
#include "ui/tools/locking/lock_commands.h"

#include <QMainWindow>

class QSplitter;
class QVBoxLayout;
class QStackedWidget;

namespace scarp::ui {

class Editing;
class LayerPanel;
class LibraryPanel;
class NoticeBar;
class PresetGallery;
class ToolOptions;

/// Lays the panels out round one document.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `userFolder` holds the user's settings, presets and autosaves.
    MainWindow(Project project, const Path& userFolder);
    ~MainWindow() override;

    Document& document() { return document_; }
    const LiveResult& result() const { return result_; }

    /// A project, a preset, a rock library, an engine's changes or a terrain.
    void openFile(const Path& file);

    /// Offers any work that a killed window left, and else opens `file` unless it is empty.
    void start(const Path& file);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makePanels();
    void makeLayerPanels();
    void makeMenus(QMenu* stageMenu, QMenu* viewMenu, QMenu* toolMenu);
    void makeToolBar();
    void makeStatusBar();
    void showStages(bool shown);
    void choosePage();
    void restoreLayout();
    void saveLayout();
    void refreshTitle();
    void refreshProblem();

    UserSettings settings_;
    PresetLibrary presets_{settings_};
    Document document_;
    Autosave autosave_{document_, settings_};
    StageFocus focus_{document_};
    LiveResult result_{document_, focus_};
    FilePicker picker_{this};

    ProjectCommands projects_{document_, result_, presets_, picker_, this};
    SourceCommands sources_{document_, projects_, picker_, this};
    ExportCommands exports_{document_, result_, settings_, this};

    EngineChangesCommand engineChanges_{document_, picker_, this};
    LockCommands locks_{document_, result_, picker_};

    NoticeBar* problem_; ///< Why there is no result.
    NoticeBar* failure_; ///< Why the last command did not work.
    SourcePanel* sourcePanel_ = nullptr;
    Editing* editing_ = nullptr;
    LibraryPanel* library_ = nullptr;
    PresetGallery* gallery_ = nullptr;
    LayerPanel* layers_ = nullptr;
    QVBoxLayout* overStages_ = nullptr; ///< The layers are in one of these two.
    QVBoxLayout* overPages_ = nullptr;
    QSplitter* columns_ = nullptr; ///< The stage list, the settings, the viewport and the library.
    QSplitter* middle_ = nullptr;  ///< The pages above the source panel.
    QStackedWidget* pages_ =
        nullptr; ///< The simple panel, a stage's parameters, or a layer's place.
    ToolOptions* toolOptions_ = nullptr; ///< Holds the pages too.
    QAction* presetBar_ = nullptr;
    QAction* showStages_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    bool mayClose_ = false;
    bool closeAfterExport_ = false;
};

} // namespace scarp::ui
