#pragma once

#include "core/base/path_text.h"
#include "core/level/layer.h"
#include "core/model/bookmark.h"
#include "core/model/edits/hand_edits.h"
#include "core/model/edits/reroll.h"
#include "core/model/layers/detail.h"
#include "core/model/layers/lock.h"
#include "core/model/library/library_settings.h"
#include "core/model/markup/markup.h"
#include "core/project/export_setup.h"
#include "core/project/source_kind.h"
#include "core/terrain/heightmap_options.h"

#include <vector>

namespace scarp {

enum class BuiltinScene { Example, Calibration };

/// Raised whenever the same project gives other generated rocks than before.
constexpr int currentMethod = 3;

/// The least x and z, and then the greatest, in metres as a MapPoint has them.
using WorkArea = std::array<double, 4>;

/// All that a user has chosen. Paths are absolute here, and relative to the project in its file.
struct Project {
    Path heightmap; ///< Empty for the built-in example.
    HeightmapOptions heightmapOptions;
    std::vector<Path> rocks; ///< Mesh files, folders and libraries; none for the built-in rocks.
    LibrarySettings library = {}; ///< Lies over what the libraries among `rocks` say.
    Path exclusion;               ///< Or empty.
    std::vector<Layer> layers = std::vector<Layer>(1); ///< At least one. Ids and names differ.
    std::vector<ExportSetup> exports = std::vector<ExportSetup>(1); ///< At least one.
    Markup markup = {};
    HandEdits edits = {};
    BuiltinScene builtin = BuiltinScene::Example; ///< Has the terrain and rocks if none are named.
    int method = currentMethod;                   ///< That by which its rocks were last laid.
    MaskReading exclusionReading = {};
    std::vector<std::string> confirmedGuesses = {}; ///< Warnings that the user has found right.
    std::vector<Path> obstacles = {};               ///< Mesh files.
    Detail detail = {};
    std::vector<Lock> locks = {};
    /// Its marks are shares of the map's sides, as in an older file. Only the terrain can say how
    /// many metres that is: see settleMarksInMetres.
    bool marksAreShares = false;
    std::optional<WorkArea> area =
        {}; ///< The part of the world that is shown. Exports have it all.

    Path colourMap = {}; ///< A picture of the ground, for show; or empty.
    std::vector<Reroll> rerolls = {};
    std::vector<Bookmark> bookmarks = {}; ///< Their names differ.

    Layer& firstLayer() { return layers.front(); }
    const Layer& firstLayer() const { return layers.front(); }

    MaskImage exclusionMask() const { return {exclusion, Paint::Exclude, 0, exclusionReading}; }

    bool operator==(const Project&) const = default;
};

/// Calls visit(path, kind) for each file or folder that the project names as an input.
template <class AnyProject, class Visit>
void forEachInputPath(AnyProject& project, const Visit& visit) {
    if (!project.heightmap.empty()) {
        visit(project.heightmap, SourceKind::Terrain);
    }
    if (!project.exclusion.empty()) {
        visit(project.exclusion, SourceKind::Mask);
    }
    if (!project.colourMap.empty()) {
        visit(project.colourMap, SourceKind::Mask);
    }
    for (auto& path : project.rocks) {
        visit(path, SourceKind::Rocks);
    }
    for (auto& mask : project.markup.masks) {
        visit(mask.file, SourceKind::Mask);
    }
    const auto visitIfNamed = [&](auto& mask) {
        if (!mask.file.empty()) {
            visit(mask.file, SourceKind::Mask);
        }
    };
    for (auto& layer : project.layers) {
        forEachMaskOf(layer, visitIfNamed);
    }
    visitIfNamed(project.detail.importance);
    for (auto& path : project.obstacles) {
        visit(path, SourceKind::Obstacle);
    }
    for (auto& lock : project.locks) {
        visit(lock.file, SourceKind::Lock);
    }
}

/// Brings it to the current method, and returns whether it was of another.
bool adoptCurrentMethod(Project& project);

void confirmGuesses(Project& project, const std::vector<std::string>& guesses);
void dropConfirmedGuesses(const Project& project, std::vector<std::string>& warnings);

/// The set-ups that have files to write.
std::vector<ExportSetup> readyExportsOf(const Project& project);

/// Keeps the set-ups and their options.
void forgetExportFiles(Project& project);

/// For another map: the same rocks and layers, with nothing that belongs to this terrain.
Project newProjectLike(const Project& project);

/// Metres, for a user who has not chosen: 8, but no less than 4 cells and no more than 32.
double defaultRockSize(double cellSize);

} // namespace scarp
