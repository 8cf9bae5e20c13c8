#include "core/io/terrain/tile_joining.h"

#include "core/base/parallel.h"
#include "core/io/files/source_files.h"
#include "core/io/terrain/tile_seams.h"

#include <algorithm>
#include <cmath>
#include <exception>

namespace scarp {
namespace {

/// How much is decoded side by side.
constexpr std::int64_t samplesPerWave = 16'000'000;

struct DecodedTile {
    Grid<float> values;
    SourceFiles sources;
    std::exception_ptr failure; ///< Kept, so that the first tile's is reported on any thread count.
};

/// Of the samples that two tiles hold, those that were laid first count.
void layTile(const Grid<float>& tile, const WorldCell& first, Grid<float>& all,
             const WorldBox& samples) {
    const WorldBox shared =
        samples.intersection({first, first + WorldCell(tile.columns() - 1, tile.rows() - 1)});
    const int count = cellCountsOf(shared).x();
    for (int row = shared.min().y(); row <= shared.max().y(); ++row) {
        const auto target =
            all.row(row - samples.min().y()).subspan(shared.min().x() - samples.min().x(), count);
        std::ranges::transform(
            target, tile.row(row - first.y()).subspan(shared.min().x() - first.x(), count),
            target.begin(),
            [](float earlier, float value) { return std::isnan(earlier) ? value : earlier; });
    }
}

} // namespace

WorldBox samplesOfTile(const TileSurvey& survey, int x, int y) {
    const WorldCell first(survey.numbering().columnOf(x) * survey.step(0),
                          survey.numbering().rowOf(y) * survey.step(1));
    return {first, first + WorldCell(survey.tileSize[0] - 1, survey.tileSize[1] - 1)};
}

JoinedTiles joinTiles(const TileSurvey& survey, const WorldBox& samples,
                      const HeightmapOptions& options, const TileReader& read) {
    std::vector<TileFile> tiles = survey.tiles;
    std::erase_if(tiles, [&](const TileFile& tile) {
        return !samples.intersects(samplesOfTile(survey, tile.x, tile.y));
    });
    std::ranges::sort(tiles, {}, [&](const TileFile& tile) {
        return std::pair(survey.numbering().rowOf(tile.y), tile.x);
    });

    JoinedTiles joined{survey.typical, survey.faults};
    StoredHeights& heights = joined.heights;
    heights.values = {cellCountsOf(samples).x(), cellCountsOf(samples).y(), holeHeight};
    heights.firstSample = {samples.min().x(), samples.min().y()};
    if (survey.hasMixedScales) {
        heights.type = {};
        heights.ownScale = HeightScale{};
    }
    const auto decode = [&](const TileFile& tile) {
        DecodedTile decoded;
        const SourceRecorder recorder;
        try {
            decoded.values = readSurveyedTile(survey, tile, options, read);
        } catch (const std::exception&) {
            decoded.failure = std::current_exception();
        }
        decoded.sources = recorder.files();
        return decoded;
    };
    std::vector<TileRim> rims;
    const auto wave = static_cast<std::size_t>(
        std::max<std::int64_t>(1, samplesPerWave / survey.tileSize[0] / survey.tileSize[1]));
    for (std::size_t start = 0; start < tiles.size(); start += wave) {
        const auto decoded =
            parallelMap(std::min(wave, tiles.size() - start), CancelFlag::current(),
                        [&](std::size_t index) { return decode(tiles[start + index]); });
        for (std::size_t index = 0; index < decoded.size(); ++index) {
            for (const SourceFile& source : decoded[index].sources) {
                SourceRecorder::note(source);
            }
            if (decoded[index].failure) {
                std::rethrow_exception(decoded[index].failure);
            }
            const TileFile& tile = tiles[start + index];
            layTile(decoded[index].values, samplesOfTile(survey, tile.x, tile.y).min(),
                    heights.values, samples);
            rims.emplace_back(tile, decoded[index].values, heights.used.tiles.overlap.value_or(0));
        }
    }
    TileSetOptions layout = heights.used.tiles;
    layout.isSwapped.reset(); // The survey has put the numbers in order.
    if (const auto steps = seamStepWarning(rims, layout, heights.type.isFloat() ? 0 : 1)) {
        joined.faults.push_back(*steps);
    }
    return joined;
}

} // namespace scarp
