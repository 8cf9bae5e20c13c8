#include "core/io/project/markup_json.h"

#include "core/base/message.h"
#include "core/io/json/stored_format.h"
#include "core/io/json/stored_path.h"
#include "core/io/json/typed_values.h"
#include "core/model/markup/markup_edits.h"

#include <algorithm>

namespace scarp {
namespace {

/// In the order of Paint. A mask takes the first three.
const std::vector<std::string>& paintWords() {
    static const std::vector<std::string> words{"exclude", "include",    "zone",
                                                "erase",   "erase_rule", "erase_zone"};
    return words;
}

template <class Item, class Encode>
std::string oneALine(const std::vector<Item>& items, const Encode& encode) {
    std::vector<std::string> lines;
    lines.reserve(items.size());
    for (const Item& item : items) {
        lines.push_back(json::object(encode(item)));
    }
    return json::tallList(lines);
}

double parseMapCoordinate(std::string_view word) {
    const std::optional<double> number = parseNumber(word);
    if (!number || std::abs(*number) > farthestMapPoint) {
        throw Error(Message::tr("%1 is not a place on a map, such as 12.5", {inQuotes(word)}));
    }
    return *number;
}

std::vector<MapPoint> parseMapPoints(std::string_view text) {
    const std::string expected =
        Message::tr("points are expected here as pairs, such as \"25,50 30,75.5\"");
    std::vector<MapPoint> points;
    for (const std::string_view pair : split(text, " \t\r\n")) {
        const std::vector<std::string_view> numbers = split(pair, ",");
        if (numbers.size() == 2 && !numbers[1].empty()) {
            points.push_back({parseMapCoordinate(numbers[0]), parseMapCoordinate(numbers[1])});
        } else if (!pair.empty()) {
            throw Error(expected);
        }
    }
    if (points.empty()) {
        throw Error(expected);
    }
    return points;
}

double widthIn(const JsonNode& item, Range limits) {
    return parseNode(item.require("width"),
                     [&](std::string_view text) { return numberWithin(text, limits); });
}

template <class Painted>
json::Members encodePaint(const Painted& painted, const std::vector<Zone>& zones) {
    json::Members members{
        {"paint", json::text(paintWords().at(static_cast<std::size_t>(painted.paint)))}};
    if (painted.paint == Paint::Zone) {
        members.emplace_back("zone", json::text(zones.at(painted.zone - 1).name));
    }
    return members;
}

template <class Painted>
Painted decodePaint(const JsonNode& item, Paint last, const std::vector<Zone>& zones) {
    const JsonNode& paint = item.require("paint");
    const std::vector<std::string> words(paintWords().begin(),
                                         paintWords().begin() + static_cast<int>(last) + 1);
    const auto word = std::ranges::find(words, lowerCase(trimmed(paint.text())));
    if (word == words.end()) {
        paint.refuse(
            Message::tr("%1 is none of %2", {inQuotes(paint.text()), joined(words, ", ")}));
    }
    Painted painted;
    painted.paint = static_cast<Paint>(word - words.begin());
    if (painted.paint == Paint::Zone) {
        const JsonNode& name = item.require("zone");
        const auto zone = std::ranges::find(zones, name.text(), &Zone::name);
        if (zone == zones.end()) {
            name.refuse(Message::tr("no zone is called %1", {inQuotes(name.text())}));
        }
        painted.zone = static_cast<std::uint8_t>(zone - zones.begin() + 1);
    } else if (const JsonNode* name = item.find("zone")) {
        name->refuse(Message::tr("a zone goes only with \"paint\": \"zone\""));
    }
    return painted;
}

std::vector<Zone> decodeZones(const JsonNode& markup) {
    std::vector<Zone> zones;
    for (const JsonNode& item : listedIn(markup, "zones")) {
        item.allowOnly({"name", "rock_size", "prefabs"});
        Zone zone;
        zone.name = item.require("name").text();
        if (std::ranges::count(zones, zone.name, &Zone::name) > 0) {
            item.refuse(Message::tr("two zones are called %1", {inQuotes(zone.name)}));
        }
        if (zones.size() == maxZones) {
            item.refuse(Message::tr("there are more than the %1 zones allowed",
                                    {std::to_string(maxZones)}));
        }
        if (const JsonNode* rockSize = item.find("rock_size")) {
            zone.rockSize = parseNode(*rockSize, parseRockSize);
        }
        for (const JsonNode& prefab : listedIn(item, "prefabs")) {
            zone.prefabs.push_back(prefab.text());
        }
        zones.push_back(std::move(zone));
    }
    return zones;
}

std::string metresOrNull(std::optional<double> metres) {
    return metres ? formatNumber(*metres) : "null";
}

} // namespace

std::string encodeMapPoints(std::span<const MapPoint> points) {
    std::vector<std::string> pairs;
    pairs.reserve(points.size());
    for (const MapPoint& point : points) {
        pairs.push_back(formatNumber(point.x) + ',' + formatNumber(point.z));
    }
    return json::text(joined(pairs, " "));
}

std::vector<MapPoint> decodeMapPoints(const JsonNode& points) {
    points.text(); // Refuses a list.
    return parseNode(points, parseMapPoints);
}

std::string encodeStrokes(const std::vector<BrushStroke>& strokes, const std::vector<Zone>& zones) {
    return oneALine(strokes, [&](const BrushStroke& each) {
        json::Members members = encodePaint(each, zones);
        members.emplace_back("width", formatNumber(each.width));
        members.emplace_back("points", encodeMapPoints(each.polyline.points()));
        return members;
    });
}

std::vector<BrushStroke> decodeStrokes(const JsonNode& owner, const std::vector<Zone>& zones) {
    std::vector<BrushStroke> strokes;
    for (const JsonNode& item : listedIn(owner, "strokes")) {
        item.allowOnly({"paint", "zone", "width", "points"});
        auto stroke = decodePaint<BrushStroke>(item, Paint::EraseZone, zones);
        stroke.width = widthIn(item, {0, widestBrush});
        stroke.polyline = Polyline(decodeMapPoints(item.require("points")));
        strokes.push_back(std::move(stroke));
    }
    return strokes;
}

double parseAltitude(std::string_view text) {
    return numberWithin(text, altitudeLimits);
}

double parseMaskThreshold(std::string_view text) {
    return numberWithin(text, {0, 100});
}

std::string encodeMaskReading(const MaskReading& reading) {
    return json::object({{"channel", json::text(reading.channel)},
                         {"threshold", formatNumber(reading.threshold)},
                         {"invert", json::boolean(reading.invert)}});
}

MaskReading decodeMaskReading(const JsonNode* node) {
    if (node == nullptr) {
        return {.channel = MaskReading::greyChannel};
    }
    node->allowOnly({"channel", "threshold", "invert"});
    MaskReading reading;
    if (const JsonNode* channel = node->find("channel")) {
        reading.channel = channel->text();
    }
    if (const JsonNode* threshold = node->find("threshold")) {
        reading.threshold = parseNode(*threshold, parseMaskThreshold);
    }
    if (const JsonNode* invert = node->find("invert")) {
        reading.invert = parseNode(*invert, parseSwitch);
    }
    return reading;
}

std::string encodeMarkup(const Markup& markup, const Path& file) {
    const auto zone = [](const Zone& each) {
        return json::Members{{"name", json::text(each.name)},
                             {"rock_size", metresOrNull(each.rockSize)},
                             {"prefabs", json::list(json::texts(each.prefabs))}};
    };
    const auto mask = [&](const MaskImage& each) {
        json::Members members = encodePaint(each, markup.zones);
        members.emplace_back("file", encodePath(each.file, file));
        members.emplace_back("reading", encodeMaskReading(each.reading));
        return members;
    };
    const auto road = [](const Road& each) {
        return json::Members{{"name", json::text(each.name)},
                             {"width", formatNumber(each.width)},
                             {"smooth", json::boolean(each.isSmooth)},
                             {"clear", json::boolean(each.isClear)},
                             {"points", encodeMapPoints(each.points)}};
    };
    return json::tallObject({{"lowest", metresOrNull(markup.heights.lowest)},
                             {"highest", metresOrNull(markup.heights.highest)},
                             {"water_level", metresOrNull(markup.waterLevel)},
                             {"zones", oneALine(markup.zones, zone)},
                             {"masks", oneALine(markup.masks, mask)},
                             {"roads", oneALine(markup.roads, road)},
                             {"strokes", encodeStrokes(markup.strokes, markup.zones)}});
}

Markup decodeMarkup(const JsonNode& node, const Path& file) {
    node.allowOnly({"lowest", "highest", "water_level", "zones", "masks", "roads", "strokes"});
    Markup markup;
    if (const JsonNode* lowest = node.find("lowest")) {
        markup.heights.lowest = parseNode(*lowest, parseAltitude);
    }
    if (const JsonNode* highest = node.find("highest")) {
        markup.heights.highest = parseNode(*highest, parseAltitude);
    }
    if (const JsonNode* water = node.find("water_level")) {
        markup.waterLevel = parseNode(*water, parseAltitude);
    }
    markup.zones = decodeZones(node);
    for (const JsonNode& item : listedIn(node, "masks")) {
        item.allowOnly({"paint", "zone", "file", "reading"});
        auto mask = decodePaint<MaskImage>(item, Paint::Zone, markup.zones);
        mask.file = decodePath(item.require("file"), file);
        mask.reading = decodeMaskReading(item.find("reading"));
        markup.masks.push_back(std::move(mask));
    }
    for (const JsonNode& item : listedIn(node, "roads")) {
        item.allowOnly({"name", "width", "smooth", "clear", "points"});
        const JsonNode* name = item.find("name");
        const JsonNode* smooth = item.find("smooth");
        const JsonNode* clear = item.find("clear");
        markup.roads.push_back({name != nullptr ? name->text() : std::string(),
                                widthIn(item, {narrowestRoad, widestRoad}),
                                decodeMapPoints(item.require("points")),
                                smooth != nullptr && parseNode(*smooth, parseSwitch),
                                clear == nullptr || parseNode(*clear, parseSwitch)});
    }
    markup.strokes = decodeStrokes(node, markup.zones);
    return markup;
}

} // namespace scarp
