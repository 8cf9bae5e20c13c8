#pragma once

#include "core/base/path_text.h"
#include "core/model/edits/hand_edits.h"
#include "core/model/library/library_settings.h"
#include "core/model/markup/markup.h"
#include "core/pipeline/recipe.h"
#include "core/project/export_settings.h"
#include "core/terrain/heightmap_options.h"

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

/// Metres, for a user who has not chosen: 8, but no less than 4 cells and no more than 32.
double defaultRockSize(double cellSize);

} // namespace scarp
