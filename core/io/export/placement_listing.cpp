#include "core/io/export/placement_listing.h"

#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/export/placement_json.h"
#include "core/io/files/input_file.h"
#include "core/io/project/export_json.h"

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

/// Returns whether the list is sound. One that is missing leaves `numbers` as they are.
template <class Vector>
bool readListedNumbers(const JsonNode& list, Vector& numbers) {
    if (list.isNull()) {
        return true;
    }
    const auto isNumber = [](const JsonNode& item) {
        return item.number() && std::abs(*item.number()) <= largestListedNumber;
    };
    if (std::ssize(list.itemsIfAny()) != numbers.size() ||
        !std::ranges::all_of(list.items(), isNumber)) {
        return false;
    }
    for (int axis = 0; axis < numbers.size(); ++axis) {
        numbers[axis] = static_cast<typename Vector::Scalar>(*list.items()[axis].number());
    }
    return true;
}

ListedRock listedRockOf(const JsonNode& value, std::size_t index) {
    if (!value.isObject()) {
        throw Error(Message::tr("\"rocks\" must be a list of objects"));
    }
    if (!wholeNumberOf(value["prefab"])) {
        refuseListedRock(index, Message::tr("\"prefab\" must be an index into \"prefabs\""));
    }
    if (value["position"].isNull()) {
        refuseListedRock(index, Message::tr("\"position\" is missing"));
    }
    ListedRock rock;
    rock.prefab = *wholeNumberOf(value["prefab"]);
    const auto read = [&](const char* key, auto& numbers) {
        if (!readListedNumbers(value[key], numbers)) {
            refuseListedRock(index, Message::tr("%1 must be a list of %2 numbers within range",
                                                {inQuotes(key), std::to_string(numbers.size())}));
        }
    };
    read("position", rock.pose.position);
    read("rotation", rock.pose.rotation);
    read("scale", rock.pose.scale);
    const std::string_view id = value["id"].string();
    const Hash byPlace =
        hashOf(index, hashBytes(std::as_bytes(std::span(rock.pose.position.data(), 3))));
    rock.id = id.empty() ? byPlace : parseRockId(id).value_or(hashText(id));
    rock.role = roleNamed(value["role"].string()).value_or(RockRole::Face);
    rock.formation = parseRockId(value["formation"].string()).value_or(0);
    rock.layer = value["layer"].string();
    return rock;
}

void checkPlacementsFormat(const JsonNode& root, const StoredFormat& wanted) {
    const std::string_view format = root["format"].string();
    if (format != wanted.name) {
        throw Error(
            format.empty()
                ? Message::tr("its \"format\" must be %1, but is missing", {inQuotes(wanted.name)})
                : Message::tr("its \"format\" must be %1, but is %2",
                              {inQuotes(wanted.name), inQuotes(excerpt(format))}));
    }
    const std::int64_t version = wholeNumberOf(root["version"]).value_or(0);
    if (version < 1) {
        throw Error(Message::tr("its \"version\" must be a whole number from 1"));
    }
    if (version > wanted.version) {
        throw Error(
            Message::tr("it was written by a newer version of Scarp. Update Scarp to read it"));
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
        const std::string word = lowerCase(trimmed(frame[key].string()));
        if (!word.empty() && word != expected) {
            throw Error(Message::tr(
                "frame.%1 must be %2 for the engine %3, but is %4",
                {key, inQuotes(expected), inQuotes(nameOf(engine)), inQuotes(excerpt(word))}));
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
        refuseListedRock(index,
                         Message::tr("there is no prefab %1", {std::to_string(rock.prefab)}));
    }
    if (!isWithinRange(pose.position) || !isWithinRange(pose.rotation) ||
        !isWithinRange(pose.scale)) {
        refuseListedRock(index, Message::tr("a number is out of range"));
    }
    if (!std::isnormal(pose.rotation.squaredNorm())) {
        refuseListedRock(index, Message::tr("its rotation is zero, and must be a quaternion"));
    }
    if (pose.scale.minCoeff() <= 0) {
        refuseListedRock(index,
                         Message::tr("its scale must be positive; rocks cannot be mirrored"));
    }
}

Eigen::Vector2d paddingOfFrame(const JsonNode& frame, Engine engine) {
    Eigen::Vector2d padding = Eigen::Vector2d::Zero();
    if (!readListedNumbers(frame["padding"], padding)) {
        throw Error(Message::tr("frame.padding must be a list of 2 numbers"));
    }
    return padding / Frame::of(engine).unitsPerMetre;
}

std::vector<DeletedRock> deletedRocksOf(const JsonNode& list) {
    std::vector<DeletedRock> rocks;
    if (!list.isNull() && !list.isList()) {
        throw Error(Message::tr("\"deleted\" must be a list"));
    }
    for (const JsonNode& item : list.itemsIfAny()) {
        DeletedRock& rock = rocks.emplace_back();
        const std::string_view id = item["id"].string();
        if (id.empty() || item["position"].isNull() ||
            !readListedNumbers(item["position"], rock.position)) {
            throw Error(Message::tr("deleted[%1] must have an \"id\" and a \"position\"",
                                    {std::to_string(rocks.size() - 1)}));
        }
        rock.id = parseRockId(id).value_or(hashText(id));
    }
    return rocks;
}

} // namespace

PlacementListing decodeListing(std::string_view bytes, const StoredFormat& format) {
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
    checkPlacementsFormat(root, format);
    if (badRock) {
        throw Error(*badRock);
    }
    listing.engine = engineOfFrame(root["frame"]);
    listing.padding = paddingOfFrame(root["frame"], listing.engine);
    listing.deleted = deletedRocksOf(root["deleted"]);
    if (!root["rocks"].isList()) {
        throw Error(Message::tr("\"rocks\" must be a list of objects"));
    }
    if (!root["prefabs"].isList()) {
        throw Error(Message::tr("\"prefabs\" must be a list"));
    }
    for (const JsonNode& prefab : root["prefabs"].items()) {
        if (prefab["name"].string().empty()) {
            throw Error(Message::tr("prefabs[%1] has no \"name\"",
                                    {std::to_string(listing.prefabs.size())}));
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

FrameMap PlacementListing::mapOnto(const Heightfield& terrain,
                                   const std::array<double, 3>& origin) const {
    return {Frame::of(engine), terrain, paddedOrigin(origin, padding)};
}

void PlacementListing::checkIdsDiffer() const {
    std::vector<Hash> ids(rocks.size());
    std::ranges::transform(rocks, ids.begin(), &ListedRock::id);
    std::ranges::sort(ids);
    if (const auto twin = std::ranges::adjacent_find(ids); twin != ids.end()) {
        throw Error(Message::tr("two rocks have the same id, %1", {formatId(*twin)}));
    }
}

std::string readListingFile(const Path& file) {
    return InputFile(file).readAll(largestPlacementsMegabytes);
}

} // namespace scarp
