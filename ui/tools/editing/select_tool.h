#pragma once

#include "ui/tools/editing/gizmo_drag.h"
#include "ui/tools/editing/rock_commands.h"
#include "ui/tools/editing/select_options.h"

namespace scarp::ui {

/// Selects rocks by click and box, and moves, turns or scales them by a gizmo.
class SelectTool : public Tool {
    Q_OBJECT

public:
    /// What all such tools share.
    struct Context {
        RockEditor& editor;
        RockCommands& commands;
        const AssemblyEditBar& assemblies;
        SelectOptions& options;
    };

    SelectTool(Face face, GizmoMode mode, const Context& context);

    /// None without a selection.
    std::optional<Gizmo> gizmo() const;

    QWidget* makeOptions() override { return &context_.options; }
    void enter() override;
    void leave() override;
    void hover(const std::optional<Pointer>& pointer) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    bool wantsKey(const QKeyEvent& event) const override;
    void key(const QKeyEvent& event) override;
    void fillMenu(QMenu& menu, const Pointer& pointer) override;
    void paint(QPainter& painter, const Camera& camera) const override;
    QString hint() const override;

signals:
    /// By the plain R, which elsewhere displays a stage.
    void rotateWanted();

protected:
    virtual void addMarks(ToolMarks& /*marks*/) const {}
    void refresh();

private:
    std::optional<Hash> rockUnder(const Pointer& pointer) const;
    void finishDrag();
    void choose(const RockEditor::Ids& ids, Qt::KeyboardModifiers modifiers, bool toggles);

    GizmoMode mode_;
    Context context_;
    bool isActive_ = false;
    ToolMarks still_; ///< The marks without a drag.
    std::optional<Gizmo> gizmo_;
    std::optional<Handle> hovered_;
    std::optional<Pointer> pressed_;
    std::optional<Handle> pressedGrip_;
    std::optional<GizmoDrag> drag_;
    std::optional<QRectF> band_; ///< The box being drawn.
};

} // namespace scarp::ui
