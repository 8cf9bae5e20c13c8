#pragma once

#include "core/base/engine.h"
#include "core/base/path_text.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace scarp {

class JsonNode;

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

/// As JSON, for a project that is stored at `owner`, and back.
std::string encodeExportSettings(const ExportSettings& settings, const Path& owner);
ExportSettings decodeExportSettings(const JsonNode& node, const Path& owner);

// As typed. An Error says what was expected, for the caller to prefix with the setting's name.

Engine parseTargetEngine(std::string_view text);
bool parseExportSwitch(std::string_view text);

/// 0 is no cells.
std::optional<double> parseStreamingCell(std::string_view text);

constexpr double smallestStreamingCell = 1; ///< Metres.
constexpr double largestStreamingCell = 100000;

} // namespace scarp
