#pragma once

#include "core/base/path_text.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace scarp {

enum class ObjectGrouping { Join, Split, LeaveOut };

/// What the artist says of a mesh file, in place of Scarp's guesses.
struct MeshFileSettings {
    /// By object: the rock that it is part of, or empty to leave it out.
    std::map<std::string, std::string> rocks = {};
    int level = 0;                   ///< Of detail, counting from the finest that there is.
    std::optional<double> unit = {}; ///< Metres.
    Path texture = {};

    /// Finds the rocks as version 1 of the file formats did, so that those keep the rocks that they
    /// name. It may be said of a folder too.
    bool findsAsVersion1 = false;

    /// Takes `objects` out of the rocks that they were in, which keep their other objects.
    void group(const std::vector<std::string>& objects, ObjectGrouping grouping);

    bool operator==(const MeshFileSettings&) const = default;
};

/// By absolute path. A rock with a file for each level of detail goes by its finest.
using MeshFilesSettings = std::map<Path, MeshFileSettings>;

} // namespace scarp
