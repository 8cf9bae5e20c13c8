#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/json/json_node.h"
#include "core/io/project/listed_lines.h"

namespace scarp {
namespace {

constexpr JsonLimits geoJsonLimits{.values = 8'000'000, .depth = 32};

void addGeoJsonLine(ListedLines& listed, const JsonNode& coordinates, const JsonNode& properties) {
    ListedLines::Line& line = listed.lines.emplace_back();
    line.name = properties["name"].string();
    // Map data often gives a number as text.
    line.width = properties["width"].number() ? properties["width"].number()
                                              : parseNumber(properties["width"].string());
    for (const JsonNode& point : coordinates.items()) {
        const std::span<const JsonNode> numbers = point.itemsIfAny();
        if (numbers.size() < 2 || !numbers[0].number() || !numbers[1].number()) {
            point.refuse(Message::tr("a point must be a list of two or three numbers"));
        }
        line.points.emplace_back(*numbers[0].number(), *numbers[1].number());
    }
}

void addGeoJsonLines(ListedLines& listed, const JsonNode& node, const JsonNode& properties) {
    const std::string_view type = node["type"].string();
    if (type == "LineString") {
        addGeoJsonLine(listed, node.require("coordinates"), properties);
    } else if (type == "MultiLineString") {
        for (const JsonNode& coordinates : node.require("coordinates").items()) {
            addGeoJsonLine(listed, coordinates, properties);
        }
    } else if (type == "Feature") {
        addGeoJsonLines(listed, node["geometry"], node["properties"]);
    }
    for (const char* key : {"features", "geometries"}) {
        for (const JsonNode& part : node[key].itemsIfAny()) {
            addGeoJsonLines(listed, part, properties);
        }
    }
}

} // namespace

ListedLines parseGeoJsonLines(std::string_view bytes) {
    ListedLines listed{{}, true};
    addGeoJsonLines(listed, JsonNode::parse(bytes, geoJsonLimits), JsonNode());
    return listed;
}

} // namespace scarp
