#pragma once

#include "core/analysis/rock_tints.h"
#include "render/view/camera.h"

#include <QCoreApplication>
#include <QKeySequence>
#include <QObject>

class QKeyEvent;
class QMenu;
class QPainter;
class QWidget;

namespace scarp {
struct MarkupRaster;
} // namespace scarp

namespace scarp::ui {

/// The mouse over the viewport.
struct Pointer {
    Camera camera;
    Vec2 pixel;
    Ray ray;
    std::optional<Vec3> ground; ///< Where the ray meets the terrain.
    Qt::KeyboardModifiers modifiers;
};

/// What a tool adds to the displayed stage's picture. Cells, lines and boxes are quick to change;
/// tints and rocks have the whole picture lit again.
struct ToolMarks {
    std::vector<Overlay::PaintedCell> cells = {}; ///< Of the displayed terrain.
    std::vector<Overlay::Line> lines = {};
    std::vector<Overlay::Box> boxes = {};
    std::shared_ptr<const RockTints> tints = nullptr;

    /// Drawn in place of the picture's own, unless null.
    std::shared_ptr<const std::vector<Placement>> rocks = nullptr;

    /// Tints the ground and the rocks on it. As quick to change as cells are.
    std::shared_ptr<const MarkupRaster> markupRaster = nullptr;
};

/// What the left button does in the viewport. Alt and the other buttons stay with the camera.
/// A tool gets input only while it is the active one and a terrain is displayed.
class Tool : public QObject {
    Q_OBJECT

public:
    /// Its entry in the strip and the menu.
    struct Face {
        QString name;  ///< The action's object name.
        QString label; ///< With a menu key.
        QString icon;  ///< As theme::icon takes it.
        QKeySequence keys;
        QString help;
    };

    explicit Tool(Face face) : face_(std::move(face)) {}

    const Face& face() const { return face_; }

    /// Shown beside the settings while the tool is active. Called once; the caller owns it. Tools
    /// may
    /// return the same one.
    virtual QWidget* makeOptions() { return nullptr; }

    /// On becoming the active tool, and on giving way to another, after any drag was cancelled.
    virtual void enter() {}
    virtual void leave() {}

    /// With no button down; none once the cursor has left or the camera is being dragged.
    virtual void hover(const std::optional<Pointer>& /*pointer*/) {}

    /// True begins a drag, which ends with release() or cancel(). False leaves it to the camera.
    virtual bool press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}

    /// By Esc, the right button, a change of tool or the loss of focus.
    virtual void cancel() {}

    /// In place of the second press; false has it treated as one.
    virtual bool doubleClick(const Pointer& /*pointer*/) { return false; }

    /// False lets the camera zoom.
    virtual bool wheel(const Pointer& /*pointer*/, float /*notches*/) { return false; }

    /// Whether key() is to get it, ahead of the window's shortcuts. An Esc outside a drag that the
    /// tool does not want goes back to looking.
    virtual bool wantsKey(const QKeyEvent& /*event*/) const { return false; }
    virtual void key(const QKeyEvent& /*event*/) {}

    /// For a right click. An empty menu is not shown.
    virtual void fillMenu(QMenu& /*menu*/, const Pointer& /*pointer*/) {}

    /// Flat over the picture, in the camera's pixels. It draws no rocks, so it suits a cursor.
    virtual void paint(QPainter& /*painter*/, const Camera& /*camera*/) const {}

    /// One line for the foot of the viewport.
    virtual QString hint() const { return {}; }
    virtual Qt::CursorShape cursor() const { return Qt::ArrowCursor; }

    /// Whether more marks are on their way from another thread.
    virtual bool isBusy() const { return false; }

    const std::shared_ptr<const ToolMarks>& marks() const { return marks_; }

signals:
    /// paint(), hint(), cursor() or marks() may differ. The viewport assumes so after any input.
    void changed();

protected:
    /// Null for none. They show only while the tool is active.
    void setMarks(std::shared_ptr<const ToolMarks> marks) {
        marks_ = std::move(marks);
        emit changed();
    }

private:
    Face face_;
    std::shared_ptr<const ToolMarks> marks_;
};

} // namespace scarp::ui
