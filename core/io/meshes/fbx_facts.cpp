#include "core/io/meshes/fbx_facts.h"

#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/files/little_endian.h"

namespace scarp {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t longestNodeName = 1024;

bool isBinaryFbx(std::string_view bytes) {
    return bytes.starts_with("Kaydara");
}

/// Such as 7400; 0 if it does not say.
int fbxVersionOf(std::string_view bytes) {
    if (isBinaryFbx(bytes)) {
        constexpr std::size_t signatureBytes = 23;
        takeBytes(bytes, signatureBytes);
        return takeLittleEndian<std::int32_t>(bytes);
    }
    constexpr std::string_view key = "FBXVersion:";
    const std::size_t at = bytes.find(key);
    if (at == std::string_view::npos) {
        return 0;
    }
    return static_cast<int>(
        parseNumber(trimmed(bytes.substr(at + key.size(), 8)).substr(0, 4)).value_or(0));
}

/// `before` ends with a node's name, which follows an S and its length, with that of its class.
std::string binaryNameEnding(std::string_view before) {
    constexpr std::size_t classBytes = "\0\1Model"sv.size();
    for (std::size_t length = 0; length <= longestNodeName && length + 5 <= before.size();
         ++length) {
        std::string_view text = before.substr(before.size() - length - 5);
        if (takeBytes(text, 1) == "S" &&
            takeLittleEndian<std::uint32_t>(text) == length + classBytes) {
            return std::string(text);
        }
    }
    return {};
}

/// `before` ends as `Model: 1, "Model::NAME", ` does.
std::string textNameEnding(std::string_view before) {
    constexpr std::string_view start = "\"Model::";
    before.remove_prefix(before.size() - std::min(before.size(), longestNodeName));
    const std::string_view line = before.substr(before.find_last_of("\r\n{") + 1);
    const std::size_t at = line.find(start);
    if (at == std::string_view::npos) {
        return {};
    }
    const std::string_view name = line.substr(at + start.size());
    return std::string(name.substr(0, name.find('"')));
}

} // namespace

void checkFbxVersion(std::string_view bytes) {
    constexpr int oldestRead = 7100;
    if (const int version = fbxVersionOf(bytes); version > 0 && version < oldestRead) {
        throw Error(
            Message::tr("it is FBX %1.%2, and Scarp reads FBX 7.1 (2011) and later. Export it "
                        "again in a newer version, or update it with Autodesk's free FBX Converter",
                        {std::to_string(version / 1000), std::to_string(version / 100 % 10)}));
    }
}

std::set<std::string> fbxLodGroups(std::string_view bytes) {
    const bool isBinary = isBinaryFbx(bytes);
    const std::string_view mark = isBinary ? "\0\1ModelS\10\0\0\0LodGroup"sv : "\"LodGroup\""sv;
    std::set<std::string> names;
    for (std::size_t at = bytes.find(mark); at != std::string_view::npos;
         at = bytes.find(mark, at + 1)) {
        names.insert((isBinary ? binaryNameEnding : textNameEnding)(bytes.substr(0, at)));
    }
    names.erase("");
    return names;
}

} // namespace scarp
