#pragma once

#include "core/geometry/exclusion.h"
#include "core/geometry/heightfield.h"
#include "core/geometry/prefab.h"
#include "core/params/parameter.h"

#include <memory>

namespace scarp {

constexpr Range rockSizeLimits{0.01, 10000}; ///< Metres.

/// Everything besides the recipe that decides where rocks go. Cheap to copy.
struct Scene {
    std::shared_ptr<const Heightfield> terrain;
    std::shared_ptr<const Library> library;               ///< At least one prefab.
    std::shared_ptr<const Exclusion> exclusion = nullptr; ///< Or none.
    double rockSize = 8;                                  ///< Metres: the usual spacing of rocks.
    int seed = 0;

    Units units() const { return {terrain->cellSize(), rockSize}; }
};

} // namespace scarp
