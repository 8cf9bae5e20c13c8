#include "core/io/export/placement_reader.h"

#include "core/base/text.h"
#include "core/io/export/placement_json.h"
#include "core/io/export/placement_lines.h"
#include "core/io/files/input_file.h"
#include "core/io/json/json_node.h"
#include "core/io/project/export_json.h"
#include "core/level/layer.h"

#include <nlohmann/json.hpp>

namespace scarp {
namespace {

constexpr JsonLimits placementsJsonLimits{.values = 1'000'000, .depth = 32};

constexpr std::uint64_t largestPlacementsMegabytes = 1024;
constexpr double largestListedNumber = 1e12;

std::optional<std::int64_t> wholeNumberOf(const JsonNode& node) {
    const std::optional<double> number = node.number();
    return number && *number == std::trunc(*number) && std::abs(*number) <= largestListedNumber
               ? std::optional(static_cast<std::int64_t>(*number))
               : std::nullopt;
}

[[noreturn]] void refuseListedRock(std::size_t index, const std::string& cause) {
    throw Error("rocks[" + std::to_string(index) + "]: " + cause);
}

/// Leaves `numbers` as they are if the rock has no such member.
template <class Vector>
void readListedNumbers(const JsonNode& rock, std::size_t index, const char* key, Vector& numbers) {
    const JsonNode& list = rock[key];
    if (list.isNull()) {
        return;
    }
    const auto isNumber = [](const JsonNode& item) {
        return item.number() && std::abs(*item.number()) <= largestListedNumber;
    };
    if (std::ssize(list.itemsIfAny()) != numbers.size() ||
        !std::ranges::all_of(list.items(), isNumber)) {
        refuseListedRock(index, inQuotes(key) + " must be a list of " +
                                    std::to_string(numbers.size()) + " numbers within range");
    }
    for (int axis = 0; axis < numbers.size(); ++axis) {
        numbers[axis] = static_cast<typename Vector::Scalar>(*list.items()[axis].number());
    }
}

ListedRock listedRockOf(const JsonNode& value, std::size_t index) {
    if (!value.isObject()) {
        throw Error("\"rocks\" must be a list of objects");
    }
    if (!wholeNumberOf(value["prefab"])) {
        refuseListedRock(index, R"("prefab" must be an index into "prefabs")");
    }
    if (value["position"].isNull()) {
        refuseListedRock(index, "\"position\" is missing");
    }
    ListedRock rock;
    rock.prefab = *wholeNumberOf(value["prefab"]);
    readListedNumbers(value, index, "position", rock.pose.position);
    readListedNumbers(value, index, "rotation", rock.pose.rotation);
    readListedNumbers(value, index, "scale", rock.pose.scale);
    const std::string_view id = value["id"].string();
    const Hash byPlace =
        hashOf(index, hashBytes(std::as_bytes(std::span(rock.pose.position.data(), 3))));
    rock.id = id.empty() ? byPlace : parseRockId(id).value_or(hashText(id));
    rock.role = roleNamed(value["role"].string()).value_or(RockRole::Face);
    rock.formation = parseRockId(value["formation"].string()).value_or(0);
    rock.layer = value["layer"].string();
    return rock;
}

void checkPlacementsFormat(const JsonNode& root) {
    const std::string_view format = root["format"].string();
    if (format != placementsFormat) {
        throw Error("its \"format\" must be " + inQuotes(placementsFormat) + ", but is " +
                    (format.empty() ? "missing" : inQuotes(excerpt(format))));
    }
    const std::int64_t version = wholeNumberOf(root["version"]).value_or(0);
    if (version < 1) {
        throw Error("its \"version\" must be a whole number from 1");
    }
    if (version > placementsVersion) {
        throw Error("it was written by a newer version of Scarp. Update Scarp to read it");
    }
}

Engine engineOfFrame(const JsonNode& frame) {
    Engine engine = Engine::None;
    if (const std::string_view name = frame["engine"].string(); !name.empty()) {
        try {
            engine = parseTargetEngine(excerpt(name));
        } catch (const Error& error) {
            throw Error(std::string("frame.engine: ") + error.what());
        }
    }
    for (const auto& [key, expected] : frameWordsOf(engine)) {
        const std::string word = lowerCase(frame[key].string());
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
    const auto addRock = [&](const JsonNode& rock) {
        try {
            listing.rocks.push_back(listedRockOf(rock, listing.rocks.size()));
        } catch (const Error& error) {
            badRock = badRock.value_or(error);
        }
    };
    const JsonNode root = JsonNode::parse(bytes, placementsJsonLimits, {"rocks", addRock});
    checkPlacementsFormat(root);
    if (badRock) {
        throw Error(*badRock);
    }
    listing.engine = engineOfFrame(root["frame"]);
    if (!root["rocks"].isList()) {
        throw Error("\"rocks\" must be a list of objects");
    }
    if (!root["prefabs"].isList()) {
        throw Error("\"prefabs\" must be a list");
    }
    for (const JsonNode& prefab : root["prefabs"].items()) {
        if (prefab["name"].string().empty()) {
            throw Error("prefabs[" + std::to_string(listing.prefabs.size()) + "] has no \"name\"");
        }
        const JsonNode& halfTurn = prefab["half_turn"];
        listing.prefabs.emplace_back(prefab["name"].string());
        listing.halfTurns.push_back(!halfTurn.isNull() && halfTurn.text() == "true");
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
    std::vector<std::string> layers;
    std::vector<Placement> rocks;
    rocks.reserve(listing.rocks.size());
    for (const ListedRock& listed : listing.rocks) {
        Placement& rock =
            rocks.emplace_back(map.rockAt(listed.pose, listing.halfTurns[listed.prefab]));
        rock.id = listed.id;
        for (const int axis : {0, 1}) {
            rock.datum.at(axis) =
                static_cast<std::int16_t>(rock.datum.at(axis) + terrain.place().datum.at(axis));
        }
        rock.prefab = static_cast<int>(listed.prefab);
        rock.role = listed.role;
        rock.formation = listed.formation;
        rock.layer = static_cast<LayerId>(std::ranges::find(layers, listed.layer) - layers.begin());
        if (rock.layer == layers.size()) {
            layers.push_back(listed.layer);
        }
        if (layers.size() > maxLayers) {
            throw Error("its rocks are in more than " + std::to_string(maxLayers) + " layers");
        }
    }
    std::ranges::sort(rocks, {}, &Placement::id);
    if (const auto twin = std::ranges::adjacent_find(rocks, {}, &Placement::id);
        twin != rocks.end()) {
        throw Error("two rocks have the same id, " + formatId(twin->id));
    }
    return {listing.engine, std::move(listing.prefabs), std::move(rocks), std::move(layers)};
}

Fingerprints fingerprintsOfPlacements(std::string_view bytes) {
    const PlacementListing listing = readListing(bytes);
    const auto hashOfNumbers = [](const auto& numbers) {
        return hashBytes(std::as_bytes(std::span(numbers.data(), numbers.size())));
    };
    Fingerprints rocks;
    rocks.reserve(listing.rocks.size());
    for (const ListedRock& rock : listing.rocks) {
        const FramedPose& pose = rock.pose;
        rocks.push_back(
            {rock.id, hashOf(hashText(listing.prefabs[rock.prefab]), hashOfNumbers(pose.position),
                             hashOfNumbers(pose.rotation), hashOfNumbers(pose.scale))});
    }
    return rocks;
}

} // namespace scarp
