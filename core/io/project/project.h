#pragma once

#include "core/base/path_text.h"
#include "core/direction/library_settings.h"
#include "core/direction/markup.h"
#include "core/edits/hand_edits.h"
#include "core/io/project/export_settings.h"
#include "core/io/terrain/heightmap_options.h"
#include "core/pipeline/recipe.h"

#include <string>
#include <string_view>
#include <vector>

namespace scarp {

enum class BuiltinScene { Example, Calibration };

/// All that a user has chosen. Paths are absolute here, and relative to the project in its file.
struct Project {
    Path heightmap; ///< Empty for the built-in example.
    HeightmapOptions heightmapOptions;
    std::vector<Path> rocks; ///< Mesh files, folders and libraries; none for the built-in rocks.
    LibrarySettings library = {}; ///< Lies over what the libraries among `rocks` say.
    Path exclusion;               ///< Or empty.
    double rockSize = 8;          ///< Metres.
    int seed = 0;
    Recipe recipe;
    ExportSettings exporting = {};
    Markup markup = {};
    HandEdits edits = {};
    BuiltinScene builtin = BuiltinScene::Example; ///< Has the terrain and rocks if none are named.

    bool operator==(const Project&) const = default;
};

/// The built-in terrain and rocks under the default preset.
Project exampleProject();

/// By its extension, or by its first lines if it was saved under another. Also true for presets and
/// placement files, which loadProject refuses by name, and which must not be taken for RAW heights.
bool isProjectFile(const Path& file);

/// Reads the settings alone, so a project opens even if the files it names are missing.
/// Throws an Error that names the file and the cause.
Project loadProject(const Path& file);

void saveProject(const Project& project, const Path& file);

/// The bytes of a project that is stored at `file`, and back.
std::string encodeProject(const Project& project, const Path& file);
Project decodeProject(std::string_view bytes, const Path& file);

/// Metres, for a user who has not chosen: 8, but no less than 4 cells and no more than 32.
double defaultRockSize(double cellSize);

} // namespace scarp
