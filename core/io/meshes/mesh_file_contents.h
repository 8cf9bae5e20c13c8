#pragma once

#include "core/model/library/mesh_file_settings.h"

#include <vector>

namespace scarp {

enum class ObjectRole { Empty, Used, Helper, OtherLevel, Floor, LeftOut };

/// What a mesh file held and how it was read, for the artist to check.
struct MeshFileContents {
    struct Object {
        std::string name;
        std::size_t triangles = 0;
        ObjectRole role = ObjectRole::Used;
        std::string rock = {}; ///< Of one that is used.
    };

    std::vector<Path> files; ///< One for each level of detail. Its settings go by the first.
    std::vector<Object> objects = {};
    int levels = 1;
    double metresPerUnit = 1; ///< The file's own.
    std::string texture = {}; ///< The name of the first that was found.
    std::string fault = {};   ///< Why it could not be read.
};

} // namespace scarp
