#pragma once

#include "core/io/json/json_node.h"
#include "core/pipeline/recipe.h"

#include <string>

// The "stages" list that projects and presets share.
namespace scarp {

/// Has every parameter, so that a later change of a default does not alter a saved look.
std::string encodeStages(const Recipe& recipe);

Recipe decodeStages(const JsonNode& stages);

} // namespace scarp
