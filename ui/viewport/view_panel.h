#pragma once

#include "ui/document/live_result.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;
class QToolBar;

namespace scarp::ui {

class NoticeStack;
class ToolStrip;
class ViewCommands;
class Viewport;

/// The viewport, under a bar that says what it displays and offers the stage's other pictures.
class ViewPanel : public QWidget {
    Q_OBJECT

public:
    ViewPanel(Document& document, StageFocus& focus, const LiveResult& result);
    ~ViewPanel() override;

    QMenu* menu() const { return menu_; }
    ToolStrip& tools() const { return *tools_; }
    Viewport& viewport() const { return *viewport_; }

    /// To the bar and the menu.
    void addCommand(QAction* action);

    /// Shows it over the top of the viewport. It outlives the tools.
    void addNotice(QWidget* notice);

private:
    void makeCommands();
    QWidget* viewportOrApology();
    void refresh();
    QString stateText() const;
    void stepView(int direction);

    const Document& document_;
    StageFocus& focus_;
    const LiveResult& result_;
    std::unique_ptr<Viewport> viewport_; ///< In the window only if it can draw.
    std::unique_ptr<ViewCommands> commands_;
    ToolStrip* tools_;
    NoticeStack* notices_ = nullptr;
    QToolBar* bar_ = nullptr;
    QLabel* title_;
    QLabel* state_;
    QComboBox* views_;
    QWidget* viewPicker_;
    QMenu* menu_;
    QAction* previousView_ = nullptr;
    QAction* nextView_ = nullptr;
    std::vector<Phrase> viewNames_;
};

} // namespace scarp::ui
