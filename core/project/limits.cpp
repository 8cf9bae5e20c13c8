#include "core/project/limits.h"

#include "core/model/edits/hand_edit.h"

#include <QtGlobal>

namespace scarp {
namespace {

template <class Items, class Count>
std::size_t totalOver(const Items& items, const Count& count) {
    std::size_t total = 0;
    for (const auto& item : items) {
        total += count(item);
    }
    return total;
}

std::size_t bytesOfPath(const Path& path) {
    return path.u8string().size();
}

std::size_t textBytesOf(const Markup& markup) {
    const auto zoneName = [&](const auto& painted) {
        return painted.paint == Paint::Zone ? markup.zones.at(painted.zone - 1).name.size() : 0;
    };
    const auto zone = [](const Zone& each) {
        return each.name.size() + totalOver(each.prefabs, std::ranges::size);
    };
    return totalOver(markup.zones, zone) + totalOver(markup.strokes, zoneName) +
           totalOver(markup.masks, zoneName) +
           totalOver(markup.masks,
                     [](const MaskImage& mask) { return mask.reading.channel.size(); }) +
           totalOver(markup.roads, [](const Road& road) { return road.name.size(); });
}

std::size_t textBytesOf(const LibrarySettings& library) {
    const auto prefab = [](const auto& entry) {
        return entry.first.size() + entry.second.values.family.size() +
               totalOver(entry.second.values.assets,
                         [](const auto& asset) { return asset.second.size(); });
    };
    const auto assembly = [](const Assembly& each) {
        return each.name.size() +
               totalOver(each.members, [](const auto& member) { return member.prefab.size(); });
    };
    const auto file = [](const auto& entry) {
        return bytesOfPath(entry.first) + bytesOfPath(entry.second.texture) +
               totalOver(entry.second.rocks, [](const auto& object) {
                   return object.first.size() + object.second.size();
               });
    };
    return totalOver(library.files, file) + totalOver(library.prefabs, prefab) +
           totalOver(library.assemblies, assembly);
}

std::size_t textBytesOf(const Layer& layer) {
    std::size_t bytes = layer.name.size() + totalOver(layer.prefabs, std::ranges::size) +
                        totalOver(layer.place.zones, std::ranges::size);
    forEachMaskOf(layer, [&](const MaskFile& mask) { bytes += mask.reading.channel.size(); });
    return bytes;
}

/// Of the markup, of the examples and of the detail.
template <class Count>
std::size_t totalOverStrokes(const Project& project, const Count& count) {
    return totalOver(project.markup.strokes, count) + totalOver(project.detail.strokes, count) +
           totalOver(project.layers,
                     [&](const Layer& layer) { return totalOver(layer.learning.strokes, count); });
}

std::size_t textBytesOf(const Project& project) {
    const auto edit = [](const auto& each) {
        return (each->rock ? each->rock->prefab.size() : 0) +
               (each->original ? each->original->prefab.size() : 0);
    };
    const auto setup = [](const ExportSetup& each) {
        return each.name.size() + totalOver(each.outputs(), bytesOfPath);
    };
    std::size_t paths = 0;
    forEachInputPath(project, [&](const Path& path, SourceKind) { paths += bytesOfPath(path); });
    return paths + project.heightmapOptions.channel.value_or("").size() +
           project.exclusionReading.channel.size() +
           project.detail.importance.reading.channel.size() +
           totalOver(project.layers, [](const Layer& layer) { return textBytesOf(layer); }) +
           totalOver(project.bookmarks, [](const Bookmark& each) { return each.name.size(); }) +
           totalOver(project.confirmedGuesses, std::ranges::size) + textBytesOf(project.markup) +
           textBytesOf(project.library) + totalOver(project.edits.items(), edit) +
           totalOver(project.exports, setup);
}

} // namespace

std::vector<LimitUse> limitUseOf(const Project& project) {
    const Markup& markup = project.markup;
    const LibrarySettings& library = project.library;
    const std::size_t points =
        totalOverStrokes(project,
                         [](const auto& stroke) { return stroke.polyline.points().size(); }) +
        totalOver(project.locks, [](const Lock& lock) { return lock.outline.points().size(); }) +
        totalOver(markup.roads, [](const Road& road) { return road.points.size(); });
    const std::size_t zonePrefabs =
        totalOver(markup.zones, [](const Zone& zone) { return zone.prefabs.size(); });
    const std::size_t members =
        totalOver(library.assemblies, [](const Assembly& each) { return each.members.size(); });
    const std::size_t objects =
        totalOver(library.files, [](const auto& entry) { return entry.second.rocks.size(); });
    const std::size_t exportFiles =
        totalOver(project.exports, [](const ExportSetup& setup) { return setup.files.size(); });
    const std::size_t strokes = totalOverStrokes(project, [](const BrushStroke&) { return 1; });
    const std::size_t layerNames = totalOver(project.layers, [](const Layer& layer) {
        return layer.prefabs.size() + layer.place.zones.size();
    });
    std::size_t stages = 0;
    for (const Layer& layer : project.layers) {
        stages = std::max(stages, layer.recipe.stages.size());
    }
    return {
        {QT_TRANSLATE_NOOP("Declarations", "layers"), project.layers.size(), maxLayers},
        {QT_TRANSLATE_NOOP("Declarations", "rocks and zones listed in layers"), layerNames,
         maxLayerNames},
        {QT_TRANSLATE_NOOP("Declarations", "obstacles"), project.obstacles.size(), maxObstacles},
        {QT_TRANSLATE_NOOP("Declarations", "locks"), project.locks.size(), maxLocks},
        {QT_TRANSLATE_NOOP("Declarations", "bookmarks"), project.bookmarks.size(), maxBookmarks},
        {QT_TRANSLATE_NOOP("Declarations", "rerolled areas"), project.rerolls.size(), maxRerolls},
        {QT_TRANSLATE_NOOP("Declarations", "rocks in rerolled areas"),
         totalOver(project.rerolls, [](const Reroll& reroll) { return reroll.balls.size(); }),
         maxRerolledRocks},
        {QT_TRANSLATE_NOOP("Declarations", "hand edits"), project.edits.size(), maxHandEdits},
        {QT_TRANSLATE_NOOP("Declarations", "stages"), stages, maxStages},
        {QT_TRANSLATE_NOOP("Declarations", "zones"), markup.zones.size(), maxZones},
        {QT_TRANSLATE_NOOP("Declarations", "brush strokes"), strokes, maxStrokes},
        {QT_TRANSLATE_NOOP("Declarations", "roads"), markup.roads.size(), maxRoads},
        {QT_TRANSLATE_NOOP("Declarations", "points of strokes and roads"), points, maxMarkupPoints},
        {QT_TRANSLATE_NOOP("Declarations", "masks"), markup.masks.size(), maxMasks},
        {QT_TRANSLATE_NOOP("Declarations", "rocks listed in zones"), zonePrefabs, maxZonePrefabs},
        {QT_TRANSLATE_NOOP("Declarations", "rock files and folders"), project.rocks.size(),
         maxRockSources},
        {QT_TRANSLATE_NOOP("Declarations", "rocks with settings"), library.prefabs.size(),
         maxPrefabSettings},
        {QT_TRANSLATE_NOOP("Declarations", "mesh files with settings"), library.files.size(),
         maxFileSettings},
        {QT_TRANSLATE_NOOP("Declarations", "objects with settings"), objects, maxObjectSettings},
        {QT_TRANSLATE_NOOP("Declarations", "confirmed guesses"), project.confirmedGuesses.size(),
         maxConfirmedGuesses},
        {QT_TRANSLATE_NOOP("Declarations", "assemblies"), library.assemblies.size(), maxAssemblies},
        {QT_TRANSLATE_NOOP("Declarations", "rocks in assemblies"), members, maxMembersInAll},
        {QT_TRANSLATE_NOOP("Declarations", "export set-ups"), project.exports.size(),
         maxExportSetups},
        {QT_TRANSLATE_NOOP("Declarations", "export files"), exportFiles, maxExportFiles},
        {QT_TRANSLATE_NOOP("Declarations", "bytes of names and paths"), textBytesOf(project),
         maxTextBytes},
    };
}

std::optional<LimitUse> newlyExceededLimit(const Project& before, const Project& after) {
    const std::vector<LimitUse> uses = limitUseOf(after);
    for (std::size_t index = 0; index < uses.size(); ++index) {
        const LimitUse& use = uses[index];
        if (use.count > use.most && use.count > limitUseOf(before)[index].count) {
            return use;
        }
    }
    return std::nullopt;
}

} // namespace scarp
