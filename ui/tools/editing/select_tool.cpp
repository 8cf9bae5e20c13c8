#include "ui/tools/editing/select_tool.h"

#include "core/analysis/picking.h"
#include "ui/base/qt_text.h"
#include "ui/tools/editing/picking.h"
#include "ui/tools/editing/rock_marks.h"
#include "ui/widgets/theme.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace scarp::ui {
namespace {

constexpr float selectSlack = 4; ///< Pixels that a hand may slip during a click.

bool isPlainKey(const QKeyEvent& event, Qt::Key key) {
    return event.key() == key && event.modifiers() == Qt::NoModifier;
}

} // namespace

SelectTool::SelectTool(Face face, GizmoMode mode, const Context& context)
    : Tool(std::move(face)), mode_(mode), context_(context) {
    connect(&context.editor, &RockEditor::changed, this, &SelectTool::refresh);
    connect(&context.options, &SelectOptions::axesChanged, this, &SelectTool::refresh);
}

void SelectTool::enter() {
    isActive_ = true;
    context_.options.setMode(mode_);
    context_.editor.displayRocks();
    refresh();
}

void SelectTool::leave() {
    isActive_ = false;
    still_ = {};
    setMarks(nullptr);
}

void SelectTool::refresh() {
    if (!isActive_) {
        return;
    }
    const RockEditor& editor = context_.editor;
    // The dragged rocks index the library that they came from.
    if (drag_ && (!editor.isReady() || editor.library() != *drag_->scene().library)) {
        drag_.reset();
        pressed_.reset();
    }
    gizmo_.reset();
    if (const std::vector<Placement>& rocks = editor.selected(); !rocks.empty()) {
        const bool hasOwnAxes = mode_ == GizmoMode::Scale || context_.options.usesOwnAxes();
        gizmo_ = Gizmo{mode_, boundsOfRocks(editor.library(), rocks).center(),
                       hasOwnAxes ? rocks.front().rotation.toRotationMatrix() : Mat3::Identity(),
                       rocks.size() > 1 || editor.library()[rocks.front().prefab]->isAssembly()};
    }
    still_ = marksOf(editor, context_.assemblies.members());
    addMarks(still_);
    ToolMarks marks = still_;
    if (drag_) {
        marks.rocks = withRocksChanged(*editor.rocks(), drag_->after());
    }
    setMarks(std::make_shared<const ToolMarks>(std::move(marks)));
}

std::optional<Gizmo> SelectTool::gizmo() const {
    return drag_ ? drag_->gizmo() : gizmo_;
}

std::optional<Hash> SelectTool::rockUnder(const Pointer& pointer) const {
    const Placement* rock = rockAlong(context_.editor.scene(), context_.editor.indexedRocks(),
                                      pointer.ray.origin, pointer.ray.direction);
    return rock != nullptr ? std::optional(rock->id) : std::nullopt;
}

void SelectTool::hover(const std::optional<Pointer>& pointer) {
    hovered_ = pointer && gizmo_ ? gizmo_->handleAt(pointer->pixel, pointer->camera) : std::nullopt;
}

bool SelectTool::press(const Pointer& pointer) {
    if (!context_.editor.isReady()) {
        return false;
    }
    pressed_ = pointer;
    pressedGrip_.reset();
    if (gizmo_ && !pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        pressedGrip_ = gizmo_->handleAt(pointer.pixel, pointer.camera);
        if (!pressedGrip_ && mode_ == GizmoMode::Move) {
            const auto rock = rockUnder(pointer);
            if (rock && context_.editor.selection().contains(*rock)) {
                pressedGrip_ = Handle();
            }
        }
    }
    return true;
}

void SelectTool::drag(const Pointer& pointer) {
    if (!pressed_ || !context_.editor.isReady() ||
        (!drag_ && !band_ && (pointer.pixel - pressed_->pixel).norm() <= selectSlack)) {
        return;
    }
    if (!drag_ && pressedGrip_ && gizmo_) {
        drag_.emplace(context_.editor.scene(), context_.editor.selected(), *gizmo_, *pressedGrip_,
                      *pressed_);
    }
    if (!drag_) {
        band_ = QRectF(pointOf(pressed_->pixel), pointOf(pointer.pixel)).normalized();
        return;
    }
    const bool snaps = context_.options.snaps() != pointer.modifiers.testFlag(Qt::ControlModifier);
    drag_->moveTo(pointer, snaps ? std::optional(context_.options.steps()) : std::nullopt);
    ToolMarks marks = still_;
    marks.rocks = withRocksChanged(*context_.editor.rocks(), drag_->after());
    setMarks(std::make_shared<const ToolMarks>(std::move(marks)));
}

