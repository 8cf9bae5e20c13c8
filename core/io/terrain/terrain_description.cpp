#include "core/io/terrain/terrain_description.h"

#include "core/io/json/stored_format.h"
#include "core/io/json/typed_values.h"
#include "core/terrain/heightfield.h"

namespace scarp {
namespace {

constexpr StoredFormat descriptionFormat{"scarp-terrain", 1};
constexpr std::string_view heightsExtension = "heights";

Path sibling(const Path& file, std::string_view extension) {
    return extensionOf(file) == extension ? file : Path(file).replace_extension(extension);
}

bool isSecondOf(const JsonNode& node, const std::string& first, const std::string& second) {
    if (node.text() != first && node.text() != second) {
        node.refuse("must be " + inQuotes(first) + " or " + inQuotes(second));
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
        node.refuse("must hold " + std::to_string(Count) + " numbers");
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

TerrainDescription decodeDescription(std::string_view bytes) {
    const JsonNode root = descriptionFormat.decode(
        bytes, {"engine", "columns", "rows", "size", "height_range", "origin", "row_order"});
    const bool unreal = isSecondOf(root.require("engine"), "unity", "unreal");
    const double unit = unreal ? 100 : 1;
    TerrainDescription terrain;
    terrain.engine = unreal ? Engine::Unreal : Engine::Unity;
    terrain.columns = describedSide(root.require("columns"));
    terrain.rows = describedSide(root.require("rows"));
    terrain.rowsDescend = isSecondOf(root.require("row_order"), "ascending", "descending");

    const auto [width, length] = describedMetres<2>(root.require("size"), unit);
    terrain.spacing = {width / (terrain.columns - 1), length / (terrain.rows - 1)};
    const auto [finer, coarser] = std::minmax(terrain.spacing.x, terrain.spacing.z);
    if (finer < minCellSize || coarser > maxCellSize) {
        root.require("size").refuse("its cells must be from " + formatNumber(minCellSize) + " to " +
                                    formatNumber(maxCellSize) + " m");
    }
    const auto [low, high] = describedMetres<2>(root.require("height_range"), unit);
    if (low >= high) {
        root.require("height_range").refuse("the first height must be below the second");
    }
    terrain.scale = {high - low, low};
    const auto [x, y, z] = describedMetres<3>(root.require("origin"), unit);
    terrain.origin = unreal ? std::array{x, z, y} : std::array{x, y, 0 - z};
    return terrain;
}

void readRows(InputFile file, const TerrainDescription& description, StoredHeights& heights) {
    const std::uint64_t rowBytes = sizeof(float) * description.columns;
    if (file.size() != rowBytes * description.rows) {
        throw Error("it has " + std::to_string(file.size()) + " bytes, but " +
                    sizeText(description.columns, description.rows) + " samples take " +
                    std::to_string(rowBytes * description.rows) + ". Export the terrain again");
    }
    heights.values = Grid<float>(description.columns, description.rows);
    std::vector<char> bytes(rowBytes);
    for (int row = 0; row < description.rows; ++row) {
        file.readExactly(row * rowBytes, bytes);
        const int place = description.rowsDescend ? description.rows - 1 - row : row;
        decodeSamples(bytes, heights.type, ByteOrder::Little, heights.values.row(place));
    }
}

} // namespace

bool isDescribedTerrain(const Path& file) {
    return extensionOf(file) == descriptionExtension || extensionOf(file) == heightsExtension;
}

std::vector<Path> filesOfTerrain(const Path& file) {
    if (!isDescribedTerrain(file)) {
        return {file};
    }
    return {sibling(file, descriptionExtension), sibling(file, heightsExtension)};
}

TerrainDescription readTerrainDescription(const Path& file) {
    const Path description = sibling(file, descriptionExtension);
    const auto read = [&] { return decodeDescription(readJsonFile(description)); };
    return description == file ? read() : namingFile(description, read);
}

StoredHeights readDescribedHeights(const Path& file, const TerrainDescription& description) {
    StoredHeights heights;
    heights.format = description.engine == Engine::Unity ? "Unity terrain" : "Unreal landscape";
    heights.ownScale = description.scale;
    heights.spacing = description.spacing;
    const Path values = sibling(file, heightsExtension);
    const auto read = [&] { readRows(InputFile(values), description, heights); };
    values == file ? read() : namingFile(values, read);
    return heights;
}

} // namespace scarp
