#pragma once

#include "core/pipeline/recipe.h"
#include "core/pipeline/stage_type.h"

#include <string_view>
#include <vector>

namespace scarp {

/// Every kind of stage, in the order of the default recipe.
const std::vector<StageType>& stageTypes();

/// Throws an Error that names the nearest id, for an unknown one.
const StageType& stageType(std::string_view id);

/// Stages of these types at their defaults.
Recipe recipeOf(const std::vector<std::string>& typeIds);

} // namespace scarp
