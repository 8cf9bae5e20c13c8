#include "core/io/terrain/world_terrain.h"

#include "core/base/append.h"
#include "core/base/message.h"
#include "core/io/files/input_file.h"
#include "core/io/terrain/georeference.h"
#include "core/io/terrain/height_finishing.h"
#include "core/io/terrain/packed_colours.h"
#include "core/io/terrain/step_smoothing.h"
#include "core/io/terrain/tile_joining.h"
#include "core/terrain/tiles.h"
#include <functional>

namespace scarp {
namespace {

bool fitsInOneMap(const WorldBox& cells) {
    return cellCountsOf(cells).maxCoeff() < maxSamplesPerSide;
}

/// Those at the cells' corners.
WorldBox samplesOfCells(const WorldBox& cells) {
    return {cells.min(), cells.max().array() + 1};
}

} // namespace

WorldTerrain::WorldTerrain(Path file, HeightmapOptions options)
    : file_(std::move(file)), given_(std::move(options)), options_(given_) {
    namingFile(file_, [&] {
        checkHeightmapOptions(options_);
        if (isDescribedTerrain(file_)) {
            openDescribed();
        } else if (isTileSet(file_)) {
            openTileSet(file_);
        } else {
            sample_ = loadTerrainFile(file_, options_);
        }
    });
}

void WorldTerrain::openDescribed() {
    description_ = std::make_shared<const TerrainDescription>(readTerrainDescription(file_));
    options_ = optionsOfDescribed(*description_);
    if (const Path& tiles = description_->tiles; !tiles.empty()) {
        options_.tiles.range = given_.tiles.range;
        namingFile(tiles.filename(), [&] { openTileSet(tiles); });
    } else if (const Path& mesh = description_->mesh; !mesh.empty()) {
        options_.cellSize = given_.cellSize;
        sample_ = namingFile(mesh.filename(), [&] { return loadTerrainFile(mesh, options_); });
    } else {
        sample_ = loadDescribedHeights(file_, *description_);
    }
    sample_ = asDescribed(std::move(sample_));
}

LoadedHeightmap WorldTerrain::asDescribed(LoadedHeightmap loaded) const {
    if (!description_) {
        return loaded;
    }
    loaded.used = {};
    loaded.used.cellSize = options_.cellSize;
    loaded.used.tiles.range = options_.tiles.range;
    loaded.used.origin = given_.origin;
    loaded.used.isOriginZero = given_.isOriginZero;
    if (given_ != loaded.used) {
        loaded.warnings.push_back(
            Message::tr("This terrain's description gives its size, heights and row order, so the "
                        "options for those were ignored."));
    }
    loaded.used.origin = given_.originOr(loaded.terrain->ownOrigin());
    return loaded;
}

StoredHeights WorldTerrain::readTile(const Path& file, const HeightmapOptions& options) const {
    return description_ ? readDescribedTile(file, *description_) : readStoredHeights(file, options);
}

void WorldTerrain::openTileSet(const Path& set) {
    survey_ = std::make_shared<const TileSurvey>(
        surveyTiles(set, options_, std::bind_front(&WorldTerrain::readTile, this)));
    const TileSurvey& survey = *survey_;
    HeightmapOptions turning = options_;
    if (const HeightmapOptions& used = survey.typical.used;
        isMapTile(used.from) || used.meshScale) {
        turning.from = used.from;
    }
    reversesRows_ = turning.reversesRows();
    const auto [x, y] = survey.typical.used.tiles.originTile.value_or(std::array{0, 0});
    first_ = -turned(samplesOfTile(survey, x, y)).min();

    const WorldBox all(WorldCell::Zero(), WorldCell(survey.size[0] - 1, survey.size[1] - 1));
    if (isResampled(survey.typical, options_)) {
        checkGridSize(survey.size[0], survey.size[1]);
        sample_ = readTiles({first_, first_ + all.max() - WorldCell::Ones()}, {});
        if (datum() != Datum{}) {
            sample_.terrain =
                std::make_shared<const Heightfield>(cropped(*sample_.terrain, cells(), datum()));
        }
        refuseOnlyHoles(*sample_.terrain);
        warnOfOddHeights(options_, sample_);
        survey_.reset();
        return;
    }
    // Its rim is left out, or the neighbours that share it would be read too.
    const WorldBox tile =
        samplesOfTile(survey, survey.typicalFile.x, survey.typicalFile.y).intersection(all);
    const int rim =
        std::min(survey.typical.used.tiles.overlap.value_or(0), (tile.sizes().minCoeff() - 1) / 2);
    const WorldBox inner = turned(grown(tile, -rim)).translate(first_);
    sample_ = readTiles({inner.min(), inner.max().array() - 1}, datumNearest(inner.min()));
    isSmoothed_ = survey.hasEightBits;
    oddities_ = {sample_.terrain, {}, sample_.used, {}};
    warnOfOddHeights(options_, oddities_);
    for (const TileFile& file : survey.tiles) {
        tiles_.push_back({file.path, cellsOfTile(file.x, file.y)});
    }
}

WorldBox WorldTerrain::turned(WorldBox samples) const {
    if (reversesRows_) {
        const int last = survey_->size[1] - 1;
        samples.max().y() = last - std::exchange(samples.min().y(), last - samples.max().y());
    }
    return samples;
}

bool WorldTerrain::isOneMap() const {
    return fitsInOneMap(cells()) && cellsOf(datum()).contains(cells());
}

WorldBox WorldTerrain::cellsOfTile(int x, int y) const {
    return survey_ ? grown(turned(samplesOfTile(*survey_, x, y)).translate(first_),
                           isSmoothed_ ? stepSmoothingReach + 1 : 1)
                   : cells();
}

bool WorldTerrain::hasFileFor(const WorldBox& wanted) const {
    return survey_
               ? std::ranges::any_of(
                     tiles_, [&](const WorldTile& tile) { return tile.cells.intersects(wanted); })
               : cells().intersects(wanted);
}

LoadedHeightmap WorldTerrain::readTiles(const WorldBox& wanted, const Datum& datum) const {
    const TileSurvey& survey = *survey_;
    const WorldBox all(WorldCell::Zero(), WorldCell(survey.size[0] - 1, survey.size[1] - 1));
    WorldBox samples = turned(samplesOfCells(wanted).translate(-first_));
    if (isSmoothed_) {
        samples = grown(samples, stepSmoothingReach).intersection(all);
        samples.min() =
            samples.min() / 2 * 2; // Smoothing takes the samples in turns, as on a chessboard.
    }
    JoinedTiles joined =
        joinTiles(survey, samples, options_, std::bind_front(&WorldTerrain::readTile, this));
    const WorldCell start = turned(samples).min() + first_;
    std::array first{start.x(), start.y()};
    const Spacing stored = joined.heights.spacing.value_or(Spacing{});
    settleHeights(joined.heights, options_, first);

    const HeightmapOptions& used = joined.heights.used;
    WorldPlace place{{first[0], first[1]},
                     datum,
                     {first_, first_ + all.max() - WorldCell::Ones()},
                     TileLayout{used.tileNumbering().value_or(TileNumbering{}),
                                {survey.tileSize[0] - 1, survey.tileSize[1] - 1}}};
    if (isResampled(survey.typical, options_)) {
        const double finer = std::min(stored.x, stored.z);
        place.whole.setEmpty();
        place.tiles->tileCells = {
            static_cast<int>(std::lround((survey.tileSize[0] - 1) * stored.x / finer)),
            static_cast<int>(std::lround((survey.tileSize[1] - 1) * stored.z / finer))};
    }
    LoadedHeightmap loaded = heightmapOf(std::move(joined.heights), options_, place);
    if (isSmoothed_ && !wanted.contains(loaded.terrain->worldCells())) {
        loaded.terrain =
            std::make_shared<const Heightfield>(cropped(*loaded.terrain, wanted, datum));
    }
    append(loaded.warnings, joined.faults);
    return loaded;
}

LoadedHeightmap WorldTerrain::readWhole() const {
    if (!survey_) {
        return sample_;
    }
    return namingFile(file_, [&] {
        if (!fitsInOneMap(cells())) {
            throw Error(Message::tr(
                "its tiles span %1 samples, and one map holds at most %2 a side; choose some of "
                "them (--tile-range)",
                {sizeText(survey_->size[0], survey_->size[1]), std::to_string(maxSamplesPerSide)}));
        }
        LoadedHeightmap loaded = readTiles(cells(), datum());
        refuseOnlyHoles(*loaded.terrain);
        warnOfOddHeights(options_, loaded);
        return asDescribed(std::move(loaded));
    });
}

LoadedHeightmap WorldTerrain::read(const WorldBox& wanted, const Datum& datum) const {
    // Some work goes tile by tile, and must find the tiles of the whole map.
    WorldBox aligned = wanted.intersection(cells());
    aligned.min() = cells().min() + (aligned.min() - cells().min()) / tileSide * tileSide;
    if (!survey_) {
        LoadedHeightmap part = sample_;
        part.terrain =
            std::make_shared<const Heightfield>(cropped(*sample_.terrain, aligned, datum));
        return part;
    }
    LoadedHeightmap part = namingFile(file_, [&] { return readTiles(aligned, datum); });
    append(part.warnings, oddities_.warnings);
    append(part.guesses, oddities_.guesses);
    return asDescribed(std::move(part));
}

} // namespace scarp
