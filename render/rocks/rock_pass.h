#pragma once

#include "core/pipeline/overlay.h"
#include "render/renderer.h"
#include "render/view.h"

#include <map>
#include <memory>

namespace scarp {

/// Draws placed rocks, with one instanced call for each prefab and level of detail in view.
class RockPass {
public:
    RockPass();
    ~RockPass();

    /// Starts again without rocks.
    void reset(Library library);

    /// Its prefab must be in the library. `tint` is blended over it by its alpha.
    void add(const Placement& rock, Colour tint);

    /// Empty without rocks.
    const Bounds& bounds() const { return bounds_; }

    void draw(const View& view, RockStyle style, bool textures, FrameStatistics& statistics);

private:
    struct Model;
    struct Instance {
        std::array<float, 3> position;
        std::array<float, 4> rotation;
        std::array<float, 3> scale;
        float tone; ///< From 0 to 1; sets clay rocks apart from their neighbours.
        Colour tint;
    };
    struct Rock {
        Vec3 centre;
        float radius;
        float largestScale;
        Instance instance;
    };

    Model& modelOf(const std::shared_ptr<const Prefab>& prefab);
    void drawInstances(const Model& model, std::size_t level, std::span<const Instance> instances);

    gl::Program surface_{"rock.vert", "rock.frag"};
    gl::Program shadow_{"rock.vert", "shadow.frag"};
    gl::Name instanceBuffer_{gl::Name::Kind::Buffer};
    gl::Texture blank_;
    Library library_;
    std::map<std::shared_ptr<const Prefab>, std::unique_ptr<Model>> models_;
    std::vector<std::vector<Rock>> rocksOfPrefab_;
    Bounds bounds_;
};

} // namespace scarp
