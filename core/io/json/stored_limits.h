#pragma once

#include "core/io/json/json_node.h"
#include "core/project/limits.h"

#include <array>

namespace scarp {

/// The most that one item of a project takes in its file, besides its names and paths.
struct StoredItemSize {
    std::size_t count;
    std::size_t values;
    std::size_t bytes;
};

/// JSON spells a control character in six.
constexpr std::size_t bytesPerTextByte = 6;

/// A path's bytes allow for the steps up to the folder that it shares with the project. The test
/// that reaches every limit at once fails if a format outgrows this table.
constexpr std::array<StoredItemSize, 26> storedItemSizes{{
    {1, 200, 10'000}, // What every project has.
    {maxLayers, 80, 10'000 + 2 * maxExamplesOfKind*(2 * groundFeatureCount + 1)},
    {maxLayerNames, 1, 4},
    {maxObstacles, 1, 1000},
    {maxLocks, 4 + maxLayers, 1300},
    {maxBookmarks, 12, 300},
    {maxRerolls, 4 + maxLayers, 300},
    {maxRerolledRocks, 5, 120},
    {maxLayers * maxStages, 100, 4000},
    {maxHandEdits, 81, 1600},
    {maxZones, 4, 100},
    {maxZonePrefabs, 1, 4},
    {maxStrokes, 5, 120},
    {maxRoads, 6, 140},
    {maxMarkupPoints, 0, 52},
    {maxMasks, 9, 1100},
    {maxFileSettings, 7, 2200},
    {maxObjectSettings, 3, 60},
    {maxConfirmedGuesses, 1, 10},
    {maxRockSources, 2, 1000},
    {maxPrefabSettings, 20, 500},
    {maxAssemblies, 3, 100},
    {maxMembersInAll, 15, 300},
    {maxExportSetups, 11, 1500},
    {maxExportFiles, 2, 1000},
    {maxTextBytes, 0, bytesPerTextByte},
}};

constexpr std::size_t storedTotal(std::size_t StoredItemSize::*measure) {
    std::size_t total = 0;
    for (const StoredItemSize& item : storedItemSizes) {
        total += item.count * item.*measure;
    }
    return total;
}

// Of every file that Scarp saves and opens again.
constexpr JsonLimits storedJsonLimits{
    .values = storedTotal(&StoredItemSize::values), .depth = 32, .isStrict = true};
constexpr std::size_t maxStoredMegabytes = (storedTotal(&StoredItemSize::bytes) >> 20U) + 1;

} // namespace scarp
