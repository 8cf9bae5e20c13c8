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

struct QualityTag {
    std::string_view word;
    int level; ///< LOD0 is a game's finest mesh, and a scan's source is finer still.
    bool isSure;
};

constexpr auto qualityTags = std::to_array<QualityTag>({{"raw", -2, false},
                                                        {"high", -1, false},
                                                        {"hq", -1, true},
                                                        {"highpoly", -1, true},
                                                        {"sq", 1, true},
                                                        {"mq", 1, true},
                                                        {"mid", 1, false},
                                                        {"medium", 1, false},
                                                        {"lq", 2, true},
                                                        {"low", 2, false},
                                                        {"lowpoly", 2, false}});

/// Such as "4k" or "jpg".
bool describesTextures(std::string_view word) {
    return word == "jpg" || word == "png" ||
           (word.size() > 1 && word.ends_with('k') &&
            word.find_first_not_of("0123456789") == word.size() - 1);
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

LodName splitLevelName(std::string_view name) {
    LodName lod = splitLodName(name);
    std::vector<std::string> words = wordsOfName(lod.base);
    std::vector<std::string> plain = words;
    std::erase_if(plain, describesTextures);
    if (!lod.level && plain.size() > 1) {
        const auto tag = std::ranges::find(qualityTags, plain.back(), &QualityTag::word);
        if (tag != qualityTags.end()) {
            plain.pop_back();
            return {joined(plain, "_"), tag->level, tag->isSure};
        }
    }
    return {joined(words, "_"), lod.level};
}

bool isHelperName(std::string_view name) {
    std::vector<std::string> words = wordsOfName(name);
    while (!words.empty() && words.back().find_first_not_of("0123456789") == std::string::npos) {
        words.pop_back(); // Such as Blender's ".001".
    }
    constexpr std::array endings{"coll",     "phys",    "physics", "occonly",
                                 "occluder", "navmesh", "noimp",   "shadowproxy"};
    constexpr std::array beginnings{"coll", "phys", "occluder", "$physics"};
    const auto isAmong = [](const auto& marks, const std::string& word) {
        return std::ranges::count(marks, word.substr(0, word.find_last_not_of("0123456789") + 1)) >
               0;
    };
    return isCollisionName(name) || (!words.empty() && (isAmong(endings, words.back()) ||
                                                        isAmong(beginnings, words.front())));
}

std::vector<std::string> wordsOfName(std::string_view name) {
    const std::string lower = lowerCase(name);
    std::vector<std::string> words;
    for (const std::string_view word : split(lower, nameSeparators)) {
        if (!word.empty()) {
            words.emplace_back(word);
        }
    }
    return words;
}

std::vector<std::string> subjectWordsOf(std::string_view name) {
    std::vector<std::string> words = wordsOfName(splitLodName(name).base);
    std::erase_if(words, [](const std::string& word) {
        return describesTextures(word) ||
               std::ranges::count(qualityTags, word, &QualityTag::word) > 0;
    });
    // Unreal's habit for a static mesh and for a texture.
    if (words.size() > 1 &&
        (words.front() == "sm" || words.front() == "s" || words.front() == "t")) {
        words.erase(words.begin());
    }
    return words;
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
