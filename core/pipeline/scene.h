#pragma once

#include "core/direction/ground_plan.h"
#include "core/direction/prefab_traits.h"
#include "core/geometry/heightfield.h"
#include "core/geometry/prefab.h"
#include "core/params/parameter.h"

#include <memory>

namespace scarp {

constexpr Range rockSizeLimits{0.01, 10000}; ///< Metres.

struct HandEdits;

/// Everything besides the recipe that decides where rocks go. Cheap to copy.
struct Scene {
    std::shared_ptr<const Heightfield> terrain;
    std::shared_ptr<const Library> library;           ///< At least one prefab.
    std::shared_ptr<const GroundPlan> plan = nullptr; ///< Or none.
    double rockSize = 8;                              ///< Metres: the usual spacing of rocks.
    int seed = 0;

    /// One per prefab; or none, if all have the defaults.
    std::shared_ptr<const std::vector<PrefabTraits>> traits = nullptr;

    std::shared_ptr<const HandEdits> edits = nullptr; ///< Or none.
    Hash editsHash = 0;                               ///< Differs whenever the edits do.

    /// Metres on the map. If set, only the cliffs that reach into it are dressed: a quick first
    /// picture of a large map, whose work a later evaluation of the whole takes over.
    std::optional<Eigen::AlignedBox2f> window = std::nullopt;

    /// With zone 0, which is the ground outside the plan's zones.
    int zoneCount() const { return plan ? static_cast<int>(plan->zones.size()) + 1 : 1; }

    double rockSizeIn(int zone) const {
        return zone > 0 ? plan->zones[zone - 1].rockSize.value_or(rockSize) : rockSize;
    }

    Units units(int zone = 0) const { return {terrain->cellSize(), rockSizeIn(zone)}; }

    const PrefabTraits& traitsOf(int prefab) const {
        static const PrefabTraits defaults;
        return traits ? (*traits)[prefab] : defaults;
    }

    bool excludes(Cell cell) const { return plan && plan->excludes(cell); }
};

} // namespace scarp
