#include "core/io/terrain/tile_survey.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/files/input_file.h"
#include "core/io/terrain/packed_colours.h"
#include "core/io/terrain/step_smoothing.h"
#include "core/io/terrain/tile_seams.h"
#include "core/terrain/world_place.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace scarp {
namespace {

constexpr double mostSpacingDifference = 0.05; ///< A share. Degrees narrow with the latitude.

// The survey ends with this many tiles that are not flat; or with fewer, once they hold enough.
constexpr int mostSurveyedTiles = 16;
constexpr int fewestSurveyedTiles = 4;
constexpr std::size_t enoughSurveyedSamples = 8'000'000;

std::string nameOfTile(const TileFile& tile) {
    return pathText(tile.path.filename());
}

std::array<int, 2> sizeOfGrid(const Grid<float>& values) {
    return {values.columns(), values.rows()};
}

StoredHeights readNamedTile(const TileFile& file, const HeightmapOptions& options,
                            const TileReader& read) {
    return namingFile(file.path.filename(), [&] { return read(file.path, options); });
}

/// What a reader has guessed that must hold for all tiles.
auto readingOfTile(const StoredHeights& tile) {
    const HeightmapOptions& used = tile.used;
    return std::tuple(used.rawSize, used.byteOrder, used.channel, used.from, used.meshUp);
}

std::pair<double, double> scaleOfTile(const StoredHeights& tile) {
    const HeightScale own = tile.ownScale.value_or(HeightScale{});
    return {own.scale, own.offset};
}

bool isFlat(const Grid<float>& values) {
    return std::ranges::adjacent_find(values.values(), [](float one, float next) {
               return one < next || one > next;
           }) == values.values().end();
}

StoredHeights readTileLike(const TileFile& file, const TileSurvey& survey, HeightmapOptions options,
                           const TileReader& read) {
    const HeightmapOptions& used = survey.typical.used;
    std::error_code ignored;
    if (file_size(file.path, ignored) == file_size(survey.typicalFile.path, ignored)) {
        options.rawSize = used.rawSize;
    }
    options.byteOrder = used.byteOrder;
    options.channel = used.channel;
    options.from = isMapTile(used.from) ? used.from : options.from;
    options.meshUp = used.meshUp;
    StoredHeights tile = readNamedTile(file, options, read);
    if (tile.type != survey.typical.type) {
        throw Error(Message::tr("%1 is %2, but %3 is %4",
                                {nameOfTile(file), tile.type.text(), nameOfTile(survey.typicalFile),
                                 survey.typical.type.text()}));
    }
    const double spacing = tile.spacing.value_or(Spacing{}).z;
    if (const double usual = survey.typical.spacing.value_or(Spacing{}).z;
        std::abs(spacing / usual - 1) > mostSpacingDifference) {
        throw Error(Message::tr("%1 has cells of %2 m, but %3 of %4 m",
                                {nameOfTile(file), formatRounded(spacing, 3),
                                 nameOfTile(survey.typicalFile), formatRounded(usual, 3)}));
    }
    return tile;
}

/// In the unit in which the tiles are joined.
Grid<float> joinableValuesOf(StoredHeights tile, const TileSurvey& survey) {
    const auto [scale, offset] = scaleOfTile(tile);
    const auto [joinedScale, joinedOffset] =
        survey.hasMixedScales ? std::pair(1.0, 0.0) : scaleOfTile(survey.typical);
    if (scale != joinedScale || offset != joinedOffset) {
        for (float& value : tile.values.values()) {
            value = static_cast<float>((offset + scale * value - joinedOffset) / joinedScale);
        }
    }
    return std::move(tile.values);
}

/// Leaves out those beyond a range that the user has given, and says so.
std::vector<TileFile> chosenTiles(const TileFiles& found, const TileSetOptions& given,
                                  std::vector<std::string>& faults) {
    std::vector<TileFile> files = found.tiles;
    if (!given.range) {
        return files;
    }
    const bool isSwapped = !found.namesAxes && given.isSwapped == true;
    const TileNumbering chosen{*given.range};
    const std::size_t leftOut = std::erase_if(files, [&](const TileFile& file) {
        return isSwapped ? !chosen.holds(file.y, file.x) : !chosen.holds(file.x, file.y);
    });
    if (files.empty()) {
        throw Error(
            Message::tr("none of its tiles is in the range %1", {tileRangeText(*given.range)}));
    }
    if (leftOut > 0) {
        faults.push_back(
            Message::tr("%1 of the tiles were left out, as they are beyond %2 (--tile-range).",
                        {std::to_string(leftOut), tileRangeText(*given.range)}));
    }
    return files;
}

struct SurveyedTile {
    StoredHeights facts; ///< All but the values.
    TileRim rim;

    SurveyedTile(const TileFile& file, StoredHeights tile)
        : facts(std::move(tile)), rim(file, facts.values, mostTileOverlap) {
        facts.values = {};
    }

