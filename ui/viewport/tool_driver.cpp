#include "ui/viewport/tool_driver.h"

namespace scarp::ui {
namespace {

DrawnScene withToolMarks(DrawnScene drawnScene, const ToolMarks& marks) {
    drawnScene.markupRaster = marks.markupRaster;
    drawnScene.marks = std::make_shared<const Overlay>(
        Overlay{marks.cells, marks.lines, marks.boxes, marks.rocks, {}, {}});
    if (marks.tints && drawnScene.tints) {
        RockTints tints = *marks.tints;
        tints.insert(drawnScene.tints->begin(), drawnScene.tints->end());
        drawnScene.tints = std::make_shared<const RockTints>(std::move(tints));
    } else if (marks.tints) {
        drawnScene.tints = marks.tints;
    }
    return drawnScene;
}

} // namespace

void ToolDriver::setTool(Tool* tool) {
    cancel();
    if (Tool* last = std::exchange(tool_, tool)) {
        last->leave();
    }
    if (tool_) {
        tool_->enter();
    }
}

bool ToolDriver::press(const Pointer& pointer) {
    isDragging_ = tool_ && tool_->press(pointer);
    return isDragging_;
}

void ToolDriver::release(const Pointer& pointer) {
    if (std::exchange(isDragging_, false) && tool_) {
        tool_->release(pointer);
    }
}

void ToolDriver::cancel() {
    if (std::exchange(isDragging_, false) && tool_) {
        tool_->cancel();
    }
}

const DrawnScene& ToolDriver::marked(const DrawnScene& plain) {
    const auto marks = tool_ && plain.terrain ? tool_->marks() : nullptr;
    if (plain != plain_ || marks != marks_) {
        plain_ = plain;
        marks_ = marks;
        marked_ = marks ? withToolMarks(plain, *marks) : plain;
    }
    return marked_;
}

} // namespace scarp::ui
