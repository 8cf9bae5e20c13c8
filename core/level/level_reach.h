#pragma once

#include "core/level/level.h"

namespace scarp {

/// How far beyond an area a level must be dressed and read, in cells, for the area to get the rocks
/// that the whole world would give it.
struct LevelReach {
    std::vector<int> dressed; ///< Per layer.
    int ground = 0;
};

/// What the reach depends on besides the layers.
struct ReachInputs {
    double cellSize; ///< Metres.
    const Library& library;
    std::span<const Zone> zones;
    const Detail& detail;
    bool hasFixedRocks; ///< Hand edits or locks.
};

LevelReach reachOf(std::span<const Layer> layers, const ReachInputs& inputs);

/// Whether a stage looks at ground at any distance, so that no area can be dressed alone.
bool needsWholeWorld(std::span<const Layer> layers);

/// Rock sizes that a cliff's rocks may reach from the ground that they are centred on.
constexpr double layerBorderWidth = 2.5;

} // namespace scarp
