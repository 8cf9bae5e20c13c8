#pragma once

#include "core/pipeline/scene.h"

#include <string>
#include <vector>

namespace scarp {

/// The family of a prefab that may appear in every formation.
constexpr std::string_view anyFamily = "any";

/// Per prefab, in lower case: what the artist has set; or else a word for the colour of its
/// texture, which it shares with the prefabs of a like colour; or else anyFamily.
std::vector<std::string> familiesOf(const Scene& scene);

} // namespace scarp