void SelectTool::release(const Pointer& pointer) {
    RockEditor& editor = context_.editor;
    const auto band = std::exchange(band_, std::nullopt);
    if (!std::exchange(pressed_, std::nullopt) || !editor.isReady()) {
        return;
    }
    if (drag_) {
        finishDrag();
    } else if (!band) {
        const auto rock = rockUnder(pointer);
        choose(rock ? RockEditor::Ids{*rock} : RockEditor::Ids(), pointer.modifiers, true);
    } else if (const auto ids = rocksWithin(editor.scene(), *editor.rocks(), pointer.camera, *band,
                                            maxHandEdits)) {
        choose(*ids, pointer.modifiers, false);
    } else {
        emit editor.failed(
            tr("Select up to %1 rocks at a time. To clear a large area, paint it out.")
                .arg(countText(maxHandEdits)));
    }
}

void SelectTool::finishDrag() {
    const GizmoDrag done = *std::exchange(drag_, std::nullopt);
    if (!done.hasChanged()) {
        refresh();
        return;
    }
    const std::array names{tr("Move Rocks"), tr("Rotate Rocks"), tr("Scale Rocks")};
    context_.editor.edit(names.at(static_cast<std::size_t>(mode_)),
                         [&](EditWriter& writer, Project&) {
                             for (std::size_t index = 0; index < done.before().size(); ++index) {
                                 writer.change(done.before()[index], done.after()[index]);
                             }
                             return context_.editor.selection();
                         });
}

void SelectTool::choose(const RockEditor::Ids& ids, Qt::KeyboardModifiers modifiers, bool toggles) {
    const bool adds = modifiers.testFlag(Qt::ShiftModifier);
    const bool subtracts = modifiers.testFlag(Qt::ControlModifier);
    RockEditor::Ids chosen = adds || subtracts ? context_.editor.selection() : RockEditor::Ids();
    for (const Hash id : ids) {
        if (toggles ? chosen.contains(id) : subtracts) {
            chosen.erase(id);
        } else {
            chosen.insert(id);
        }
    }
    context_.editor.select(std::move(chosen));
}

void SelectTool::cancel() {
    pressed_.reset();
    drag_.reset();
    band_.reset();
    refresh();
}

bool SelectTool::wantsKey(const QKeyEvent& event) const {
    const bool deselects = event.key() == Qt::Key_Escape && !context_.editor.selected().empty();
    return !pressed_ && (deselects || isPlainKey(event, Qt::Key_R) ||
                         context_.commands.actionFor(event) != nullptr);
}

void SelectTool::key(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape) {
        context_.editor.select({});
    } else if (isPlainKey(event, Qt::Key_R)) {
        emit rotateWanted();
    } else if (QAction* action = context_.commands.actionFor(event); !event.isAutoRepeat()) {
        action->trigger();
    }
}

void SelectTool::fillMenu(QMenu& menu, const Pointer& pointer) {
    if (!context_.editor.isReady()) {
        return;
    }
    if (const auto rock = rockUnder(pointer);
        rock && !context_.editor.selection().contains(*rock)) {
        context_.editor.select({*rock});
    }
    if (!context_.editor.selected().empty()) {
        menu.addActions(context_.commands.actions());
    }
}

void SelectTool::paint(QPainter& painter, const Camera& camera) const {
    if (band_) {
        QColor fill = theme::accent;
        fill.setAlpha(45);
        painter.setPen(theme::accent);
        painter.setBrush(fill);
        painter.drawRect(*band_);
    } else if (const auto shown = gizmo()) {
        shown->paint(painter, camera, drag_ ? drag_->handle() : hovered_, drag_.has_value());
    }
}

QString SelectTool::hint() const {
    if (!context_.editor.isReady()) {
        return context_.editor.obstacle();
    }
    if (drag_) {
        return tr("%1   Ctrl snaps, Esc cancels").arg(drag_->readout());
    }
    if (!gizmo_) {
        return tr("Click a rock or drag a box; Shift adds. Alt-drag orbits");
    }
    const std::array hints{tr("Drag an arrow, or the rock itself to slide it over the ground"),
                           tr("Drag a ring to turn"),
                           gizmo_->scalesEvenly
                               ? tr("Drag the middle. Several rocks and assemblies scale evenly")
                               : tr("Drag the middle to scale evenly, or an axis to stretch")};
    return hints.at(static_cast<std::size_t>(mode_));
}

} // namespace scarp::ui
