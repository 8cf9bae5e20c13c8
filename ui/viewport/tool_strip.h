#pragma once

#include "ui/viewport/tool.h"

#include <QToolBar>

class QActionGroup;

namespace scarp::ui {

class ToolOptions;
class Viewport;

/// The viewport's tools, of which one is active. The first only looks.
class ToolStrip : public QToolBar {
    Q_OBJECT

public:
    explicit ToolStrip(Viewport& viewport);

    /// Where the tools that are added from now on put their options.
    void setOptionsPanel(ToolOptions* panel) { toolOptions_ = panel; }

    /// Adds them as one group, after a separator, and owns them.
    void add(const std::vector<Tool*>& tools);

    /// Null is looking.
    void activate(Tool* tool);
    Tool* active() const;

    /// Has an entry for each tool.
    QMenu* menu() const { return menu_; }

signals:
    void activated(Tool* tool);

private:
    struct Entry {
        Tool* tool;
        QAction* action;
        QWidget* options;
    };

    void addEntry(Tool* tool, const Tool::Face& face);

    Viewport& viewport_;
    QActionGroup* group_;
    QMenu* menu_;
    ToolOptions* toolOptions_ = nullptr;
    std::vector<Entry> entries_;
};

} // namespace scarp::ui
