#include "ui/tools/painting/brush_tool.h"

#include "core/model/markup/markup_colours.h"
#include "ui/base/qt_text.h"
#include "ui/tools/painting/draping.h"
#include "ui/tools/painting/markup_panel.h"
#include "ui/widgets/value_text.h"

namespace scarp::ui {
namespace {

bool erases(Paint paint) {
    return paint == Paint::Erase || paint == Paint::EraseRule || paint == Paint::EraseZone;
}

} // namespace

BrushTool::BrushTool(Paint paint, const MarkupContext& context)
    : MarkupTool(faceOf(paint, context.sheet), context), paint_(paint) {}

Tool::Face BrushTool::faceOf(Paint paint, Sheet sheet) {
    if (sheet == Sheet::Detail) {
        return {"detailBrush", tr("&Detail Brush"), "detail", Qt::Key_V,
                tr("Paint where the player goes. Far from there, rocks are fewer and larger.")};
    }
    if (sheet == Sheet::Examples && paint == Paint::Include) {
        return {
            "rockHereBrush", tr("Rock &Here"), "learn_rock", Qt::SHIFT | Qt::Key_I,
            tr("Paint an example of ground that should get rocks. The layer finds more like it.")};
    }
    if (sheet == Sheet::Examples) {
        return {"noRockHereBrush", tr("&No Rock Here"), "learn_bare", Qt::SHIFT | Qt::Key_K,
                tr("Paint an example of ground that should stay bare.")};
    }
    switch (paint) {
    case Paint::Exclude:
        return {"excludeBrush", tr("E&xclude Brush"), "exclude", Qt::Key_K,
                tr("Paint where no rock may show.")};
    case Paint::Include:
        return {"includeBrush", tr("&Include Brush"), "include", Qt::Key_I,
                tr("Paint ground that gets rocks, however gentle it is.")};
    case Paint::Zone:
        return {"zoneBrush", tr("&Zone Brush"), "zone", Qt::Key_J,
                tr("Paint ground that has its own rock size and choice of rocks.")};
    default:
        return {"eraser", tr("&Eraser"), "eraser", Qt::Key_U, tr("Rub out what was brushed on.")};
    }
}

void BrushTool::enter() {
    MarkupTool::enter();
    panel().setForRoads(false);
    controller().select(paint_ == Paint::Zone ? std::optional(MarkupItem{MarkupItem::Kind::Zone,
                                                                         controller().brushZone()})
                                              : std::nullopt);
}

Paint BrushTool::paintWith(Qt::KeyboardModifiers modifiers) const {
    if (paint_ == Paint::Erase || !modifiers.testFlag(Qt::ControlModifier)) {
        return paint_;
    }
    return paint_ == Paint::Zone ? Paint::EraseZone : Paint::EraseRule;
}

bool BrushTool::press(const Pointer& pointer) {
    const Heightfield& terrain = *controller().terrain();
    const double metres = controller().brushWidth();
    const Touch first{pointer.pixel, pointer.ground};
    Gesture gesture{controller().sheetMarkup(), controller().sheetMarkup(),
                    BrushStroke{paintWith(pointer.modifiers), 0, roundedForMarks(metres), {}},
                    std::max(static_cast<float>(metres) / 50, terrain.cellSize() / 4), first};
    if (gesture.stroke.paint == Paint::Zone) {
        if (gesture.done.zones.empty()) {
            gesture.done.zones.push_back(controller().newZone());
        }
        gesture.stroke.zone = static_cast<std::uint8_t>(controller().brushZone() + 1);
    }
    touch(gesture, first);
    record(gesture_.emplace(std::move(gesture)), EditPhase::Dragging);
    return true;
}

void BrushTool::drag(const Pointer& pointer) {
    hover(pointer);
    if (gesture_) {
        travel(*gesture_, pointer.camera, {pointer.pixel, pointer.ground});
        record(*gesture_, EditPhase::Dragging);
    }
}

void BrushTool::release(const Pointer& pointer) {
    if (auto gesture = std::exchange(gesture_, std::nullopt)) {
        travel(*gesture, pointer.camera, {pointer.pixel, pointer.ground});
        record(*gesture, EditPhase::Done);
    }
}

void BrushTool::cancel() {
    if (const auto gesture = std::exchange(gesture_, std::nullopt)) {
        controller().revertTo(gesture->before);
    }
}

// A quick hand skips many pixels. The way is halved until it is straight on the ground too; where
// it never is, the hand has crossed a skyline, and the hidden ground behind that must stay
// unpainted.
void BrushTool::travel(Gesture& gesture, const Camera& camera, const Touch& to) const {
    constexpr float finestPixels = 0.125F;
    const Heightfield& terrain = *controller().terrain();
    std::vector<Touch> ahead{to};
    while (!ahead.empty()) {
        const Touch from = gesture.last;
        const Touch next = ahead.back();
        const Vec2 pixel = (from.pixel + next.pixel) / 2;
        const Ray ray = camera.rayThrough(pixel);
        const Touch middle{pixel, terrain.hit(ray.origin, ray.direction)};
        bool isStraight = !from.ground && !middle.ground && !next.ground;
        if (from.ground && middle.ground && next.ground) {
            const float slack =
                std::max({4 * gesture.tolerance, terrain.cellSize(),
                          2 * Draper{terrain, camera}.metresPerPixel(*next.ground)});
            isStraight = onMap((*from.ground + *next.ground) / 2 - *middle.ground).norm() <= slack;
        }
        if (!isStraight && (next.pixel - from.pixel).norm() > finestPixels) {
            ahead.push_back(middle);
            continue;
        }
        if (!isStraight) {
            lift(gesture);
        }
        touch(gesture, next);
        ahead.pop_back();
    }
}

void BrushTool::touch(Gesture& gesture, const Touch& at) {
    gesture.last = at;
    if (at.ground) {
        if (!gesture.polyline) {
            gesture.polyline.emplace(gesture.tolerance);
        }
        gesture.polyline->add(onMap(*at.ground));
    }
}

void BrushTool::lift(Gesture& gesture) const {
    if (const auto polyline = std::exchange(gesture.polyline, std::nullopt)) {
        gesture.stroke.polyline = polyline->polylineOn(*controller().terrain());
        gesture.done.strokes.push_back(gesture.stroke);
    }
}

void BrushTool::record(const Gesture& gesture, EditPhase phase) {
    Gesture ended = gesture;
    lift(ended);
    const Paint paint = gesture.stroke.paint;
    if (ended.done.strokes.size() == gesture.before.strokes.size() ||
        (erases(paint) && gesture.before.strokes.empty())) {
        return;
    }
    controller().setSheetMarkup(erases(paint) ? tr("Erase") : tr("Brush Stroke"), ended.done,
                                phase);
    if (paint == Paint::Zone) {
        controller().select(MarkupItem{MarkupItem::Kind::Zone, controller().brushZone()});
    }
}

void BrushTool::scaleWidth(double factor) {
    if (!gesture_) {
        controller().setBrushWidth(toDigits(controller().brushWidth() * factor, 3));
    }
}

void BrushTool::paint(QPainter& painter, const Camera& camera) const {
    if (controller().terrain() == nullptr) {
        return;
    }
    const Draper draper{*controller().terrain(), camera};
    if (const auto road = controller().selectedIndex(MarkupItem::Kind::Road)) {
        drawRimmed(painter, draper.line(controller().markup().roads[*road]), Qt::white, 1.5);
    }
    const std::optional<Pointer>& pointer = hovering();
    if (!pointer || !pointer->ground) {
        return;
    }
    const Paint paint = gesture_ ? gesture_->stroke.paint : paintWith(pointer->modifiers);
    const Colour ink = colourOfPaint(paint, static_cast<int>(controller().brushZone()) + 1);
    drawRimmed(
        painter,
        draper.ring(onMap(*pointer->ground), static_cast<float>(controller().brushWidth() / 2)),
        QColor(ink.red, ink.green, ink.blue), 2);
}

QString BrushTool::hint() const {
    if (sheet() != Sheet::Markup) {
        return tr("Drag to paint, Ctrl-drag to erase, [ ] for size, Alt-drag to orbit");
    }
    const auto& zones = controller().markup().zones;
    switch (paint_) {
    case Paint::Exclude:
        return tr("Drag to keep rocks out, Ctrl-drag to erase, [ ] for size, Alt-drag to orbit");
    case Paint::Include:
        return tr("Drag to let rocks in, Ctrl-drag to erase, [ ] for size, Alt-drag to orbit");
    case Paint::Zone:
        return tr("Drag to paint %1, Ctrl-drag to erase, [ ] for size, Alt-drag to orbit")
            .arg(toText(controller().brushZone() < zones.size()
                            ? zones[controller().brushZone()].name
                            : controller().newZone().name));
    default:
        return tr("Drag to erase brush strokes, [ ] for size, Alt-drag to orbit");
    }
}

} // namespace scarp::ui