    std::array<int, 2> size() const { return {rim.ends.columns(), rim.sides.rows()}; }
};

bool hasEightBits(const StoredHeights& heights) {
    return heights.type.number == SampleType::Number::Unsigned &&
           (heights.type.bits == 8 || (heights.type.bits == 16 && widenedLevel(heights.values)));
}

/// Reads from the middle outwards, and finds the first tile that was read as most were. A flat tile
/// reads well in any way, so it has no say. Returns the tiles whose seams are worth a look.
std::vector<SurveyedTile> findTypicalTile(TileSurvey& survey, const HeightmapOptions& options,
                                          const TileReader& read) {
    const TileRange range = rangeOfTiles(survey.tiles);
    std::vector<TileFile> files = survey.tiles;
    std::ranges::stable_sort(files, {}, [&](const TileFile& file) {
        return std::max(std::abs(2 * file.x - range[0] - range[2]),
                        std::abs(2 * file.y - range[1] - range[3]));
    });
    std::map<decltype(readingOfTile({})), std::vector<std::size_t>> byReading;
    std::vector<SurveyedTile> surveyed;
    int uneven = 0;
    std::size_t samples = 0;
    for (const TileFile& file : files) {
        StoredHeights tile = readNamedTile(file, options, read);
        const bool hasSay = !isFlat(tile.values);
        if (hasSay) {
            byReading[readingOfTile(tile)].push_back(surveyed.size());
            survey.hasEightBits = survey.hasEightBits || hasEightBits(tile);
            samples += tile.values.values().size();
            ++uneven;
        }
        if (hasSay || std::ssize(surveyed) < mostSurveyedTiles) {
            surveyed.emplace_back(file, std::move(tile));
        }
        if (uneven >= (samples < enoughSurveyedSamples ? mostSurveyedTiles : fewestSurveyedTiles)) {
            break;
        }
    }
    const auto most = std::ranges::max_element(
        byReading, {}, [](const auto& entry) { return entry.second.size(); });
    const SurveyedTile& typical = surveyed[most != byReading.end() ? most->second.front() : 0];
    survey.typicalFile = typical.rim.file;
    survey.typical = typical.facts;
    survey.hasMixedScales = std::ranges::any_of(surveyed, [&](const SurveyedTile& tile) {
        return scaleOfTile(tile.facts) != scaleOfTile(typical.facts);
    });
    return surveyed;
}

std::optional<std::string> tileGuessWarning(const TileSetOptions& given,
                                            const TileSetOptions& used) {
    std::vector<std::string> guesses;
    if (!given.overlap && used.overlap) {
        guesses.push_back(used.overlap == 1
                              ? Message::tr("they overlap by 1 sample (--tile-overlap)")
                              : Message::tr("they overlap by %1 samples (--tile-overlap)",
                                            {std::to_string(*used.overlap)}));
    }
    if (!given.y) {
        guesses.push_back(used.y == TileY::Up ? Message::tr("y counts up (--tile-y)")
                                              : Message::tr("y counts down (--tile-y)"));
    }
    if (!given.isSwapped && used.isSwapped) {
        guesses.push_back(
            Message::tr("%1 is the first number (--tile-order)", {*used.isSwapped ? "y" : "x"}));
    }
    if (!given.originTile && used.originTile) {
        guesses.push_back(Message::tr(
            "tile %1, %2 stands at the terrain's position (--origin-tile)",
            {std::to_string(used.originTile->front()), std::to_string(used.originTile->back())}));
    }
    return guesses.empty()
               ? std::nullopt
               : std::optional(Message::tr(
                     "The layout of the tiles is a guess: %1.",
                     {Message::joined(guesses, QT_TRANSLATE_NOOP("Message", "%1; %2"))}));
}

/// Of all the files, so that it is the same whichever of them are read.
std::array<int, 2> likelyOriginTile(const TileFiles& found) {
    const TileRange all = rangeOfTiles(found.tiles);
    return all[0] == 1 && all[1] == 1 ? std::array{1, 1} : std::array{0, 0};
}

/// Also finds the size of a tile.
void settleTileLayout(TileSurvey& survey, std::vector<SurveyedTile>& surveyed,
                      const TileFiles& found, const HeightmapOptions& options,
                      const TileReader& read) {
    std::vector<TileRim> rims;
    for (SurveyedTile& tile : surveyed) {
        if (survey.hasMixedScales || readingOfTile(tile.facts) != readingOfTile(survey.typical)) {
            const TileFile file = tile.rim.file;
            tile.rim = {file, joinableValuesOf(readTileLike(file, survey, options, read), survey),
                        mostTileOverlap};
        }
        survey.tileSize = {std::max(survey.tileSize[0], tile.size()[0]),
                           std::max(survey.tileSize[1], tile.size()[1])};
        rims.push_back(tile.rim);
    }
    TileSetOptions given = options.tiles;
    if (found.namesAxes) {
        given.isSwapped.reset();
    } else if (given.range) {
        given.isSwapped = given.isSwapped.value_or(false); // The range has been read so.
    }
    TileSetOptions& used = survey.typical.used.tiles =
        guessTileLayout(rims, given, !found.namesAxes);
    if (used.isSwapped == true) {
        swapTileNumbers(survey.tiles);
        swapTileNumbers({&survey.typicalFile, 1});
    }
    used.range = given.range.value_or(rangeOfTiles(survey.tiles));
    used.originTile = given.originTile.value_or(likelyOriginTile(found));
    if (const int overlap = used.overlap.value_or(0);
        overlap > std::ranges::min(survey.tileSize) / 2) {
        throw Error(Message::tr(
            "tiles of %1 samples cannot overlap by %2",
            {sizeText(survey.tileSize[0], survey.tileSize[1]), std::to_string(overlap)}));
    }
}

std::array<int, 2> placeOfTile(const TileSurvey& survey, const TileFile& tile) {
    return {survey.numbering().columnOf(tile.x), survey.numbering().rowOf(tile.y)};
}

/// Only the tiles at the right and the bottom may be cut short, and the world then ends with them.
void settleWorldSize(TileSurvey& survey, const std::vector<SurveyedTile>& surveyed,
                     const HeightmapOptions& options, const TileReader& read) {
    const TileNumbering numbering = survey.numbering();
    const auto [x, y] = survey.typical.used.tiles.originTile.value_or(std::array{0, 0});
    const auto sizeOf = [&](const TileFile& file) {
        const auto known = std::ranges::find(
            surveyed, file.path, [](const SurveyedTile& tile) { return tile.rim.file.path; });
        return known != surveyed.end()
                   ? known->size()
                   : sizeOfGrid(readTileLike(file, survey, options, read).values);
    };
    const std::array counts{numbering.columns(), numbering.rows()};
    const std::array toOrigin{numbering.columnOf(x), numbering.rowOf(y)};
    for (const int axis : {0, 1}) {
        const std::int64_t step = survey.step(axis);
        if ((counts.at(axis) + std::abs(toOrigin.at(axis))) * step > farthestWorldCell / 2) {
            throw Error(
                Message::tr("its tiles lie too far from each other or from the origin tile; choose "
                            "some of them (--tile-range), or another origin (--origin-tile)"));
        }
        const auto last =
            std::ranges::find(survey.tiles, counts.at(axis) - 1, [&](const TileFile& tile) {
                return placeOfTile(survey, tile).at(axis);
            });
        const int lastSide =
            (last == survey.tiles.end() ? survey.tileSize : sizeOf(*last)).at(axis);
        survey.size.at(axis) = (counts.at(axis) - 1) * survey.step(axis) + lastSide;
    }
}

/// Meshes that each stand in their own place say where the origin tile does.
void moveToOriginTile(TileSurvey& survey) {
    const auto [x, y] = survey.typical.used.tiles.originTile.value_or(std::array{0, 0});
    const Spacing spacing = survey.typical.spacing.value_or(Spacing{});
    const TileNumbering numbering = survey.numbering();
    survey.typical.origin[0] -= spacing.x * survey.step(0) * (survey.typicalFile.x - x);
    survey.typical.origin[2] -=
        spacing.z * survey.step(1) * (numbering.rowOf(survey.typicalFile.y) - numbering.rowOf(y));
}

} // namespace

