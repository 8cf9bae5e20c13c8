#pragma once

#include "core/base/path_text.h"
#include "core/terrain/tile_set.h"

#include <span>
#include <vector>

namespace scarp {

struct TileFile {
    Path path;
    int x;
    int y;
};

struct TileFiles {
    std::vector<TileFile> tiles; ///< At least one, in the order of y and then x.
    bool namesAxes;              ///< As x3_y2 does, and 3_2 does not.
};

/// A folder, or a name with {x} and {y} in place of the numbers.
bool isTileSet(const Path& path);

/// The pattern of the set that a file of this name would belong to.
std::optional<Path> tilePatternOf(const Path& file);

/// That pattern, if the file has a fellow tile beside it.
std::optional<Path> tileSetOf(const Path& file);

/// Those of the terrain files in a folder, sorted.
std::vector<Path> tilePatternsIn(const Path& folder);

/// Throws an Error, which leaves the set to be named, unless it is one set with a tile or more.
TileFiles tileFilesOf(const Path& set);

/// The files of a tile set. Any other path, and a set that cannot be listed, stands for itself.
std::vector<Path> filesOfTileSet(const Path& path);

void swapTileNumbers(std::span<TileFile> tiles);
TileRange rangeOfTiles(std::span<const TileFile> tiles);

/// Such as "x 0 to 2 and y 0 to 1".
std::string tileRangeText(const TileRange& range);

/// All that was guessed, so that no later tile changes it; but the range only if it was given.
TileSetOptions layoutToKeep(const TileSetOptions& given, TileSetOptions used);

} // namespace scarp
