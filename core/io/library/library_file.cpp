#include "core/io/library/library_file.h"

#include "core/base/message.h"
#include "core/io/files/file_batch.h"
#include "core/io/files/file_kind.h"
#include "core/io/json/stored_format.h"
#include "core/io/json/stored_path.h"
#include "core/io/library/library_json.h"

namespace scarp {
namespace {

constexpr StoredFormat libraryFormat{"scarp-library", 2};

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
        rocks.push_back(encodePath(path, file));
    }
    json::Members members = encodeLibrarySettings(library.settings, file);
    members.emplace(members.begin(), "rocks", json::tallList(rocks));
    return libraryFormat.encode(members);
}

LibraryFile decodeLibraryFile(std::string_view bytes, const Path& file) {
    std::vector<std::string> keys = librarySettingsKeys();
    keys.emplace_back("rocks");
    const JsonNode root = libraryFormat.decode(bytes, keys);
    LibraryFile library{{}, decodeLibrarySettings(root, file)};
    if (const JsonNode* rocks = root.find("rocks")) {
        for (const JsonNode& node : rocks->items()) {
            library.rocks.push_back(decodePath(node, file));
            if (extensionOf(library.rocks.back()) == libraryExtension) {
                node.refuse(Message::tr("a library cannot hold another; add both to the project"));
            }
        }
    }
    if (StoredFormat::versionOf(root) == 1) {
        keepRocksOfVersion1(library.rocks, library.settings);
    }
    return library;
}

LibraryFile loadLibraryFile(const Path& file) {
    return namingFile(file, [&] { return decodeLibraryFile(readJsonFile(file), file); });
}

void saveLibraryFile(const LibraryFile& library, const Path& file) {
    writeFile(file, checkedForSaving(
                        file, [&] { return encodeLibraryFile(library, file); },
                        [&](std::string_view bytes) { decodeLibraryFile(bytes, file); }));
}

} // namespace scarp