TileSurvey surveyTiles(const Path& set, const HeightmapOptions& options, const TileReader& read) {
    const TileFiles found = tileFilesOf(set);
    TileSurvey survey{};
    survey.tiles = chosenTiles(found, options.tiles, survey.faults);
    std::vector<SurveyedTile> surveyed = findTypicalTile(survey, options, read);
    settleTileLayout(survey, surveyed, found, options, read);
    settleWorldSize(survey, surveyed, options, read);
    if (std::ranges::any_of(surveyed, [&](const SurveyedTile& tile) {
            return tile.facts.origin != survey.typical.origin;
        })) {
        moveToOriginTile(survey);
    }

    StoredHeights& typical = survey.typical;
    const TileNumbering numbering = survey.numbering();
    typical.format = Message::tr("%1 tiles of %2",
                                 {sizeText(numbering.columns(), numbering.rows()), typical.format});
    if (const auto guess = tileGuessWarning(options.tiles, typical.used.tiles)) {
        typical.warnings.push_back(*guess);
    }
    if (const auto missing =
            std::int64_t{numbering.columns()} * numbering.rows() - std::ssize(survey.tiles);
        missing > 0) {
        typical.warnings.push_back(
            Message::tr("There is no file for %1 of the tiles in %2, so the map has holes there.",
                        {std::to_string(missing), tileRangeText(numbering.range)}));
    }
    return survey;
}

Grid<float> readSurveyedTile(const TileSurvey& survey, const TileFile& tile,
                             const HeightmapOptions& options, const TileReader& read) {
    Grid<float> values = joinableValuesOf(readTileLike(tile, survey, options, read), survey);
    for (const int axis : {0, 1}) {
        const int room =
            survey.size.at(axis) - placeOfTile(survey, tile).at(axis) * survey.step(axis);
        if (const int side = std::min(survey.tileSize.at(axis), room);
            sizeOfGrid(values).at(axis) != side) {
            throw Error(Message::tr("%1 has %2 samples, but others have %3",
                                    {nameOfTile(tile), sizeText(values.columns(), values.rows()),
                                     sizeText(survey.tileSize[0], survey.tileSize[1])}));
        }
    }
    return values;
}

} // namespace scarp
