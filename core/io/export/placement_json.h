#pragma once

#include "core/io/export/export_scene.h"

namespace scarp {

constexpr std::string_view placementsFormat = "scarp-placements";
constexpr int placementsVersion = 1;

/// Has every plain prefab of the library, so that an index stays the same when one goes unused.
Encoded encodePlacements(const ExportScene& scene);

/// The members of "frame", which the reader checks.
std::vector<std::pair<std::string, std::string>> frameWordsOf(Engine engine);

/// The members `frame`, `terrain`, `streaming` and `rules`, each with its JSON text.
std::vector<std::pair<std::string, std::string>> describeWorld(const ExportScene& scene);

} // namespace scarp
