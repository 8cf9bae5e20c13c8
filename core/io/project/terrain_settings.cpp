#include "core/io/project/terrain_settings.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/io/json/json_text.h"
#include "core/io/json/typed_values.h"
#include "core/terrain/heightfield.h"

#include <algorithm>

namespace scarp {
namespace {

using Options = HeightmapOptions;

constexpr Range anyCellSize{0.001, 100000};
constexpr Range anyHeight{-1e6, 1e6};
constexpr Range anyCoordinate{-farthestOrigin, farthestOrigin};
constexpr Range anyScale{1e-6, 1e6};
constexpr Range anySample{-3.5e38, 3.5e38};
constexpr Range anySide{2, maxSamplesPerSide};
constexpr Range anyTileNumber{-highestTileNumber, highestTileNumber};

/// In the order of their enums.
constexpr std::array<std::string_view, 2> byteOrderNames{"little", "big"};
constexpr std::array<std::string_view, 6> conventionNames{"plain",     "unity",       "unreal",
                                                          "terrain3d", "terrain-rgb", "terrarium"};
constexpr std::array<std::string_view, 2> upAxisNames{"y", "z"};
constexpr std::array<std::string_view, 2> tileYNames{"down", "up"};
constexpr std::array<std::string_view, 2> tileOrderNames{"xy", "yx"};

template <class Enum, std::size_t Count>
Enum enumNamed(std::string_view text, const std::array<std::string_view, Count>& names) {
    const Parameter parameter{.key = {},
                              .label = {},
                              .help = {},
                              .choices = {names.begin(), names.end()},
                              .defaultValue = Choice{}};
    return static_cast<Enum>(std::get<Choice>(parseValue(parameter, text)).index);
}

/// The parts of `text`, which must be as many as those of `form`.
std::vector<std::string_view> partsLike(std::string_view form, std::string_view text,
                                        std::string_view separators) {
    auto parts = split(text, separators);
    if (parts.size() != split(form, separators).size()) {
        throw Error(Message::tr("%1 is not of the form %2", {inQuotes(text), form}));
    }
    return parts;
}

void parseHeightRange(Options& options, std::string_view text) {
    const auto parts = partsLike("MIN:MAX", text, ":");
    const std::array range{numberWithin(parts[0], anyHeight), numberWithin(parts[1], anyHeight)};
    if (range[0] >= range[1]) {
        throw Error(
            Message::tr("in %1, the first height must be below the second", {inQuotes(text)}));
    }
    options.heightRange = range;
}

void parseRawSize(Options& options, std::string_view text) {
    const auto parts = partsLike("WxH", text, "xX");
    options.rawSize = {wholeNumberWithin(parts[0], anySide), wholeNumberWithin(parts[1], anySide)};
}

void parseOrigin(Options& options, std::string_view text) {
    const auto parts = partsLike("X,Y,Z", text, ",");
    options.setOrigin({numberWithin(parts[0], anyCoordinate), numberWithin(parts[1], anyCoordinate),
                       numberWithin(parts[2], anyCoordinate)});
}

template <std::size_t Count>
std::array<int, Count> tileNumbersLike(std::string_view form, std::string_view text) {
    std::array<int, Count> numbers{};
    std::ranges::transform(partsLike(form, text, ","), numbers.begin(), [](std::string_view part) {
        return wholeNumberWithin(part, anyTileNumber);
    });
    return numbers;
}

void parseTileRange(Options& options, std::string_view text) {
    const TileRange range = tileNumbersLike<4>("X0,Y0,X1,Y1", text);
    if (range[0] > range[2] || range[1] > range[3]) {
        throw Error(Message::tr("in %1, the least x and y must come first", {inQuotes(text)}));
    }
    options.tiles.range = range;
}

void parseFlipRows(Options& options, std::string_view text) {
    options.flipRows = parseSwitch(text);
}

std::string storedValue(double number) {
    return formatNumber(number);
}

std::string storedValue(bool flag) {
    return json::boolean(flag);
}

std::string storedValue(const std::string& text) {
    return json::text(text);
}

std::string storedValue(ByteOrder order) {
    return json::text(byteOrderNames.at(static_cast<std::size_t>(order)));
}

std::string storedValue(int number) {
    return std::to_string(number);
}

std::string storedValue(TileY way) {
    return json::text(tileYNames.at(static_cast<std::size_t>(way)));
}

std::string storedValue(UpAxis axis) {
    return json::text(upAxisNames.at(static_cast<std::size_t>(axis)));
}

std::string storedValue(HeightConvention convention) {
    return json::text(conventionNames.at(static_cast<std::size_t>(convention)));
}

template <class Number, std::size_t Count>
std::string storedValue(const std::array<Number, Count>& numbers) {
    return json::numbers(std::vector<double>(numbers.begin(), numbers.end()));
}

template <class Inner>
std::string storedValue(const std::optional<Inner>& value) {
    return value ? storedValue(*value) : "null";
}

template <auto Member>
std::string storedMember(const Options& options) {
    return storedValue(options.*Member);
}

template <auto Member>
std::string storedTileMember(const Options& options) {
    return storedValue(options.tiles.*Member);
}

std::string storedTileOrder(const Options& options) {
    const std::optional<bool>& isSwapped = options.tiles.isSwapped;
    return isSwapped ? json::text(tileOrderNames.at(*isSwapped ? 1 : 0)) : "null";
}

} // namespace

const std::vector<TerrainSetting>& terrainSettings() {
    using Text = std::string_view;
    static const std::vector<TerrainSetting> all{
        {"cell_size", "M", "Metres between samples. Default: the file's own, else 1",
         [](Options& options, Text text) { options.cellSize = numberWithin(text, anyCellSize); },
         storedMember<&Options::cellSize>},
        {"height_range", "MIN:MAX",
         "Metres at 0 and at an integer format's full value, or at 0.0 and 1.0 in a float format",
         parseHeightRange, storedMember<&Options::heightRange>, ":"},
        {"raw_size", "WxH", "Columns and rows of a RAW file, in place of the guess", parseRawSize,
         storedMember<&Options::rawSize>, "x"},
        {"byte_order", "little|big", "Of a RAW file, in place of the guess",
         [](Options& options, Text text) {
             options.byteOrder = enumNamed<ByteOrder>(text, byteOrderNames);
         },
         storedMember<&Options::byteOrder>},
        {"flip_rows", "", "Read the rows from last to first", parseFlipRows,
         storedMember<&Options::flipRows>},
        {"from", "SOURCE",
         "Whose height convention: unity, unreal, terrain3d, terrain-rgb, terrarium or plain",
         [](Options& options, Text text) {
             options.from = enumNamed<HeightConvention>(text, conventionNames);
         },
         storedMember<&Options::from>},
        {"z_scale", "N", "The Z scale of an Unreal landscape",
         [](Options& options, Text text) { options.zScale = numberWithin(text, anyScale); },
         storedMember<&Options::zScale>},
        {"mesh_scale", "K", "Metres per unit of a terrain mesh",
         [](Options& options, Text text) { options.meshScale = numberWithin(text, anyScale); },
         storedMember<&Options::meshScale>},
        {"mesh_up", "y|z", "The axis of a terrain mesh that points up, in place of the guess",
         [](Options& options, Text text) { options.meshUp = enumNamed<UpAxis>(text, upAxisNames); },
         storedMember<&Options::meshUp>},
        {"no_data", "VALUE", "Samples that the file stores as this value are holes",
         [](Options& options, Text text) { options.noData = numberWithin(text, anySample); },
         storedMember<&Options::noData>},
        {"channel", "NAME", "The picture's channel with the heights, or two for 16 bits, as in RG",
         [](Options& options, Text text) { options.channel = text; },
         storedMember<&Options::channel>},
        {"origin", "X,Y,Z", "Where sample (0, 0) at height 0 stands, in metres; exports add it",
         parseOrigin, storedMember<&Options::origin>},
        {"tile_overlap", "N",
         "The rows of samples that neighbouring tiles share, in place of the guess",
         [](Options& options, Text text) {
             options.tiles.overlap = wholeNumberWithin(text, {0, mostTileOverlap});
         },
         storedTileMember<&TileSetOptions::overlap>},
        {"tile_y", "down|up",
         "The way that the tiles' y counts in their pictures, in place of the guess",
         [](Options& options, Text text) { options.tiles.y = enumNamed<TileY>(text, tileYNames); },
         storedTileMember<&TileSetOptions::y>},
        {"tile_order", "xy|yx",
         "Of the two numbers in a name such as map_3_2, in place of the guess",
         [](Options& options, Text text) {
             options.tiles.isSwapped = enumNamed<int>(text, tileOrderNames) == 1;
         },
         storedTileOrder},
        {"origin_tile", "X,Y",
         "The tile that stands at the origin. Default: 0,0, or 1,1 if they count from 1",
         [](Options& options, Text text) {
             options.tiles.originTile = tileNumbersLike<2>("X,Y", text);
         },
         storedTileMember<&TileSetOptions::originTile>},
        {"tile_range", "X0,Y0,X1,Y1", "The tiles that make the map. Default: all of them",
         parseTileRange, storedTileMember<&TileSetOptions::range>}};
    return all;
}

} // namespace scarp
