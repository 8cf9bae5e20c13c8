#pragma once

#include "core/geometry/prefab.h"
#include "core/project/project.h"
#include "core/terrain/heightfield.h"

#include <optional>
#include <string_view>

// The projects that need no files, and their terrains and rocks.
namespace scarp {

/// As files and the command line spell it.
std::string_view nameOf(BuiltinScene scene);
std::optional<BuiltinScene> builtinSceneNamed(std::string_view name);

Project builtinProject(BuiltinScene scene);
std::shared_ptr<const Heightfield> terrainOf(BuiltinScene scene);
std::shared_ptr<const Library> rocksOf(BuiltinScene scene);

} // namespace scarp
