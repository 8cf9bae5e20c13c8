#pragma once

#include "render/view/display_options.h"
#include "render/view/view.h"

#include <functional>
#include <memory>

namespace scarp {

/// Two shadow maps round what the camera looks at, one five times as wide as the other. They
/// move in large steps, so most frames keep them.
class SunShadows {
public:
    struct Focus {
        Vec3 centre;
        float radius;
    };

    /// `side` is in texels.
    explicit SunShadows(int side);
    ~SunShadows();

    /// To be called when what casts shadows has changed.
    void forget();

    /// The same for the rocks alone. The maps of a draft have none, so that a scrub can keep them.
    void forgetRocks();

    /// Those of the maps that update() would draw, or keep as they are for these options.
    std::vector<View> viewsFor(const DisplayOptions& options, const Bounds& scene,
                               const Focus& focus) const;

    /// Redraws the maps that need it. A draft makes do with any that are not wrong. If
    /// `drawCasters`
    /// throws, the map that it was to replace stays.
    void update(const DisplayOptions& options, const Bounds& scene, const Focus& focus,
                const std::function<void(const View&)>& drawCasters);

    /// Sets the shadow uniforms of light.frag.
    void apply(gl::Program& program, const Vec3& eye) const;

private:
    struct Map;

    /// Along the light's axes: that of the near map, and of the far one if it is needed.
    std::vector<Bounds> boxesFor(const DisplayOptions& options, const Bounds& scene,
                                 const Focus& focus) const;
    int sideFor(const DisplayOptions& options) const;
    View viewOf(const DisplayOptions& options, const Bounds& box) const;

    int side_;
    Vec3 sun_ = Vec3::Zero();
    std::array<std::unique_ptr<Map>, 2> maps_;
    std::unique_ptr<Map> spare_; ///< Or none. The next map is drawn into it.
    bool nearCoversAll_ = false;
};

} // namespace scarp
