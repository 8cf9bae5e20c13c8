#pragma once

#include <set>
#include <string>
#include <string_view>

// What Assimp does not tell of an FBX file, binary or text.
namespace scarp {

/// Throws an Error that names the version and the way out, for one that is too old to read.
void checkFbxVersion(std::string_view bytes);

/// The names of its LodGroup nodes.
std::set<std::string> fbxLodGroups(std::string_view bytes);

} // namespace scarp
