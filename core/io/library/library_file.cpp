#include "core/io/library/library_file.h"

#include "core/io/files/file_batch.h"
#include "core/io/files/file_kind.h"
#include "core/io/json/stored_format.h"
#include "core/io/json/stored_path.h"
#include "core/io/library/library_json.h"

namespace scarp {
namespace {

constexpr StoredFormat libraryFormat{"scarp-library", 1};

} // namespace

bool isLibraryFile(const Path& file) {
    constexpr std::size_t firstLines = 256;
    std::error_code ignored;
    if (is_directory(file, ignored) || isMesh(kindByExtension(file))) {
        return false;
    }
    try {
        return extensionOf(file) == libraryExtension ||
               InputFile(file).head(firstLines).find(inQuotes(libraryFormat.name)) !=
                   std::string::npos;
    } catch (const Error&) {
        return false; // Whatever opens it next says why it cannot.
    }
}

std::string encodeLibraryFile(const LibraryFile& library, const Path& file) {
    std::vector<std::string> rocks;
    rocks.reserve(library.rocks.size());
    for (const Path& path : library.rocks) {
        rocks.push_back(json::text(encodePath(path, file)));
    }
    json::Members members = encodeLibrarySettings(library.settings);
    members.emplace(members.begin(), "rocks", json::tallList(rocks));
    return libraryFormat.encode(members);
}

LibraryFile decodeLibraryFile(std::string_view bytes, const Path& file) {
    std::vector<std::string> keys = librarySettingsKeys();
    keys.emplace_back("rocks");
    const JsonNode root = libraryFormat.decode(bytes, keys);
    LibraryFile library{{}, decodeLibrarySettings(root)};
    if (const JsonNode* rocks = root.find("rocks")) {
        for (const JsonNode& node : rocks->items()) {
            node.text(); // Refuses a list.
            library.rocks.push_back(
                parseNode(node, [&](std::string_view text) { return decodePath(text, file); }));
            if (extensionOf(library.rocks.back()) == libraryExtension) {
                node.refuse("a library cannot hold another; add both to the project");
            }
        }
    }
    return library;
}

LibraryFile loadLibraryFile(const Path& file) {
    return namingFile(file, [&] { return decodeLibraryFile(readJsonFile(file), file); });
}

void saveLibraryFile(const LibraryFile& library, const Path& file) {
    writeFile(file, encodeLibraryFile(library, file));
}

std::vector<Path> libraryContents(const std::vector<Path>& rocks) {
    std::vector<Path> all;
    for (const Path& path : rocks) {
        try {
            if (isLibraryFile(path)) {
                const std::vector<Path> named = loadLibraryFile(path).rocks;
                all.insert(all.end(), named.begin(), named.end());
            }
        } catch (const Error&) {
            continue; // Loading the scene says what is wrong with it.
        }
    }
    return all;
}

} // namespace scarp
