#include "core/io/json/stored_path.h"

#include "core/base/error.h"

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

} // namespace

Path absolutePath(const Path& path) {
    std::error_code failure;
    const Path whole = std::filesystem::absolute(path, failure);
    const Path normal = (failure ? path : whole).lexically_normal();
    return normal.has_filename() ? normal : normal.parent_path();
}

std::string encodePath(const Path& path, const Path& owner) {
    const Path folder = withoutLinks(owner).parent_path();
    const Path target = absolutePath(path);
    Path relative = target.lexically_relative(folder);
    if (leavesFolder(relative)) {
        const Path real = withoutLinks(target.parent_path()) / target.filename();
        relative = real.lexically_relative(folder);
    }
    return pathText(relative.empty() ? target : relative);
}

Path decodePath(std::string_view text, const Path& owner) {
    if (text.empty()) {
        throw Error("the path is empty");
    }
    // As typed, "rocks\new" is valid JSON, with a line break in it.
    if (std::any_of(text.begin(), text.end(), [](unsigned char byte) { return byte < ' '; })) {
        throw Error("the path has a control character; write / or \\\\ between folders");
    }
    std::string forward(text);
    std::replace(forward.begin(), forward.end(), '\\', '/');
    const Path stored = pathFromText(forward);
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

} // namespace scarp
