#include "core/io/project/edits_json.h"

#include "core/base/message.h"
#include "core/io/json/stored_format.h"
#include "core/io/json/typed_values.h"
#include "core/model/edits/hand_edit.h"

#include <charconv>

namespace scarp {
namespace {

constexpr Range editCoordinates{-1e7, 1e7};
constexpr Range editSizes{1e-6, 1e7};

/// In the order of EditConflict.
const std::vector<std::string>& conflictKeys() {
    static const std::vector<std::string> keys{
        "missing_prefab", "off_map", "no_ground", "no_cliff", "excluded", "floating", "buried"};
    return keys;
}

json::Members membersOf(const NamedRock& rock) {
    return {{"prefab", json::text(rock.prefab)},
            {"position", json::numbers(rock.position)},
            {"rotation", json::numbers(rock.rotation.coeffs())},
            {"scale", json::numbers(rock.scale)}};
}

// The signature is one text rather than a list, as thousands of edits must still open quickly.
std::string encodeAnchor(const TerrainAnchor& anchor) {
    std::vector<std::string> heights;
    for (const std::optional<int>& height : anchor.signature) {
        heights.push_back(height ? std::to_string(*height) : "x");
    }
    return json::object({{"centre", json::numbers(anchor.centre)},
                         {"radius", formatNumber(anchor.radius)},
                         {"map_size", json::numbers(anchor.mapSize)},
                         {"sunk", formatNumber(anchor.sunk)},
                         {"relief", json::text(joined(heights, " "))}});
}

std::string encodeEdit(const HandEdit& edit) {
    json::Members members{{"id", json::text(formatId(edit.id))}};
    if (edit.rock) {
        members.emplace_back("rock", json::object(membersOf(*edit.rock)));
    }
    if (const auto& box = edit.cleared) {
        members.emplace_back("cleared",
                             json::object({{"centre", json::numbers(box->centre)},
                                           {"rotation", json::numbers(box->rotation.coeffs())},
                                           {"size", json::numbers(box->size)}}));
    }
    if (edit.original) {
        members.emplace_back("original", json::object(membersOf(*edit.original)));
    }
    if (edit.layer != 0) {
        members.emplace_back("layer", std::to_string(edit.layer));
    }
    if (edit.datum != Datum{}) {
        members.emplace_back(
            "datum", json::list({std::to_string(edit.datum[0]), std::to_string(edit.datum[1])}));
    }
    if (edit.wasFiller) {
        members.emplace_back("filler", json::boolean(true));
    }
    if (edit.refills) {
        members.emplace_back("refill", json::boolean(true));
    }
    if (edit.anchor) {
        members.emplace_back("ground", encodeAnchor(*edit.anchor));
    }
    if (!edit.accepted.empty()) {
        std::vector<std::string> keys;
        keys.reserve(edit.accepted.size());
        for (const EditConflict conflict : edit.accepted) {
            keys.push_back(conflictKeys()[static_cast<std::size_t>(conflict)]);
        }
        members.emplace_back("accepted", json::list(json::texts(keys)));
    }
    return json::object(members);
}

float floatIn(const JsonNode& node, Range limits) {
    const auto number = parseNumber(node.text());
    if (!number || *number < limits.low || *number > limits.high) {
        node.refuse(Message::tr(
            "%1 must be a number from %2 to %3",
            {inQuotes(node.text()), formatNumber(limits.low), formatNumber(limits.high)}));
    }
    return static_cast<float>(*number);
}

template <int Count>
Eigen::Matrix<float, Count, 1> floatsIn(const JsonNode& node, Range limits) {
    if (node.items().size() != Count) {
        node.refuse(Message::tr("it must be a list of %1 numbers", {std::to_string(Count)}));
    }
    Eigen::Matrix<float, Count, 1> numbers;
    for (int index = 0; index < Count; ++index) {
        numbers[index] = floatIn(node.items()[index], limits);
    }
    return numbers;
}

Quat rotationIn(const JsonNode& node) {
    const Quat rotation(floatsIn<4>(node, {-2, 2}));
    if (rotation.norm() < 0.5F) {
        node.refuse(Message::tr("it must be a quaternion of length 1"));
    }
    // One that Scarp wrote must come back to the last bit.
    return std::abs(rotation.norm() - 1) < 1e-5F ? rotation : rotation.normalized();
}

NamedRock namedRockIn(const JsonNode& node) {
    node.allowOnly({"prefab", "position", "rotation", "scale"});
    NamedRock rock{node.require("prefab").text(),
                   floatsIn<3>(node.require("position"), editCoordinates)};
    if (const JsonNode* rotation = node.find("rotation")) {
        rock.rotation = rotationIn(*rotation);
    }
    if (const JsonNode* scale = node.find("scale")) {
        rock.scale = floatsIn<3>(*scale, editSizes);
    }
    return rock;
}

RockBox rockBoxIn(const JsonNode& node) {
    node.allowOnly({"centre", "rotation", "size"});
    return {floatsIn<3>(node.require("centre"), editCoordinates),
            rotationIn(node.require("rotation")), floatsIn<3>(node.require("size"), editSizes)};
}

TerrainAnchor::Heights parseSignature(std::string_view text) {
    TerrainAnchor::Heights signature;
    const std::vector<std::string_view> heights = split(trimmed(text), " ");
    if (heights.size() != signature.size()) {
        throw Error(Message::tr("it must hold %1 heights", {std::to_string(signature.size())}));
    }
    for (std::size_t index = 0; index < signature.size(); ++index) {
        if (heights[index] != "x") {
            signature[index] = wholeNumberWithin(heights[index], {-1e9, 1e9});
        }
    }
    return signature;
}

TerrainAnchor anchorIn(const JsonNode& node) {
    node.allowOnly({"centre", "radius", "map_size", "sunk", "relief"});
    return {floatsIn<3>(node.require("centre"), editCoordinates),
            floatIn(node.require("radius"), editSizes),
            floatsIn<2>(node.require("map_size"), {editSizes.low, 1e12}),
            floatIn(node.require("sunk"), {0, 1}),
            parseNode(node.require("relief"), parseSignature)};
}

Hash parseEditId(std::string_view text) {
    Hash id = 0;
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), id, 16);
    if (problem != std::errc() || end != text.data() + text.size()) {
        throw Error(Message::tr("%1 must be 1 to 16 hex digits", {inQuotes(text)}));
    }
    return id;
}

