#include "ui/viewport/tool_driver.h"

namespace scarp::ui {
namespace {

Exhibit withToolMarks(Exhibit exhibit, const ToolMarks& marks) {
    exhibit.plan = marks.plan;
    if (marks.cells.empty() && marks.lines.empty() && marks.boxes.empty() && !marks.rocks &&
        !marks.tints) {
        return exhibit; // A stage's cells can be too many to copy for each dab of a brush.
    }
    Overlay overlay = exhibit.overlay ? *exhibit.overlay : Overlay();
    // A tool may hear of a smaller terrain after the viewport has.
    std::ranges::copy_if(marks.cells, std::back_inserter(overlay.cells), [&](const auto& painted) {
        return painted.cell.column < exhibit.terrain->columns() - 1 &&
               painted.cell.row < exhibit.terrain->rows() - 1;
    });
    std::ranges::copy(marks.lines, std::back_inserter(overlay.lines));
    std::ranges::copy(marks.boxes, std::back_inserter(overlay.boxes));
    if (marks.rocks) {
        overlay.rocks = marks.rocks;
    }
    exhibit.overlay = std::make_shared<const Overlay>(std::move(overlay));
    if (marks.tints && exhibit.tints) {
        RockTints tints = *marks.tints;
        tints.insert(exhibit.tints->begin(), exhibit.tints->end());
        exhibit.tints = std::make_shared<const RockTints>(std::move(tints));
    } else if (marks.tints) {
        exhibit.tints = marks.tints;
    }
    return exhibit;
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

const Exhibit& ToolDriver::marked(const Exhibit& plain) {
    const auto marks = tool_ && plain.terrain ? tool_->marks() : nullptr;
    if (plain != plain_ || marks != marks_) {
        plain_ = plain;
        marks_ = marks;
        marked_ = marks ? withToolMarks(plain, *marks) : plain;
    }
    return marked_;
}

} // namespace scarp::ui
