#pragma once

#include "core/io/meshes/mesh_file.h"
#include "core/io/meshes/mesh_file_contents.h"

namespace scarp {

/// What becomes of one object of a mesh file.
struct ObjectChoice {
    ObjectRole role = ObjectRole::Empty;
    /// Differs from those of the file's other objects with triangles. A level of detail that is
    /// used goes by the name of its finest, so that its rock keeps its settings.
    std::string name = {};
};

struct ObjectChoices {
    std::vector<ObjectChoice> objects; ///< As in the file.
    int levels = 1;                    ///< The most that any of its rocks has.
};

/// Throws an Error if what is used has too many triangles.
ObjectChoices chooseObjects(const MeshFile& file, const MeshFileSettings& settings, MeshUse use);

/// Whether two boxes may be those of one rock at two levels of detail.
bool haveLikeSizes(const Bounds& first, const Bounds& second);

} // namespace scarp