EditConflict parseConflict(std::string_view text) {
    const auto found = std::ranges::find(conflictKeys(), text);
    if (found == conflictKeys().end()) {
        throw Error(
            Message::tr("%1 must be one of %2", {inQuotes(text), joined(conflictKeys(), ", ")}));
    }
    return static_cast<EditConflict>(found - conflictKeys().begin());
}

bool flagIn(const JsonNode& edit, std::string_view key) {
    const JsonNode* flag = edit.find(key);
    if (flag != nullptr && flag->text() != "true" && flag->text() != "false") {
        flag->refuse(Message::tr("it must be true or false"));
    }
    return flag != nullptr && flag->text() == "true";
}

HandEdit editIn(const JsonNode& node) {
    node.allowOnly({"id", "layer", "rock", "cleared", "original", "filler", "refill", "ground",
                    "accepted", "datum"});
    HandEdit edit;
    edit.id = parseNode(node.require("id"), parseEditId);
    if (const JsonNode* rock = node.find("rock")) {
        edit.rock = namedRockIn(*rock);
    }
    if (const JsonNode* cleared = node.find("cleared")) {
        edit.cleared = rockBoxIn(*cleared);
    }
    if (edit.rock.has_value() == edit.cleared.has_value()) {
        node.refuse(Message::tr("an edit needs either 'rock' or 'cleared'"));
    }
    if (const JsonNode* original = node.find("original")) {
        edit.original = namedRockIn(*original);
    }
    if (const JsonNode* layer = node.find("layer")) {
        edit.layer = parseNode(*layer, parseLayerId);
    }
    if (const JsonNode* datum = node.find("datum")) {
        constexpr double farthest = std::numeric_limits<std::int16_t>::max();
        const Vec2 steps = floatsIn<2>(*datum, {-farthest, farthest});
        edit.datum = {static_cast<std::int16_t>(steps.x()), static_cast<std::int16_t>(steps.y())};
    }
    edit.wasFiller = flagIn(node, "filler");
    edit.refills = flagIn(node, "refill");
    if (const JsonNode* ground = node.find("ground")) {
        edit.anchor = anchorIn(*ground);
    }
    if (const JsonNode* accepted = node.find("accepted")) {
        for (const JsonNode& conflict : accepted->items()) {
            edit.accepted.insert(parseNode(conflict, parseConflict));
        }
    }
    return edit;
}

} // namespace

std::string encodeEdits(const HandEdits& edits) {
    std::vector<std::string> lines;
    lines.reserve(edits.size());
    for (const auto& edit : edits.items()) {
        lines.push_back(encodeEdit(*edit));
    }
    return json::tallList(lines);
}

HandEdits decodeEdits(const JsonNode& list) {
    HandEdits edits;
    for (const JsonNode& node : list.items()) {
        HandEdit edit = editIn(node);
        if (edits.find(edit.id) != nullptr) {
            node.refuse(Message::tr("two edits have the id %1", {formatId(edit.id)}));
        }
        edits.put(std::move(edit));
    }
    return edits;
}

} // namespace scarp
