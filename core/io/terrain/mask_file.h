#pragma once

#include "core/base/path_text.h"
#include "core/model/markup/mask_reading.h"
#include "core/terrain/mask_bitmap.h"

#include <memory>
#include <vector>

namespace scarp {

/// Greys run from 0 to 255, and have no threshold.
enum class MaskDepth { Marks, Greys };

struct LoadedMask {
    std::shared_ptr<const MaskBitmap> bitmap;
    std::vector<std::string> channels; ///< All that the picture has.
    std::string channel;               ///< The one that was read.
    double markedShare = 0;
    std::vector<std::string> warnings = {};
    std::vector<std::string> guesses = {}; ///< Those of the warnings that the user can confirm.
};

/// What a tiled mask must know of the map that it is for.
struct MaskGround {
    std::optional<TileNumbering> tiles = {};
    WorldBox cells = {}; ///< Empty if the map is its whole world.
    WorldBox world = {};

    static MaskGround of(const Heightfield& terrain);

    bool operator==(const MaskGround& other) const {
        return tiles == other.tiles && cells.min() == other.cells.min() &&
               cells.max() == other.cells.max() && world.min() == other.world.min() &&
               world.max() == other.world.max();
    }
};

/// Of a tile set, only what lies on that ground. Throws an Error that names the file and the cause.
LoadedMask loadMask(const Path& file, const MaskReading& reading = {},
                    MaskDepth depth = MaskDepth::Marks, const MaskGround& ground = {});

} // namespace scarp
