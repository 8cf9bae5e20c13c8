#include "ui/painting/markup_tool.h"

#include "ui/painting/markup_panel.h"

#include <QKeyEvent>

namespace scarp::ui {
namespace {

constexpr double widthStep = 1.2;

} // namespace

MarkupTool::MarkupTool(Face face, const MarkupKit& kit) : Tool(std::move(face)), kit_(kit) {
    connect(&kit.desk, &MarkupDesk::changed, this, &Tool::changed);
    connect(&kit.tint, &PlanTint::changed, this, [this] {
        setMarks(std::make_shared<const ToolMarks>(ToolMarks{.plan = kit_.tint.plan()}));
    });
}

QWidget* MarkupTool::makeOptions() {
    return &kit_.panel;
}

void MarkupTool::enter() {
    kit_.tint.setShown(true);
}

void MarkupTool::leave() {
    pointer_.reset();
    kit_.tint.setShown(false);
}

bool MarkupTool::wheel(const Pointer& pointer, float notches) {
    const bool sizes = pointer.modifiers.testFlag(Qt::ControlModifier);
    if (sizes) {
        scaleWidth(std::pow(widthStep, notches));
    }
    return sizes;
}

bool MarkupTool::wantsKey(const QKeyEvent& event) const {
    return event.key() == Qt::Key_BracketLeft || event.key() == Qt::Key_BracketRight;
}

void MarkupTool::key(const QKeyEvent& event) {
    scaleWidth(event.key() == Qt::Key_BracketRight ? widthStep : 1 / widthStep);
}

} // namespace scarp::ui
