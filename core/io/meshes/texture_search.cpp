#include "core/io/meshes/texture_search.h"

#include "core/base/append.h"
#include "core/base/text.h"
#include "core/io/files/file_kind.h"
#include "core/io/meshes/mesh_names.h"
#include "core/io/meshes/rock_files.h"

#include <algorithm>
#include <set>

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

Path pathInMaterial(const std::string& named) {
    std::string text = validUtf8(named);
    std::ranges::replace(text, '\\', '/');
    return pathFromText(text);
}

bool isWordFor(MapKind kind, const std::string& word) {
    static const std::array<std::set<std::string>, 3> words{
        {{"albedo", "basecolor", "basecolour", "color", "colour", "diffuse", "diff", "col", "alb",
          "bc", "d"},
         {"normal", "normals", "normalmap", "normalgl", "normaldx", "nor", "norm", "nrm", "n"},
         {"roughness", "rough", "rgh", "orm", "arm"}}};
    return words.at(static_cast<std::size_t>(kind)).contains(word);
}

bool saysDirectX(const std::string& word) {
    return word == "dx" || word == "directx" || word == "normaldx";
}

/// Those of the name but for its word for this kind of map; none if it has no such word.
std::optional<std::vector<std::string>> subjectOfMap(MapKind kind, const std::string& stem) {
    std::vector<std::string> words = subjectWordsOf(stem);
    if (kind == MapKind::Normal) {
        std::erase_if(words, [](const std::string& word) {
            return word == "gl" || word == "opengl" || word == "dx" || word == "directx";
        });
    }
    if (words.empty() || !isWordFor(kind, words.back())) {
        return std::nullopt;
    }
    words.pop_back();
    if (!words.empty() && words.back() == "base") {
        words.pop_back();
    }
    return words;
}

/// The file that a material names, if it is there.
std::vector<Path> namedFile(const Path& meshFile, const Path& path) {
    // An absolute path is one on the author's machine, so only its last name is of use.
    if (path.empty() || path.has_root_path()) {
        return {};
    }
    const Path file = meshFile.parent_path() / path;
    SourceRecorder::note(file);
    return stampOf(file).exists ? std::vector{file} : std::vector<Path>();
}

void addWithStem(std::vector<Path>& likely, const std::vector<Path>& pictures,
                 const std::string& stem) {
    std::ranges::copy_if(pictures, std::back_inserter(likely), [&](const Path& file) {
        return lowerCase(pathText(file.stem())) == stem;
    });
}

} // namespace

std::vector<Path> mapsFor(MapKind kind, const std::string& name,
                          const std::vector<Path>& pictures) {
    const std::vector<std::string> subject = subjectWordsOf(name);
    const std::vector<std::string> words = wordsOfName(name);
    // The maps of one set share their UVs, and differ only in their last word.
    const auto set = kind != MapKind::Colour ? subjectOfMap(MapKind::Colour, name) : std::nullopt;
    std::multimap<std::array<std::intmax_t, 3>, Path> byRank;
    for (const Path& file : pictures) {
        const auto own = subjectOfMap(kind, pathText(file.stem()));
        if (own && (set ? own == set : std::ranges::mismatch(*own, subject).in1 == own->end())) {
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

std::vector<Path> likelyTextures(const Path& meshFile, const std::string& rockName,
                                 const std::string& named) {
    const Path path = pathInMaterial(named);
    std::vector<Path> likely = namedFile(meshFile, path);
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
        addWithStem(likely, pictures, stem);
    }
    append(likely, mapsFor(MapKind::Colour, rockName, pictures));
    append(likely, mapsFor(MapKind::Colour, fileStem, pictures));
    return likely;
}

bool isNamedAs(MapKind kind, const std::string& named) {
    return subjectOfMap(kind, pathText(pathInMaterial(named).stem())).has_value();
}

bool isNamedAsDirectX(const std::string& named) {
    return std::ranges::any_of(wordsOfName(pathText(pathInMaterial(named).stem())), saysDirectX);
}

std::vector<Path> likelyMaps(MapKind kind, const Path& ownerFile,
                             const std::vector<std::string>& subjects, const std::string& named) {
    const Path path = pathInMaterial(named);
    std::vector<Path> likely = namedFile(ownerFile, path);
    const std::vector<Path> pictures = picturesNear(ownerFile.parent_path());
    addWithStem(likely, pictures, lowerCase(pathText(path.stem())));
    for (const std::string& subject : subjects) {
        append(likely, mapsFor(kind, subject, pictures));
    }
    return likely;
}

} // namespace scarp
