#include "core/io/json/stored_path.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/io/json/json_text.h"

#include <QByteArrayView>

#include <algorithm>

namespace scarp {
namespace {

/// ".." leads somewhere else from behind a link, so it is always counted from the real folder.
Path withoutLinks(const Path& path) {
    std::error_code failure;
    const Path real = std::filesystem::weakly_canonical(absolutePath(path), failure);
    return failure ? absolutePath(path) : real;
}

bool leavesFolder(const Path& relative) {
    return relative.empty() || *relative.begin() == "..";
}

bool isOnDisk(const Path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

bool hasControlCharacter(std::string_view text) {
    return std::ranges::any_of(text, [](unsigned char byte) { return byte < ' '; });
}

Path locatedFrom(const Path& owner, std::string_view text) {
    const Path stored = pathFromText(text);
    const Path folder = withoutLinks(owner).parent_path();
    Path target = absolutePath(folder / stored);
    if (leavesFolder(stored) && !isOnDisk(target)) {
        // A path that climbed to the root of the disk still does so after its owner moved deeper.
        Path fromRoot = absolutePath(folder.root_path() / stored);
        if (fromRoot.parent_path() != folder.root_path() && isOnDisk(fromRoot)) {
            return fromRoot;
        }
    }
    return target;
}

} // namespace

std::string encodePath(const Path& path, const Path& owner) {
    if (path.empty()) {
        return "null";
    }
    const Path folder = withoutLinks(owner).parent_path();
    const Path target = absolutePath(path);
    Path relative = target.lexically_relative(folder);
    if (leavesFolder(relative)) {
        const Path real = withoutLinks(target.parent_path()) / target.filename();
        relative = real.lexically_relative(folder);
    }
    const std::string text = pathText(relative.empty() ? target : relative);
    if (!QByteArrayView(text).isValidUtf8()) {
        throw Error(Message::tr("the name of %1 is not valid UTF-8", {text}));
    }
    // In plain text a backslash would be read as a separator, and a tab as a mistake.
    const bool isLiteral = hasControlCharacter(text) || text.find('\\') != std::string::npos;
    return isLiteral ? json::object({{"literal", json::text(text)}}) : json::text(text);
}

Path decodePath(const JsonNode& node, const Path& owner) {
    const bool isLiteral = node.isObject();
    std::string text = (isLiteral ? node.require("literal") : node).text();
    if (text.empty()) {
        node.refuse(Message::tr("the path is empty"));
    }
    Path literal = locatedFrom(owner, text);
    if (isLiteral) {
        node.allowOnly({"literal"});
        return literal;
    }
    std::ranges::replace(text, '\\', '/');
    Path usual = locatedFrom(owner, text);
    // Version 1 wrote every name as plain text.
    if (isOnDisk(literal) && (literal == usual || !isOnDisk(usual))) {
        return literal;
    }
    // As typed, "rocks\new" is valid JSON, with a line break in it.
    if (hasControlCharacter(text)) {
        node.refuse(
            Message::tr("the path has a control character; write / or \\\\ between folders"));
    }
    return usual;
}

} // namespace scarp
