#include "core/io/project/lock_file.h"

#include "core/base/message.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/io/files/input_file.h"
#include "core/io/json/stored_format.h"
#include "core/io/json/typed_values.h"

#include <map>

namespace scarp {
namespace {

constexpr StoredFormat lockFormat{"scarp-lock", 1};
constexpr float farthestLockedRock = 1e9F; ///< Metres.

std::string lineOfLockedRock(const Placement& rock, const std::string& prefab) {
    std::vector<std::string> numbers;
    const auto add = [&](const auto& values) {
        for (const float value : values) {
            numbers.push_back(formatNumber(value));
        }
    };
    add(rock.position);
    add(rock.rotation.coeffs());
    add(rock.scale);
    if (rock.datum != Datum{}) {
        add(Vec2(rock.datum[0], rock.datum[1]));
    }
    return json::list({json::text(formatId(rock.id)), prefab, std::to_string(rock.layer),
                       json::text(nameOf(rock.role)),
                       json::text(rock.formation != 0 ? formatId(rock.formation) : ""),
                       json::text(joined(numbers, " "))});
}

template <class Number, class... Base>
Number exactNumberOf(std::string_view word, Base... base) {
    Number number{};
    const auto [end, error] = readNumber(word, number, base...);
    if (error != std::errc() || end != word.data() + word.size()) {
        throw Error(Message::tr("%1 is not a number", {inQuotes(excerpt(word))}));
    }
    return number;
}

Hash parseLockedId(std::string_view text) {
    return text.empty() ? 0 : exactNumberOf<Hash>(text, 16);
}

RockRole parseRole(std::string_view text) {
    const auto role = roleNamed(text);
    if (!role) {
        throw Error(Message::tr("%1 is no role", {inQuotes(excerpt(text))}));
    }
    return *role;
}

void parsePose(Placement& rock, std::string_view text) {
    std::vector<std::string_view> words = split(text, " ");
    Eigen::Matrix<float, 10, 1> numbers;
    if (std::ssize(words) == numbers.size() + std::ssize(rock.datum)) {
        rock.datum = {exactNumberOf<std::int16_t>(words.end()[-2]),
                      exactNumberOf<std::int16_t>(words.back())};
        words.resize(numbers.size());
    }
    if (std::ssize(words) != numbers.size()) {
        throw Error(Message::tr("ten numbers are expected: a position, a rotation and a scale"));
    }
    std::ranges::transform(words, numbers.begin(), exactNumberOf<float>);
    rock.position = numbers.head<3>();
    rock.rotation.coeffs() = numbers.segment<4>(3);
    rock.scale = numbers.tail<3>();
    constexpr float unitSlack = 0.01F;
    if (!(numbers.array().abs() <= farthestLockedRock).all() ||
        std::abs(rock.rotation.norm() - 1) > unitSlack || rock.scale.minCoeff() <= 0) {
        throw Error(Message::tr("its position, rotation or scale is not one that a rock can have"));
    }
}

} // namespace

std::string encodeLockedRocks(const LockedRocks& locked) {
    const std::vector<std::string> prefabs = json::texts(locked.prefabs);
    return lockFormat.encode(
        {{"rocks", json::tallList(parallelMap(
                       locked.rocks.size(), CancelFlag::never(), [&](std::size_t index) {
                           return lineOfLockedRock(locked.rocks[index],
                                                   prefabs[locked.rocks[index].prefab]);
                       }))}});
}

LockedRocks decodeLockedRocks(std::string_view bytes) {
    LockedRocks locked;
    std::map<std::string, int> prefabs;
    const auto addRock = [&](const JsonNode& node) {
        if (locked.rocks.size() == maxRocksOfLock) {
            throw Error(
                Message::tr("a lock holds at most %1 rocks", {std::to_string(maxRocksOfLock)}));
        }
        const std::span<const JsonNode> fields = node.itemsIfAny();
        Placement rock;
        try {
            if (fields.size() != 6) {
                throw Error(Message::tr(
                    "it must list an id, a prefab, a layer, a role, a formation and a pose"));
            }
            rock.id = parseLockedId(fields[0].text());
            rock.prefab = prefabs.try_emplace(fields[1].text(), prefabs.size()).first->second;
            rock.layer = exactNumberOf<LayerId>(fields[2].text());
            rock.role = parseRole(fields[3].text());
            rock.formation = parseLockedId(fields[4].text());
            parsePose(rock, fields[5].text());
        } catch (const Error& error) {
            throw Error("rocks[" + std::to_string(locked.rocks.size()) + "]: " + error.what());
        }
        locked.rocks.push_back(rock);
    };
    // A file of another format is to be refused as that, whatever its rocks hold.
    std::optional<Error> badRock;
    const JsonNode root = lockFormat.decode(bytes, {"rocks"}, {"rocks", [&](const JsonNode& node) {
                                                                   try {
                                                                       addRock(node);
                                                                   } catch (const Error& error) {
                                                                       badRock =
                                                                           badRock.value_or(error);
                                                                   }
                                                               }});
    if (badRock) {
        throw Error(*badRock);
    }
    root.require("rocks").items();
    locked.prefabs.resize(prefabs.size());
    for (const auto& [name, index] : prefabs) {
        locked.prefabs[index] = name;
    }
    std::ranges::sort(locked.rocks, {}, &Placement::id);
    if (const auto twin = std::ranges::adjacent_find(locked.rocks, {}, &Placement::id);
        twin != locked.rocks.end()) {
        throw Error(Message::tr("two rocks have the same id, %1", {formatId(twin->id)}));
    }
    return locked;
}

LockedRocks loadLockedRocks(const Path& file) {
    return namingFile(file, [&] { return decodeLockedRocks(readJsonFile(file)); });
}

std::string checkedLockBytes(const LockedRocks& locked, const Path& file) {
    return checkedForSaving(
        file, [&] { return encodeLockedRocks(locked); }, decodeLockedRocks);
}

} // namespace scarp
