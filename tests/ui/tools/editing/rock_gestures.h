#pragma once

#include "tests/ui/window_fixture.h"
#include "ui/tools/editing/editing.h"
#include "ui/tools/editing/gizmo.h"
#include "ui/viewport/viewport.h"

namespace scarp::test {

/// Works the rock tools of a window with the mouse.
class RockGestures {
public:
    explicit RockGestures(const WindowFixture& app) : app_(app) {}

    Viewport& view() const { return app_.find<Viewport>(); }
    const RockEditor& editor() const { return app_.find<Editing>().editor(); }

    /// Of the finished result, once it has come.
    std::vector<Placement> rocks() const;
    std::optional<Placement> rock(Hash id) const;
    Vec3 centreOf(const Placement& rock) const;

    QPoint pixelOf(const Vec3& point) const;

    /// Where a click meets each of `count` generated rocks, nearest to `near` first and at least
    /// `apart` metres from one another.
    std::vector<std::pair<Placement, QPoint>> targets(std::size_t count, const Vec3& near,
                                                      float apart) const;

    /// A pixel of the active tool's gizmo.
    QPoint gripPixel(const Handle& handle) const;

    void clickWith(const QPoint& pixel, Qt::KeyboardModifiers modifiers) const;

    /// Of the selected rocks, through its dialog.
    void makeAssembly(const QString& name) const;

private:
    const WindowFixture& app_;
};

} // namespace scarp::test
