#pragma once

#include "core/base/path_text.h"
#include "core/geometry/prefab.h"
#include "core/model/engine.h"

#include <optional>
#include <vector>

namespace scarp {

/// How the engine scripts treat some of the rocks. Where several rules set the same, the last
/// counts.
struct ExportRule {
    std::optional<LayerId> layer = {}; ///< None for all.
    std::optional<RockRole> role = {}; ///< None for all.
    std::optional<bool> collision = {};
    std::optional<double> cullDistance = {}; ///< Metres; 0 for never.

    bool operator==(const ExportRule&) const = default;
};

constexpr std::size_t maxExportRules = 64;     ///< In one set-up.
constexpr double longestCullDistance = 100000; ///< Metres.

/// One way in which the rocks leave Scarp. Where the terrain stands is HeightmapOptions::origin.
struct ExportSetup {
    Engine engine = Engine::None;
    std::vector<Path> files = {}; ///< None until the artist has chosen.
    Path rockMask = {};           ///< A PNG of the ground under rock, written with them; or empty.
    bool locators = false;        ///< FBX and glb hold empty nodes in place of the rocks' meshes.
    bool terrainMesh = false;     ///< Formats that hold meshes also hold the terrain.
    std::optional<double> streamingCell = {}; ///< Metres: the side of the squares that group rocks.

    std::string name = {}; ///< Empty for that of its engine.
    bool groupsByLayer = false;
    std::vector<ExportRule> rules = {};
    /// Whether the rocks allow for the rim that Unreal adds to a heightmap. None until the artist
    /// has said; they then do not.
    std::optional<bool> unrealPadding = {};

    bool operator==(const ExportSetup&) const = default;

    std::string label() const { return name.empty() ? std::string(nameOf(engine)) : name; }

    /// The files and the rock mask.
    std::vector<Path> outputs() const {
        std::vector<Path> all = files;
        if (!rockMask.empty()) {
            all.push_back(rockMask);
        }
        return all;
    }

    bool hasOutputs() const { return !files.empty() || !rockMask.empty(); }
};

constexpr double smallestStreamingCell = 1; ///< Metres.
constexpr double largestStreamingCell = 100000;

} // namespace scarp
