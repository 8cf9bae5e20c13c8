#pragma once

#include "core/project/project.h"

namespace scarp {

// The most that one project holds, all at once. The editor refuses more, and the limits of the file
// reader follow from these, so that whatever can be made can be saved and opened. A library file
// holds as much as a project's library. The others are maxHandEdits, maxZones, maxLayers, and
// maxStages for each layer.
constexpr std::size_t maxStrokes = 50'000;
constexpr std::size_t maxRoads = 10'000;
constexpr std::size_t maxMarkupPoints = 1'000'000; ///< Of strokes, roads and locks' outlines.
constexpr std::size_t maxMasks = 1000;
constexpr std::size_t maxZonePrefabs = maxZones * 1000; ///< In the lists of all zones together.
constexpr std::size_t maxLayerNames =
    maxLayers * 1000; ///< Of rocks and zones, in all layers' lists.
constexpr std::size_t maxObstacles = 1000;
constexpr std::size_t maxLocks = 1000;
constexpr std::size_t maxBookmarks = 100;
constexpr std::size_t maxRerolls = 1000;
constexpr std::size_t maxRerolledRocks = 20'000; ///< Of all rerolls together.
constexpr std::size_t maxRockSources = 2000;
constexpr std::size_t maxPrefabSettings = 5000;
constexpr std::size_t maxFileSettings = 3000;
constexpr std::size_t maxObjectSettings = 50'000; ///< Of all mesh files together.
constexpr std::size_t maxConfirmedGuesses = 10'000;
constexpr std::size_t maxAssemblies = 1000;
constexpr std::size_t maxMembersInAll = 50'000;
constexpr std::size_t maxExportSetups = 32;
constexpr std::size_t maxExportFiles = 256;
constexpr std::size_t maxTextBytes = std::size_t{16} << 20U; ///< Each name and path, at each use.

struct LimitUse {
    const char* itemName; ///< Plural, and marked for translation in the context "Declarations".
    std::size_t count;
    std::size_t most;
};

std::vector<LimitUse> limitUseOf(const Project& project);

/// A limit that `after` has gone over. A project that was over one already, as a file written by
/// hand can be, may stay so.
std::optional<LimitUse> newlyExceededLimit(const Project& before, const Project& after);

} // namespace scarp
