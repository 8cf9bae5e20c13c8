#include "core/io/terrain/terrain_description.h"

#include "core/base/message.h"
#include "core/io/json/stored_format.h"
#include "core/io/json/stored_path.h"
#include "core/io/json/typed_values.h"
#include "core/io/terrain/tile_files.h"
#include "core/terrain/heightfield.h"

namespace scarp {
namespace {

constexpr StoredFormat descriptionFormat{"scarp-terrain", 2};
constexpr std::string_view heightsExtension = "heights";

Path sibling(const Path& file, std::string_view extension) {
    return extensionOf(file) == extension ? file : Path(file).replace_extension(extension);
}

bool isSecondOf(const JsonNode& node, const std::string& first, const std::string& second) {
    if (node.text() != first && node.text() != second) {
        node.refuse(Message::tr("must be %1 or %2", {inQuotes(first), inQuotes(second)}));
    }
    return node.text() == second;
}

int describedSide(const JsonNode& node) {
    return parseNode(node, [](std::string_view text) {
        return wholeNumberWithin(text, {2, maxSamplesPerSide});
    });
}

template <std::size_t Count>
std::array<double, Count> describedMetres(const JsonNode& node, double unitsPerMetre) {
    if (node.items().size() != Count) {
        node.refuse(Message::tr("must hold %1 numbers", {std::to_string(Count)}));
    }
    std::array<double, Count> metres{};
    for (std::size_t index = 0; index < Count; ++index) {
        const double units = parseNode(node.items()[index], [&](std::string_view text) {
            return numberWithin(text,
                                {-farthestOrigin * unitsPerMetre, farthestOrigin * unitsPerMetre});
        });
        metres.at(index) = units / unitsPerMetre;
    }
    return metres;
}

void decodeDescribedGrid(const JsonNode& root, TerrainDescription& terrain) {
    const bool unreal = terrain.engine == Engine::Unreal;
    const double unit = unreal ? 100 : 1;
    terrain.columns = describedSide(root.require("columns"));
    terrain.rows = describedSide(root.require("rows"));
    terrain.rowsDescend = isSecondOf(root.require("row_order"), "ascending", "descending");

    const auto [width, length] = describedMetres<2>(root.require("size"), unit);
    terrain.spacing = {width / (terrain.columns - 1), length / (terrain.rows - 1)};
    const auto [finer, coarser] = std::minmax(terrain.spacing.x, terrain.spacing.z);
    if (finer < minCellSize || coarser > maxCellSize) {
        root.require("size").refuse(
            Message::tr("its cells must be from %1 to %2 m",
                        {formatNumber(minCellSize), formatNumber(maxCellSize)}));
    }
    const auto [low, high] = describedMetres<2>(root.require("height_range"), unit);
    if (low >= high) {
        root.require("height_range")
            .refuse(Message::tr("the first height must be below the second"));
    }
    terrain.scale = {high - low, low};
    const auto [x, y, z] = describedMetres<3>(root.require("origin"), unit);
    terrain.origin = unreal ? std::array{x, z, y}
                            : std::array{x, y, terrain.engine == Engine::Unity ? 0 - z : z};
}

TerrainDescription decodeDescription(std::string_view bytes, const Path& file) {
    const JsonNode root = descriptionFormat.decode(
        bytes, {"engine", "columns", "rows", "size", "height_range", "origin", "row_order", "tiles",
                "tile_overlap", "mesh", "obstacles"});
    const auto pathOf = [&](const char* key) {
        const JsonNode* node = root.find(key);
        return node != nullptr ? decodePath(*node, file) : Path();
    };
    TerrainDescription terrain;
    terrain.engine = engineNamed(root.require("engine").text()).value_or(Engine::None);
    if (terrain.engine == Engine::None) {
        root.require("engine").refuse(
            Message::tr("must be \"unity\", \"unreal\", \"godot\" or \"blender\""));
    }
    terrain.tiles = pathOf("tiles");
    terrain.mesh = pathOf("mesh");
    for (const JsonNode& obstacle : listedIn(root, "obstacles")) {
        terrain.obstacles.push_back(decodePath(obstacle, file));
    }
    if (const JsonNode* overlap = root.find("tile_overlap")) {
        terrain.tileOverlap = parseNode(*overlap, [](std::string_view text) {
            return wholeNumberWithin(text, {0, 1});
        });
    }
    if (terrain.engine == Engine::Blender) {
        root.require("mesh");
    }
    if (terrain.mesh.empty()) {
        decodeDescribedGrid(root, terrain);
    } else if (terrain.engine == Engine::Unity || terrain.engine == Engine::Unreal ||
               !terrain.tiles.empty()) {
        root.require("mesh").refuse(
            Message::tr("is only for Godot and Blender, and in place of tiles"));
    }
    return terrain;
}

std::string describedFormatOf(Engine engine) {
    return engine == Engine::Unity    ? Message::tr("Unity terrain")
           : engine == Engine::Unreal ? Message::tr("Unreal landscape")
                                      : Message::tr("Godot terrain");
}

} // namespace

StoredHeights readDescribedTile(const Path& tile, const TerrainDescription& description) {
    InputFile file(tile);
    StoredHeights heights;
    heights.format = describedFormatOf(description.engine);
    heights.ownScale = description.scale;
    heights.spacing = description.spacing;
    heights.origin = description.origin;
    const std::uint64_t rowBytes = sizeof(float) * description.columns;
    if (file.size() != rowBytes * description.rows) {
        throw Error(Message::tr("it has %1 bytes, but %2 samples take %3. Export the terrain again",
                                {std::to_string(file.size()),
                                 sizeText(description.columns, description.rows),
                                 std::to_string(rowBytes * description.rows)}));
    }
    heights.values = Grid<float>(description.columns, description.rows);
    std::vector<char> bytes(rowBytes);
    for (int row = 0; row < description.rows; ++row) {
        file.readExactly(row * rowBytes, bytes);
        const int place = description.rowsDescend ? description.rows - 1 - row : row;
        decodeSamples(bytes, heights.type, ByteOrder::Little, heights.values.row(place));
    }
    return heights;
}

bool isDescribedTerrain(const Path& file) {
    return extensionOf(file) == descriptionExtension || extensionOf(file) == heightsExtension;
}

std::vector<Path> filesOfTerrain(const Path& file) {
    if (!isDescribedTerrain(file)) {
        return filesOfTileSet(file);
    }
    const TerrainDescription description =
        findTerrainDescription(file).value_or(TerrainDescription{});
    std::vector<Path> files =
        !description.tiles.empty()
            ? filesOfTileSet(description.tiles)
            : std::vector{description.mesh.empty() ? sibling(file, heightsExtension)
                                                   : description.mesh};
    files.insert(files.begin(), descriptionFileOf(file));
    return files;
}

bool isTiledTerrain(const Path& file) {
    const std::optional<TerrainDescription> description = findTerrainDescription(file);
    return description ? !description->tiles.empty() : isTileSet(file);
}

Path descriptionFileOf(const Path& file) {
    return sibling(file, descriptionExtension);
}

std::optional<TerrainDescription> findTerrainDescription(const Path& file) {
    try {
        return isDescribedTerrain(file) ? std::optional(readTerrainDescription(file))
                                        : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

TerrainDescription readTerrainDescription(const Path& file) {
    const Path description = descriptionFileOf(file);
    const auto read = [&] { return decodeDescription(readJsonFile(description), description); };
    return description == file ? read() : namingFile(description, read);
}

StoredHeights readDescribedHeights(const Path& file, const TerrainDescription& description) {
    const Path values = sibling(file, heightsExtension);
    const auto read = [&] { return readDescribedTile(values, description); };
    return values == file ? read() : namingFile(values, read);
}

HeightmapOptions optionsOfDescribed(const TerrainDescription& description) {
    HeightmapOptions options;
    if (description.mesh.empty()) {
        options.flipRows = description.engine == Engine::Unity;
        options.tiles = {.overlap = description.tileOverlap,
                         .y = TileY::Down,
                         .isSwapped = false,
                         .originTile = {{0, 0}}};
    } else {
        options.meshScale = 1;
        options.meshUp = description.engine == Engine::Blender ? UpAxis::Z : UpAxis::Y;
    }
    return options;
}

} // namespace scarp
