#pragma once

#include "core/base/path_text.h"
#include "core/model/engine.h"

#include <optional>
#include <vector>

namespace scarp {

/// How the rocks leave Scarp. Where the terrain stands is HeightmapOptions::origin.
struct ExportSettings {
    Engine engine = Engine::None;
    std::vector<Path> files = {}; ///< Of the last export from the window; or none.
    Path rockMask = {};           ///< A PNG of the ground under rock, written with them; or empty.
    bool locators = false;        ///< FBX and glb hold empty nodes in place of the rocks' meshes.
    bool terrainMesh = false;     ///< Formats that hold meshes also hold the terrain.
    std::optional<double> streamingCell = {}; ///< Metres: the side of the squares that group rocks.

    bool operator==(const ExportSettings&) const = default;
};

constexpr double smallestStreamingCell = 1; ///< Metres.
constexpr double largestStreamingCell = 100000;

} // namespace scarp
