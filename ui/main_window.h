#pragma once

#include "ui/project_commands.h"
#include "ui/source_commands.h"

#include <QMainWindow>

namespace scarp::ui {

class NoticeBar;

/// Lays the panels out round one document.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Project project);
    ~MainWindow() override;

    Document& document() { return document_; }
    const LiveResult& result() const { return result_; }

    /// A project, a preset or a terrain.
    void openFile(const Path& file);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makePanels();
    void makeMenus(QMenu* stageMenu, QMenu* viewMenu);
    void makeToolBar();
    void makeStatusBar();
    void refreshTitle();
    void refreshProblem();

    Document document_;
    StageFocus focus_{document_};
    LiveResult result_{document_, focus_};
    FilePicker picker_{this};
    SourceCommands sources_{document_, picker_, this};
    ProjectCommands projects_{document_, result_, picker_, this};

    NoticeBar* problem_; ///< Why there is no result.
    NoticeBar* failure_; ///< Why the last command did not work.
    SourcePanel* sourcePanel_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    bool mayClose_ = false;
    bool closeAfterExport_ = false;
};

} // namespace scarp::ui
