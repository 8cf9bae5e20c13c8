#pragma once

#include "core/pipeline/scene.h"
#include "ui/tools/editing/gizmo.h"
#include "ui/viewport/tool.h"

namespace scarp::ui {

/// The steps that a drag snaps to.
struct SnapSteps {
    float metres = 1;
    float degrees = 15;
    float percent = 10;
};

/// One drag of a handle, which takes the rocks from where they were when it began.
class GizmoDrag {
    Q_DECLARE_TR_FUNCTIONS(scarp::ui::GizmoDrag)

public:
    GizmoDrag(Scene scene, std::vector<Placement> rocks, const Gizmo& gizmo, Handle handle,
              const Pointer& start);

    void moveTo(const Pointer& pointer, const std::optional<SnapSteps>& snap);

    const Scene& scene() const { return scene_; }
    Handle handle() const { return handle_; }
    const std::vector<Placement>& before() const { return before_; }
    const std::vector<Placement>& after() const { return after_; }
    bool hasChanged() const { return hasChanged_; }

    /// As it has been carried along.
    const Gizmo& gizmo() const { return carried_; }

    /// How far it has come.
    const QString& readout() const { return readout_; }

private:
    std::optional<Vec3> onPlane(const Ray& ray, const Vec3& normal) const;
    void shift(const Pointer& pointer, float step);
    void slide(const Pointer& pointer, float step);
    void turn(const Pointer& pointer, float step);
    void resize(const Pointer& pointer, float step);
    void change(bool changes, const std::function<void(Placement&)>& each);

    Scene scene_;
    std::vector<Placement> before_;
    std::vector<Placement> after_;
    Gizmo gizmo_;
    Gizmo carried_;
    Handle handle_;
    Pointer start_;
    bool hasChanged_ = false;
    QString readout_;
};

} // namespace scarp::ui
