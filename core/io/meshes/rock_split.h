#pragma once

#include "core/io/meshes/object_roles.h"

namespace scarp {

/// The parts of a mesh file that make one rock.
struct RockParts {
    std::string name;
    Vec3 pivot = Vec3::Zero();
    std::vector<const MeshPart*> parts;
    std::vector<int> objects = {};
    bool isJoinedByGuess = false; ///< Of closed objects, each of which might be a rock.
};

/// Objects that touch are one rock, as is a mesh with its children. Objects that stand apart, or
/// in the very same place as variants do, are separate rocks. The settings overrule that.
std::vector<RockParts> splitIntoRocks(const MeshFile& file, const ObjectChoices& choices,
                                      const MeshFileSettings& settings);

} // namespace scarp
