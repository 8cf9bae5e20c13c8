#include "core/io/meshes/texture_search.h"

#include "core/base/append.h"
#include "core/base/text.h"
#include "core/io/files/file_kind.h"
#include "core/io/meshes/mesh_names.h"
#include "core/io/meshes/rock_files.h"

#include <algorithm>

namespace scarp {
namespace {

/// Opening others would make an input of an export that is named after its rock.
bool hasTextureName(const Path& file) {
    const FileKind kind = kindByExtension(file);
    return isPicture(kind) && kind != FileKind::Exr && kind != FileKind::Pgm;
}

std::vector<Path> picturesNear(const Path& folder) {
    std::vector<Path> files = entriesOf(folder);
    for (const Path& entry : entriesOf(folder)) {
        const std::string name = lowerCase(pathText(entry.filename()));
        if (name == "textures" || name == "texture" || name.ends_with(".fbm")) {
            append(files, entriesOf(entry));
        }
    }
    std::erase_if(files, [](const Path& file) { return !hasTextureName(file); });
    return files;
}

/// Those of the name but for its word for a colour map; none if it has no such word.
std::optional<std::vector<std::string>> subjectOfColourMap(const Path& file) {
    constexpr std::array colourWords{"albedo", "basecolor", "basecolour", "color",
                                     "colour", "diffuse",   "diff",       "col",
                                     "alb",    "bc",        "d"};
    std::vector<std::string> words = subjectWordsOf(pathText(file.stem()));
    if (words.empty() || std::ranges::count(colourWords, words.back()) == 0) {
        return std::nullopt;
    }
    words.pop_back();
    if (!words.empty() && words.back() == "base") {
        words.pop_back();
    }
    return words;
}

/// As scan libraries name them: ID_4K_Albedo.jpg for ID_LOD0.fbx, or for ID_Var1_LOD0.fbx.
std::vector<Path> colourMapsFor(const std::string& name, const std::vector<Path>& pictures) {
    const std::vector<std::string> subject = subjectWordsOf(name);
    const std::vector<std::string> words = wordsOfName(name);
    std::multimap<std::array<std::intmax_t, 3>, Path> byRank;
    for (const Path& file : pictures) {
        const auto own = subjectOfColourMap(file);
        if (own && std::ranges::mismatch(*own, subject).in1 == own->end()) {
            const auto shared = std::ranges::count_if(
                wordsOfName(pathText(file.stem())),
                [&](const std::string& word) { return std::ranges::count(words, word) > 0; });
            // Of several resolutions, the lowest is enough.
            byRank.insert(
                {{-std::ssize(*own), -shared, static_cast<std::intmax_t>(stampOf(file).size)},
                 file});
        }
    }
    std::vector<Path> maps;
    for (const auto& [rank, file] : byRank) {
        maps.push_back(file);
    }
    return maps;
}

} // namespace

std::vector<Path> likelyTextures(const Path& meshFile, const std::string& rockName,
                                 const std::string& named) {
    std::string text = validUtf8(named);
    std::ranges::replace(text, '\\', '/');
    const Path path = pathFromText(text);
    std::vector<Path> likely;
    // An absolute path is one on the author's machine, so only its last name is of use.
    if (!path.empty() && !path.has_root_path()) {
        const Path file = meshFile.parent_path() / path;
        SourceRecorder::note(file);
        if (stampOf(file).exists) {
            likely.push_back(file);
        }
    }
    const std::string fileStem = pathText(meshFile.stem());
    std::vector<std::string> stems{lowerCase(pathText(path.stem()))};
    for (const std::string& name :
         {splitLodName(rockName).base, lowerCase(fileStem), splitLodName(fileStem).base}) {
        for (const char* ending : {"_color", "_colour", "_basecolor", "_base_color", "_albedo",
                                   "_diffuse", "_col", ""}) {
            stems.push_back(name + ending);
        }
    }
    const std::vector<Path> pictures = picturesNear(meshFile.parent_path());
    for (const std::string& stem : stems) {
        std::ranges::copy_if(pictures, std::back_inserter(likely), [&](const Path& file) {
            return lowerCase(pathText(file.stem())) == stem;
        });
    }
    append(likely, colourMapsFor(rockName, pictures));
    append(likely, colourMapsFor(fileStem, pictures));
    return likely;
}

} // namespace scarp
