#pragma once

#include "core/direction/ground_plan.h"
#include "render/gl/program.h"
#include "render/pace/pace.h"

#include <unordered_map>

namespace scarp {

/// A GroundPlan as textures: each different tile once, in a slot of an atlas, and an index of where
/// each tile of the map is. Its memory and uploads follow what is marked, not the size of the map.
class PlanPaint {
public:
    PlanPaint();

    /// Uploads only the tiles that it does not hold yet, as far as the pace allows.
    void update(const std::shared_ptr<const GroundPlan>& plan, Pace& pace);
    bool isComplete() const { return isComplete_; }

    /// Sets the uniforms of paint.frag. Needs an update() first.
    void apply(gl::Program& program) const;

private:
    void makeRoom(std::size_t tiles, Pace& pace);

    std::shared_ptr<const GroundPlan> plan_;
    std::unordered_map<Hash, int> slots_; ///< By a tile's content.
    std::vector<int> freeSlots_;
    std::unique_ptr<gl::Texture> atlas_;
    std::unique_ptr<gl::Texture> index_;
    gl::Texture palette_;
    bool isComplete_ = true;
};

} // namespace scarp
