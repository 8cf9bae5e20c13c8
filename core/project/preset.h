#pragma once

#include "core/pipeline/recipe.h"

#include <optional>
#include <string>

namespace scarp {

/// A look that works on any map: a recipe without a terrain.
struct Preset {
    std::string name;
    std::string description;
    std::optional<double> rockSize; ///< Metres. Built-in presets leave it to the project.
    Recipe recipe;
};

} // namespace scarp
