#include "core/io/project/bookmark_json.h"

#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/json/json_text.h"
#include "core/io/json/stored_format.h"
#include "core/io/json/typed_values.h"
#include "core/io/project/markup_json.h"

#include <algorithm>

namespace scarp {
namespace {

Bookmark bookmarkIn(const JsonNode& node) {
    node.allowOnly({"name", "eye", "yaw", "pitch", "distance", "sun_yaw", "sun_elevation"});
    Bookmark bookmark{node.require("name").text()};
    const auto eye = parseNode(node.require("eye"), [](std::string_view text) {
        return numbersWithin(text, 3, {-farthestMapPoint, farthestMapPoint});
    });
    std::ranges::copy(eye, bookmark.eye.begin());
    const auto read = [&](std::string_view key, float& number, Range limits) {
        if (const JsonNode* value = node.find(key)) {
            number = static_cast<float>(parseNode(
                *value, [&](std::string_view text) { return numberWithin(text, limits); }));
        }
    };
    read("yaw", bookmark.yaw, {-360, 360});
    read("pitch", bookmark.pitch, {-90, 90});
    read("distance", bookmark.distance, {0, farthestMapPoint});
    read("sun_yaw", bookmark.sun.bearing, {-360, 360});
    read("sun_elevation", bookmark.sun.elevation, {lowestSun, 90});
    return bookmark;
}

} // namespace

std::string encodeBookmarks(const std::vector<Bookmark>& bookmarks) {
    std::vector<std::string> lines(bookmarks.size());
    std::ranges::transform(bookmarks, lines.begin(), [](const Bookmark& bookmark) {
        return json::object({{"name", json::text(bookmark.name)},
                             {"eye", json::numbers(bookmark.eye)},
                             {"yaw", formatNumber(bookmark.yaw)},
                             {"pitch", formatNumber(bookmark.pitch)},
                             {"distance", formatNumber(bookmark.distance)},
                             {"sun_yaw", formatNumber(bookmark.sun.bearing)},
                             {"sun_elevation", formatNumber(bookmark.sun.elevation)}});
    });
    return json::tallList(lines);
}

std::vector<Bookmark> decodeBookmarks(const JsonNode& list) {
    std::vector<Bookmark> bookmarks;
    bookmarks.reserve(list.items().size());
    for (const JsonNode& node : list.items()) {
        Bookmark bookmark = bookmarkIn(node);
        if (std::ranges::count(bookmarks, bookmark.name, &Bookmark::name) > 0) {
            node.refuse(Message::tr("two bookmarks are called %1", {inQuotes(bookmark.name)}));
        }
        bookmarks.push_back(std::move(bookmark));
    }
    return bookmarks;
}

} // namespace scarp
