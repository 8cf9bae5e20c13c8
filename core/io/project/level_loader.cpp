#include "core/io/project/level_loader.h"

#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/meshes/obstacle_file.h"
#include "core/io/project/lock_file.h"
#include "core/terrain/typed_lengths.h"

namespace scarp {
namespace {

void addLayerWarnings(std::vector<std::string>& warnings, const Project& project,
                      const Layer& layer, const Library& library) {
    const auto warnOfMissing = [&](const std::vector<std::string>& names, const auto& all,
                                   auto nameOf, const char* pattern) {
        std::vector<std::string> missing;
        for (const std::string& name : names) {
            if (std::ranges::count(all, name, nameOf) == 0) {
                missing.push_back(inQuotes(name));
            }
        }
        if (!missing.empty()) {
            warnings.push_back(
                Message::marked(pattern, {inQuotes(layer.name), joined(missing, ", ")}));
        }
    };
    warnOfMissing(
        layer.prefabs, library, &Prefab::name,
        QT_TRANSLATE_NOOP("Message", "the layer %1 names rocks that the library lacks: %2"));
    warnOfMissing(layer.place.zones, project.markup.zones, &Zone::name,
                  QT_TRANSLATE_NOOP("Message", "the layer %1 names zones that the map lacks: %2"));
}

} // namespace

std::shared_ptr<const ObstacleField>
LevelLoader::loadObstacles(const ObstacleFiles& files,
                           const std::shared_ptr<const Heightfield>& terrain,
                           std::vector<std::string>& warnings) {
    std::erase_if(obstacles_,
                  [&](const auto& entry) { return std::ranges::count(files, entry.first) == 0; });
    const Eigen::AlignedBox2f map = metresOf(terrain->place().whole, terrain->exactCellSize())
                                        .translate(-terrain->datumPlace())
                                        .cast<float>();

    Library meshes;
    for (const auto& file : files) {
        std::array<double, 3> corner = terrain->datumAt(terrain->ownOrigin());
        corner[2] -= file.second == Engine::Unity ? lengthOfOriginTile(*terrain) : 0;
        meshes.push_back(obstacles_[file].get(
            corner, [&] { return loadObstacle(file.first, corner, file.second); }));
        const Bounds& bounds = meshes.back()->shape.bounds();
        if (!map.intersects({onMap(bounds.min()), onMap(bounds.max())})) {
            warnings.push_back(Message::tr(
                "the obstacle %1 is off the map, at x %2, z %3; check its unit and its origin",
                {meshes.back()->name,
                 formatRounded(terrain->datumPlace().x() + bounds.center().x(), 1),
                 formatRounded(terrain->datumPlace().y() + bounds.center().z(), 1)}));
        }
    }
    return field_.get({terrain, meshes}, [&] {
        return meshes.empty() ? nullptr : std::make_shared<const ObstacleField>(*terrain, meshes);
    });
}

LoadedLock LevelLoader::loadLock(const Lock& lock, const Scene& scene,
                                 std::vector<std::string>& warnings) {
    CachedLock& cached = locks_[lock.file];
    const auto& locked = cached.file.get(
        lock.file, [&] { return std::make_shared<const LockedRocks>(loadLockedRocks(lock.file)); });
    const ResolvedLock& resolved = cached.resolved.get(
        {locked, scene.library, scene.terrain->place().datum, scene.terrain->exactCellSize()},
        [&] { return resolveLock(*locked, scene); });
    if (!resolved.missingPrefabs.empty()) {
        warnings.push_back(
            Message::tr("%1 locked rocks of %2 are left out, as the library lacks %3",
                        {std::to_string(locked->rocks.size() - resolved.rocks->size()),
                         pathText(lock.file.filename()), joined(resolved.missingPrefabs, ", ")}));
    }
    return {lock, resolved.rocks};
}

Level LevelLoader::load(const Project& project, const Scene& scene,
                        std::vector<std::string>& warnings) {
    maskFiles_.forgetUse();
    const auto bitmapOf = [&](const MaskFile& mask, MaskDepth depth) {
        return maskFiles_.bitmapOf(mask.file, mask.reading, depth, *scene.terrain);
    };
    Level level{project.layers,
                {},
                project.detail,
                bitmapOf(project.detail.importance, MaskDepth::Greys),
                project.markup.roads};
    for (const Layer& layer : project.layers) {
        level.bitmaps.push_back({bitmapOf(layer.place.mask, MaskDepth::Marks),
                                 bitmapOf(layer.place.thinning, MaskDepth::Greys),
                                 {bitmapOf(layer.learning.rockMask, MaskDepth::Marks),
                                  bitmapOf(layer.learning.bareMask, MaskDepth::Marks)}});
        addLayerWarnings(warnings, project, layer, *scene.library);
    }
    masks_ = maskFiles_.takeUsed();
    std::erase_if(locks_, [&](const auto& entry) {
        return std::ranges::count(project.locks, entry.first, &Lock::file) == 0;
    });
    for (const Lock& lock : project.locks) {
        level.locks.push_back(loadLock(lock, scene, warnings));
    }
    return level;
}

} // namespace scarp
