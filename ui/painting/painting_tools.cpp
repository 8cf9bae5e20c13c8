#include "ui/painting/painting_tools.h"

#include "ui/painting/brush_tool.h"
#include "ui/painting/markup_panel.h"
#include "ui/painting/road_tool.h"
#include "ui/viewport/tool_strip.h"

namespace scarp::ui {

void addPaintingTools(ToolStrip& strip, Document& document, const LiveResult& result,
                      FilePicker& picker) {
    auto* desk = new MarkupDesk(document, result);
    desk->setParent(&strip);
    auto* tint = new PlanTint(*desk);
    tint->setParent(desk);
    auto* panel = new MarkupPanel(*desk, picker);
    const MarkupKit kit{*desk, *tint, *panel};
    auto* zoneBrush = new BrushTool(Paint::Zone, kit);
    strip.add({new BrushTool(Paint::Exclude, kit), new BrushTool(Paint::Include, kit), zoneBrush,
               new BrushTool(Paint::Erase, kit), new RoadTool(kit)});
    QObject::connect(panel, &MarkupPanel::zoneAdded, &strip,
                     [&strip, zoneBrush] { strip.activate(zoneBrush); });
}

} // namespace scarp::ui
