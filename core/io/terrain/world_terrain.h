#pragma once

#include "core/io/terrain/heightmap.h"

namespace scarp {

struct StoredHeights;
struct TerrainDescription;
struct TileSurvey;

/// A file of a tile set, and the cells whose ground it has a say in.
struct WorldTile {
    Path file;
    WorldBox cells;
};

/// A terrain of any size, of which any part can be read. A single file is held whole, and so is a
/// tile set that must be resampled. Its Errors name the file and the cause.
class WorldTerrain {
public:
    WorldTerrain(Path file, HeightmapOptions options);
    explicit WorldTerrain(LoadedHeightmap whole) : sample_(std::move(whole)) {}

    /// All of it if that is held, and else a tile near the middle that is not flat.
    const LoadedHeightmap& sample() const { return sample_; }
    const WorldBox& cells() const { return sample_.terrain->place().whole; }
    double cellSize() const { return sample_.terrain->exactCellSize(); }
    Eigen::AlignedBox2d extent() const { return metresOf(cells(), cellSize()); }

    /// That nearest to its middle.
    Datum datum() const { return datumNearest(cells().min() + cells().sizes() / 2); }

    /// Whether it can be dressed as one map: it is small enough, and has one datum.
    bool isOneMap() const;

    /// Null unless an engine has written one.
    const TerrainDescription* description() const { return description_.get(); }

    /// None if it is held whole.
    const std::vector<WorldTile>& tiles() const { return tiles_; }

    /// Of the tile with these numbers, whether it has a file or not. All, if it is held whole.
    WorldBox cellsOfTile(int x, int y) const;

    bool hasFileFor(const WorldBox& wanted) const;

    /// Throws an Error if it has more samples a side than a map may.
    LoadedHeightmap readWhole() const;

    /// At least those cells, as far as the world has them. It must have one.
    LoadedHeightmap read(const WorldBox& wanted, const Datum& datum) const;

private:
    void openDescribed();
    void openTileSet(const Path& set);
    StoredHeights readTile(const Path& file, const HeightmapOptions& options) const;
    /// Reports of the user's options what a description has made of them.
    LoadedHeightmap asDescribed(LoadedHeightmap loaded) const;
    LoadedHeightmap readTiles(const WorldBox& wanted, const Datum& datum) const;
    /// Turns samples as the files count them into those of the map, and back.
    WorldBox turned(WorldBox samples) const;

    Path file_;
    HeightmapOptions given_;
    HeightmapOptions options_; ///< Those, or what a description has in their place.
    std::shared_ptr<const TerrainDescription> description_;
    std::shared_ptr<const TileSurvey> survey_; ///< Null if it is held whole.
    bool reversesRows_ = false;
    bool isSmoothed_ = false;
    WorldCell first_ = WorldCell::Zero(); ///< The set's first sample, once its rows are turned.
    LoadedHeightmap sample_;
    LoadedHeightmap oddities_; ///< Only the warnings that the sample's heights have earned.
    std::vector<WorldTile> tiles_;
};

} // namespace scarp
