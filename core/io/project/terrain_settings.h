#pragma once

#include "core/terrain/heightmap_options.h"

#include <string>
#include <string_view>
#include <vector>

namespace scarp {

/// The one declaration of a heightmap option, for project files and the command line.
struct TerrainSetting {
    std::string key;  ///< In files. The option has hyphens for its underscores. Never rename one.
    std::string form; ///< Such as MIN:MAX; empty for a switch.
    std::string help;

    /// Throws an Error that says what was expected, for the caller to prefix with the name.
    void (*parse)(HeightmapOptions& options, std::string_view text);

    /// JSON; null where the option is unset.
    std::string (*store)(const HeightmapOptions& options);

    std::string separator = ","; ///< Between the typed parts of what files store as a list.
};

const std::vector<TerrainSetting>& terrainSettings();

} // namespace scarp
