#pragma once

#include "core/io/json/json_node.h"
#include "core/io/json/json_text.h"
#include "core/model/library/library_settings.h"
#include "core/params/parameter.h"

// The part that library files and a project's "library" have in common.
namespace scarp {

constexpr Range meshUnitLimits{1e-6, 1e6}; ///< Metres.

constexpr Range weightLimits{0, 100};
constexpr Range placedSizeLimits{0.01, 100000}; ///< Metres.
constexpr Range stretchLimits{1, 10};

/// In the order of Axis.
constexpr std::array<std::string_view, 6> axisNames{"+x", "-x", "+y", "-y", "+z", "-z"};

std::vector<std::string> librarySettingsKeys();

json::Members encodeLibrarySettings(const LibrarySettings& settings, const Path& file);

/// Leaves the object's other keys for the caller to check.
LibrarySettings decodeLibrarySettings(const JsonNode& object, const Path& file);

/// For a file of version 1: has the meshes and folders among `rocks` give the rocks that they gave
/// then.
void keepRocksOfVersion1(const std::vector<Path>& rocks, LibrarySettings& settings);

} // namespace scarp
