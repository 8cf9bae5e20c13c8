#pragma once

#include "ui/document/live_result.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;

namespace scarp::ui {

class Viewport;

/// The viewport, under a bar that says what it displays and offers the stage's other pictures.
class ViewPanel : public QWidget {
    Q_OBJECT

public:
    ViewPanel(const Document& document, StageFocus& focus, const LiveResult& result);

    QMenu* menu() const { return menu_; }

private:
    void makeCommands();
    void refresh();
    QString stateText() const;
    void stepView(int direction);

    const Document& document_;
    StageFocus& focus_;
    const LiveResult& result_;
    Viewport* viewport_;
    QLabel* title_;
    QLabel* state_;
    QComboBox* views_;
    QWidget* viewPicker_;
    QMenu* menu_;
    QAction* previousView_ = nullptr;
    QAction* nextView_ = nullptr;
    QAction* frame_ = nullptr;
    std::vector<Phrase> viewNames_;
};

} // namespace scarp::ui
