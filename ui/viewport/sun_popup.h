#pragma once

#include <QFrame>

namespace scarp::ui {

class Viewport;

/// The fields that move the viewport's sun. A click outside closes it.
class SunPopup : public QFrame {
    Q_OBJECT

public:
    SunPopup(Viewport& viewport, QAction* lightWall, QWidget* parent);

    /// In the top right corner of the viewport.
    void popUp();

private:
    const Viewport& viewport_;
};

} // namespace scarp::ui
