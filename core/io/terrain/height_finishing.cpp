#include "core/io/terrain/height_finishing.h"

#include "core/base/append.h"
#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/terrain/georeference.h"
#include "core/io/terrain/height_scale.h"
#include "core/io/terrain/image_heights.h"
#include "core/io/terrain/packed_colours.h"
#include "core/io/terrain/readers.h"

#include <algorithm>
#include <cmath>

namespace scarp {
namespace {

void checkOption(const std::string& name, std::optional<double> value, double low, double high) {
    if (value && !(*value >= low && *value <= high)) {
        throw Error(
            Message::tr("%1 must be from %2 to %3, not %4",
                        {name, formatNumber(low), formatNumber(high), formatNumber(*value)}));
    }
}

void orientRows(StoredHeights& heights, const HeightmapOptions& options) {
    const bool unity = heights.used.from == HeightConvention::Unity;
    heights.used.flipRows = options.flipRows;
    if (heights.used.reversesRows()) {
        reverseRows(heights.values);
    }
    if (unity && !options.flipRows) {
        heights.warnings.push_back(
            Message::tr("Unity's \"Flip Vertically\" is assumed to have been off, so the rows were "
                        "reversed. If it was ticked, flip the rows (--flip-rows)."));
    }
}

void warnOfUnusedOptions(const HeightmapOptions& options, LoadedHeightmap& loaded) {
    const HeightmapOptions& used = loaded.used;
    const auto warnIf = [&](bool unused, const std::string& warning) {
        if (unused) {
            loaded.warnings.push_back(warning);
        }
    };
    warnIf(options.heightRange && !used.heightRange,
           Message::tr("The height range does not apply here and was ignored."));
    warnIf(options.rawSize && !used.rawSize,
           Message::tr("The RAW size does not apply here and was ignored."));
    warnIf(options.byteOrder && !used.byteOrder,
           Message::tr("The byte order does not apply here and was ignored."));
    warnIf(
        options.zScale && !used.zScale,
        Message::tr(
            "The Z scale, which is for Unreal's convention, does not apply here and was ignored."));
    warnIf(options.meshScale && !used.meshScale,
           Message::tr("The mesh scale does not apply here and was ignored."));
    warnIf(options.meshUp && !used.meshUp,
           Message::tr("The up axis of a mesh does not apply here and was ignored."));
    warnIf(options.channel && !used.channel,
           Message::tr("The channel does not apply here and was ignored."));
    warnIf(options.tiles != TileSetOptions{} && !used.tiles.range,
           Message::tr("The layout of tiles does not apply here and was ignored."));
    warnIf(options.from != HeightConvention::Plain && options.from != used.from,
           Message::tr("The height convention does not apply here and was ignored."));
}

void checkHeightLimits(const Heightfield& terrain) {
    const float low = terrain.bounds().min().y();
    const float high = terrain.bounds().max().y();
    if (low < -maxHeight || high > maxHeight) {
        throw Error(Message::tr("its heights run from %1 to %2 m, and the limit is %3 m either way",
                                {formatNumber(low), formatNumber(high), formatNumber(maxHeight)}));
    }
}

} // namespace

void checkHeightmapOptions(const HeightmapOptions& options) {
    checkOption(Message::tr("the cell size (--cell-size)"), options.cellSize, minCellSize,
                maxCellSize);
    checkOption(Message::tr("the Z scale (--z-scale)"), options.zScale, 0.001, 100000);
    checkOption(Message::tr("the mesh scale (--mesh-scale)"), options.meshScale, 0.000001, 1000000);
    for (const double coordinate : options.origin) {
        checkOption(Message::tr("the origin (--origin)"), coordinate, -farthestOrigin,
                    farthestOrigin);
    }
    if (options.heightRange) {
        const auto [low, high] = *options.heightRange;
        // Wide enough for 32-bit integers that are metres.
        checkOption(Message::tr("the height range (--height-range)"), low, -1e10, 1e10);
        checkOption(Message::tr("the height range (--height-range)"), high, -1e10, 1e10);
        if (low >= high) {
            throw Error(
                Message::tr("the height range (--height-range) must rise, not go from %1 to %2",
                            {formatNumber(low), formatNumber(high)}));
        }
    }
    if (options.rawSize) {
        for (const int side : *options.rawSize) {
            checkOption(Message::tr("each side of the RAW size (--raw-size)"), side, 2,
                        maxSamplesPerSide);
        }
    }
}

StoredHeights readStoredHeights(const Path& path, const HeightmapOptions& options) {
    InputFile file(path);
    const FileKind kind = kindOf(file);
    // A size says that it is RAW, whatever it is called.
    if (options.rawSize &&
        (kind == FileKind::Srtm || kind == FileKind::XyzGrid || kind == FileKind::Tga)) {
        return readRaw(file, options);
    }
    if (const std::optional<ImageFile> image = openImage(file, kind)) {
        return heightsOf(*image, options);
    }
    if (isMapTile(options.from)) {
        refuseAsMapTile(options.from);
    }
    if (kind == FileKind::EsriGrid) {
        return readEsriGrid(file);
    }
    if (kind == FileKind::XyzGrid) {
        return readXyzGrid(file);
    }
    if (kind == FileKind::Srtm) {
        return readSrtmTile(file);
    }
    if (kind == FileKind::Terragen) {
        return readTerragen(file);
    }
    if (isMesh(kind)) {
        return readTerrainMesh(file, kind, options);
    }
    if (hasRawExtension(path) || options.rawSize) {
        return readRaw(file, options);
    }
    if (kindByExtension(path) != FileKind::Unknown) {
        throw Error(
            Message::tr("it does not begin as a .%1 file does; it is damaged or in another format",
                        {extensionOf(path)}));
    }
    const auto isAny = [](FileKind /*kind*/) { return true; };
    throw Error(Message::tr(
        "it is in no terrain format that Scarp reads: .%1, or RAW named .raw, .r8, .r16 or .r32",
        {joined(extensionsOf(isAny), ", .")}));
}

void settleHeights(StoredHeights& heights, const HeightmapOptions& options,
                   std::array<int, 2>& first) {
    const Spacing spacing = heights.spacing.value_or(Spacing{});
    convertToMetres(heights, options, options.cellSize.value_or(std::min(spacing.x, spacing.z)));
    orientRows(heights, options);
    heights.used.cellSize = settleCellSize(heights, options, first);
    heights.used.origin = options.originOr(heights.origin);
    if (!options.cellSize) {
        append(heights.warnings, heights.cellSizeWarnings);
    }
    if (!options.heightRange) {
        append(heights.warnings, heights.heightWarnings);
    }
}

LoadedHeightmap heightmapOf(StoredHeights heights, const HeightmapOptions& options,
                            const WorldPlace& place) {
    LoadedHeightmap loaded{std::make_shared<Heightfield>(std::move(heights.values),
                                                         heights.used.cellSize.value_or(1),
                                                         heights.origin, place),
                           heights.format, heights.used, heights.warnings, heights.warnings};
    warnOfUnusedOptions(options, loaded);
    checkHeightLimits(*loaded.terrain);
    return loaded;
}

void warnOfOddHeights(const HeightmapOptions& options, LoadedHeightmap& loaded) {
    const float low = loaded.terrain->bounds().min().y();
    const float high = loaded.terrain->bounds().max().y();
    if (low == high) {
        loaded.warnings.push_back(Message::tr("The terrain is completely flat."));
    } else if (!options.heightRange && loaded.used.heightRange && low > -0.1F && high < 1.1F) {
        loaded.warnings.push_back(
            Message::tr("The heights lie between 0 and 1 and were taken as metres. If they are "
                        "not, set the height range (--height-range)."));
        loaded.guesses.push_back(loaded.warnings.back());
    }
    if (options.heightRange && loaded.used.heightRange) {
        const auto [bottom, top] = *options.heightRange;
        const double span = top - bottom;
        if (span != 1 && (low < bottom - 2 * span || high > top + 2 * span)) {
            loaded.warnings.push_back(Message::tr(
                "The heights lie far outside the height range, which gives the metres at 0.0 and "
                "1.0. If the file holds metres already, leave the range out."));
        }
    }
}

void refuseOnlyHoles(const Heightfield& terrain) {
    if (terrain.holes() == terrain.heights().values().size()) {
        throw Error(Message::tr("it has no heights: every sample is no-data"));
    }
}

LoadedHeightmap loadDescribedHeights(const Path& file, const TerrainDescription& description) {
    StoredHeights heights = readDescribedHeights(file, description);
    convertToMetres(heights, {}, std::min(description.spacing.x, description.spacing.z));
    // Resampling may shorten the far side, so it starts from the corner that the engine holds
    // still.
    std::array<int, 2> first{};
    const double cellSize = settleCellSize(heights, {}, first);
    if (description.engine == Engine::Unity) {
        reverseRows(heights.values);
    }
    LoadedHeightmap loaded{
        std::make_shared<Heightfield>(std::move(heights.values), cellSize, description.origin),
        heights.format,
        {},
        {}};
    refuseOnlyHoles(*loaded.terrain);
    checkHeightLimits(*loaded.terrain);
    warnOfOddHeights({}, loaded);
    return loaded;
}

LoadedHeightmap loadTerrainFile(const Path& file, const HeightmapOptions& options) {
    StoredHeights heights = readStoredHeights(file, options);
    std::array<int, 2> first{};
    settleHeights(heights, options, first);
    LoadedHeightmap loaded = heightmapOf(std::move(heights), options);
    refuseOnlyHoles(*loaded.terrain);
    warnOfOddHeights(options, loaded);
    return loaded;
}

} // namespace scarp
