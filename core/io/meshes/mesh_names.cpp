#include "core/io/meshes/mesh_names.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace scarp {
namespace {

constexpr std::string_view nameSeparators = "_-. :|";

bool isSmallLetter(char letter) {
    return letter >= 'a' && letter <= 'z';
}

} // namespace

LodName splitLodName(std::string_view name) {
    const std::string lower = lowerCase(name);
    for (std::size_t at = lower.find("lod"); at != std::string::npos;
         at = lower.find("lod", at + 1)) {
        // "Clod2" is a lump of earth.
        const bool startsWord = at == 0 || !isSmallLetter(lower[at - 1]) ||
                                (name[at] == 'L' && isSmallLetter(name[at - 1]));
        const std::size_t digits = lower.find_first_not_of(nameSeparators, at + 3);
        if (!startsWord || digits > at + 4) {
            continue;
        }
        int level = 0;
        const auto [rest, error] =
            std::from_chars(lower.data() + digits, lower.data() + lower.size(), level);
        if (error == std::errc()) {
            std::string base = lower.substr(0, at);
            base.erase(base.find_last_not_of(nameSeparators) + 1);
            return {base + rest, level};
        }
    }
    return {lower, std::nullopt};
}

bool isCollisionName(std::string_view name) {
    const std::string lower = lowerCase(name);
    const std::vector<std::string_view> words = split(lower, nameSeparators);
    constexpr std::array marks{"ucx",     "ubx",         "usp",       "ucp",
                               "mcdcx",   "collider",    "colliders", "collisions",
                               "colonly", "convcolonly", "collision"};
    const auto mark = std::find_first_of(words.begin(), words.end(), marks.begin(), marks.end());
    if (mark != words.end()) {
        // As in "rock_with_collision", which is the rock itself.
        constexpr std::array qualifiers{"with", "and", "no", "without"};
        return mark == words.begin() ||
               std::find(qualifiers.begin(), qualifiers.end(), mark[-1]) == qualifiers.end();
    }
    // Godot's "-col" is a visible mesh that also collides.
    return lower.ends_with("_col") || name.ends_with("Collider") || name.ends_with("Collision");
}

} // namespace scarp
