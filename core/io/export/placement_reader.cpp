#include "core/io/export/placement_reader.h"

#include "core/base/text.h"
#include "core/io/export/json_items.h"
#include "core/io/export/placement_json.h"
#include "core/io/export/placement_lines.h"
#include "core/io/files/input_file.h"
#include "core/io/project/export_json.h"

#include <nlohmann/json.hpp>

namespace scarp {
namespace {

using PlacementValue = nlohmann::json;

constexpr std::uint64_t largestPlacementsMegabytes = 1024;
constexpr double largestListedNumber = 1e12;

/// Null for a member that is missing, and for a value that is no object.
const PlacementValue& memberOf(const PlacementValue& object, const std::string& key) {
    static const PlacementValue none;
    const auto found = object.find(key);
    return found == object.end() ? none : *found;
}

/// Empty for a member that is missing or not text.
std::string wordOf(const PlacementValue& object, const std::string& key) {
    const PlacementValue& word = memberOf(object, key);
    return word.is_string() ? word.get<std::string>() : std::string();
}

[[noreturn]] void refuseListedRock(std::size_t index, const std::string& cause) {
    throw Error("rocks[" + std::to_string(index) + "]: " + cause);
}

/// Leaves `numbers` as they are if the rock has no such member.
template <class Vector>
void readListedNumbers(const PlacementValue& rock, std::size_t index, const char* key,
                       Vector& numbers) {
    const PlacementValue& list = memberOf(rock, key);
    if (list.is_null()) {
        return;
    }
    const auto isNumber = [](const PlacementValue& item) {
        return item.is_number() && std::abs(item.get<double>()) <= largestListedNumber;
    };
    if (!list.is_array() || std::ssize(list) != numbers.size() ||
        !std::all_of(list.begin(), list.end(), isNumber)) {
        refuseListedRock(index, inQuotes(key) + " must be a list of " +
                                    std::to_string(numbers.size()) + " numbers within range");
    }
    for (int axis = 0; axis < numbers.size(); ++axis) {
        numbers[axis] = list[axis].get<typename Vector::Scalar>();
    }
}

ListedRock listedRockOf(const PlacementValue& value, std::size_t index) {
    if (!memberOf(value, "prefab").is_number_integer()) {
        refuseListedRock(index, R"("prefab" must be an index into "prefabs")");
    }
    if (memberOf(value, "position").is_null()) {
        refuseListedRock(index, "\"position\" is missing");
    }
    ListedRock rock;
    rock.prefab = memberOf(value, "prefab").get<std::int64_t>();
    readListedNumbers(value, index, "position", rock.pose.position);
    readListedNumbers(value, index, "rotation", rock.pose.rotation);
    readListedNumbers(value, index, "scale", rock.pose.scale);
    const std::string id = wordOf(value, "id");
    const Hash byPlace =
        hashOf(index, hashBytes(std::as_bytes(std::span(rock.pose.position.data(), 3))));
    rock.id = id.empty() ? byPlace : parseRockId(id).value_or(hashText(id));
    return rock;
}

void checkPlacementsFormat(const PlacementValue& root) {
    const std::string format = wordOf(root, "format");
    if (format != placementsFormat) {
        throw Error("its \"format\" must be " + inQuotes(placementsFormat) + ", but is " +
                    (format.empty() ? "missing" : inQuotes(excerpt(format))));
    }
    const PlacementValue& version = memberOf(root, "version");
    if (!version.is_number_integer() || version.get<double>() < 1) {
        throw Error("its \"version\" must be a whole number from 1");
    }
    if (version.get<double>() > placementsVersion) {
        throw Error("it was written by a newer version of Scarp. Update Scarp to read it");
    }
}

Engine engineOfFrame(const PlacementValue& frame) {
    Engine engine = Engine::None;
    if (const std::string name = wordOf(frame, "engine"); !name.empty()) {
        try {
            engine = parseTargetEngine(excerpt(name));
        } catch (const Error& error) {
            throw Error(std::string("frame.engine: ") + error.what());
        }
    }
    for (const auto& [key, expected] : frameWordsOf(engine)) {
        const std::string word = lowerCase(wordOf(frame, key));
        if (!word.empty() && word != expected) {
            throw Error("frame." + key + " must be " + inQuotes(expected) + " for the engine " +
                        inQuotes(nameOf(engine)) + ", but is " + inQuotes(excerpt(word)));
        }
    }
    return engine;
}

void checkListedRock(const ListedRock& rock, std::size_t index, std::size_t prefabs) {
    const auto isWithinRange = [](const auto& numbers) {
        return (numbers.template cast<double>().array().abs() <= largestListedNumber).all();
    };
    const FramedPose& pose = rock.pose;
    if (rock.prefab < 0 || static_cast<std::size_t>(rock.prefab) >= prefabs) {
        refuseListedRock(index, "there is no prefab " + std::to_string(rock.prefab));
    }
    if (!isWithinRange(pose.position) || !isWithinRange(pose.rotation) ||
        !isWithinRange(pose.scale)) {
        refuseListedRock(index, "a number is out of range");
    }
    if (!std::isnormal(pose.rotation.squaredNorm())) {
        refuseListedRock(index, "its rotation is zero, and must be a quaternion");
    }
    if (pose.scale.minCoeff() <= 0) {
        refuseListedRock(index, "its scale must be positive; rocks cannot be mirrored");
    }
}

struct PlacementListing {
    Engine engine = Engine::None;
    std::vector<std::string> prefabs;
    std::vector<bool> halfTurns;
    std::vector<ListedRock> rocks;
};

PlacementListing readListing(std::string_view bytes) {
    PlacementListing listing;
    std::optional<PlacementLines> lines = scanPlacementLines(bytes);
    if (lines) {
        listing.rocks = std::move(lines->rocks);
        bytes = lines->rest;
    }
    // A file of another format is to be refused as that, whatever its rocks hold.
    std::optional<Error> badRock;
    const PlacementValue root = parseVisiting(bytes, "rocks", [&](const PlacementValue& rock) {
        try {
            listing.rocks.push_back(listedRockOf(rock, listing.rocks.size()));
        } catch (const Error& error) {
            badRock = badRock.value_or(error);
        }
    });
    checkPlacementsFormat(root);
    if (badRock) {
        throw Error(*badRock);
    }
    listing.engine = engineOfFrame(memberOf(root, "frame"));
    if (!memberOf(root, "rocks").is_array() || !memberOf(root, "rocks").empty()) {
        throw Error("\"rocks\" must be a list of objects");
    }
    if (!memberOf(root, "prefabs").is_array()) {
        throw Error("\"prefabs\" must be a list");
    }
    for (const PlacementValue& prefab : memberOf(root, "prefabs")) {
        if (wordOf(prefab, "name").empty()) {
            throw Error("prefabs[" + std::to_string(listing.prefabs.size()) + "] has no \"name\"");
        }
        const PlacementValue& halfTurn = memberOf(prefab, "half_turn");
        listing.prefabs.push_back(wordOf(prefab, "name"));
        listing.halfTurns.push_back(halfTurn.is_boolean() && halfTurn.get<bool>());
    }
    for (std::size_t index = 0; index < listing.rocks.size(); ++index) {
        checkListedRock(listing.rocks[index], index, listing.prefabs.size());
    }
    return listing;
}

} // namespace

PlacedRocks loadPlacements(const Path& file, const Heightfield& terrain,
                           const std::array<double, 3>& origin) {
    return namingFile(file, [&] {
        return decodePlacements(InputFile(file).readAll(largestPlacementsMegabytes), terrain,
                                origin);
    });
}

PlacedRocks decodePlacements(std::string_view bytes, const Heightfield& terrain,
                             const std::array<double, 3>& origin) {
    PlacementListing listing = readListing(bytes);
    const FrameMap map(Frame::of(listing.engine), terrain, origin);
    std::vector<Placement> rocks;
    rocks.reserve(listing.rocks.size());
    for (const ListedRock& listed : listing.rocks) {
        Placement& rock =
            rocks.emplace_back(map.rockAt(listed.pose, listing.halfTurns[listed.prefab]));
        rock.id = listed.id;
        rock.prefab = static_cast<int>(listed.prefab);
    }
    std::ranges::sort(rocks, {}, &Placement::id);
    if (const auto twin = std::ranges::adjacent_find(rocks, {}, &Placement::id);
        twin != rocks.end()) {
        throw Error("two rocks have the same id, " + formatId(twin->id));
    }
    return {listing.engine, std::move(listing.prefabs), std::move(rocks)};
}

Fingerprints fingerprintsOfPlacements(std::string_view bytes) {
    const PlacementListing listing = readListing(bytes);
    const auto hashOfNumbers = [](const auto& numbers) {
        return hashBytes(std::as_bytes(std::span(numbers.data(), numbers.size())));
    };
    Fingerprints rocks;
    rocks.reserve(listing.rocks.size());
    for (const auto& [id, prefab, pose] : listing.rocks) {
        rocks.push_back({id, hashOf(hashText(listing.prefabs[prefab]), hashOfNumbers(pose.position),
                                    hashOfNumbers(pose.rotation), hashOfNumbers(pose.scale))});
    }
    return rocks;
}

} // namespace scarp
