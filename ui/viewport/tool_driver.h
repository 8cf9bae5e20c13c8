#pragma once

#include "ui/viewport/inspector.h"
#include "ui/viewport/tool.h"

#include <QPointer>

namespace scarp::ui {

/// The viewport's side of the active tool: pairs each press with one release or cancel, and adds
/// the tool's marks to the picture.
class ToolDriver {
public:
    /// Or null.
    Tool* tool() const { return tool_; }
    void setTool(Tool* tool);

    bool isDragging() const { return isDragging_ && tool_; }

    /// Whether the tool took it.
    bool press(const Pointer& pointer);
    void release(const Pointer& pointer);
    void cancel();

    /// The same one for as long as neither `plain` nor the marks change.
    const DrawnScene& marked(const DrawnScene& plain);

private:
    QPointer<Tool> tool_;
    bool isDragging_ = false;
    DrawnScene plain_;
    std::shared_ptr<const ToolMarks> marks_;
    DrawnScene marked_;
};

} // namespace scarp::ui
