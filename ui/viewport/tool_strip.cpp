#include "ui/viewport/tool_strip.h"

#include "ui/base/make_action.h"
#include "ui/viewport/tool_options.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/theme.h"

#include <QActionGroup>
#include <QMenu>

namespace scarp::ui {

ToolStrip::ToolStrip(Viewport& viewport)
    : viewport_(viewport), group_(new QActionGroup(this)), menu_(new QMenu(tr("&Tools"), this)) {
    setObjectName("toolStrip");
    setOrientation(Qt::Vertical);
    setIconSize({20, 20});
    setStyleSheet(QString("QToolBar { border: none; padding: 2px; spacing: 2px; }"
                          "QToolButton { border: none; border-radius: 4px; padding: 3px; }"
                          "QToolButton:hover { background: %1; }"
                          "QToolButton:checked { background: %2; }")
                      .arg(theme::raised.name(), theme::selection.name()));
    addEntry(nullptr, {"lookTool", tr("&Look"), "look", Qt::Key_Q,
                       tr("Drag to orbit. Click a rock to see where it came from.")});
    entries_.front().action->setChecked(true);
    connect(&viewport, &Viewport::toolDismissed, this, [this] { activate(nullptr); });
}

void ToolStrip::add(const std::vector<Tool*>& tools) {
    addSeparator();
    menu_->addSeparator();
    for (Tool* tool : tools) {
        tool->setParent(this);
        addEntry(tool, tool->face());
    }
}

void ToolStrip::addEntry(Tool* tool, const Tool::Face& face) {
    QAction* action = makeAction(group_, face.name, face.label, theme::icon(face.icon), face.keys,
                                 [this, tool] { activate(tool); });
    action->setToolTip(action->toolTip() + '\n' + face.help);
    action->setCheckable(true);
    action->setAutoRepeat(false);
    addAction(group_->addAction(action));
    menu_->addAction(action);
    QWidget* options = tool != nullptr ? tool->makeOptions() : nullptr;
    if (options != nullptr) {
        toolOptions_->adopt(options);
    }
    entries_.push_back({tool, action, options});
}

Tool* ToolStrip::active() const {
    return viewport_.tool();
}

void ToolStrip::activate(Tool* tool) {
    const auto entry = std::ranges::find(entries_, tool, &Entry::tool);
    if (entry == entries_.end() || tool == active()) {
        return;
    }
    entry->action->setChecked(true);
    toolOptions_->present(entry->action->iconText(), entry->options);
    viewport_.setFocus();
    viewport_.setTool(tool);
    emit activated(tool);
}

} // namespace scarp::ui
