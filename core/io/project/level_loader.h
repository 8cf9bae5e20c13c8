#pragma once

#include "core/base/memo.h"
#include "core/io/files/source_files.h"
#include "core/io/project/mask_cache.h"
#include "core/level/lock_making.h"
#include "core/model/obstacle_field.h"
#include "core/project/project.h"

namespace scarp {

/// Each with the engine whose frame it is in.
using ObstacleFiles = std::vector<std::pair<Path, Engine>>;

/// Reads what a project's layers, detail, locks and obstacles name, each file again only once it
/// has changed. Its Errors name the file and the cause. Use it from one thread at a time.
class LevelLoader {
public:
    /// Null for none.
    std::shared_ptr<const ObstacleField>
    loadObstacles(const ObstacleFiles& files, const std::shared_ptr<const Heightfield>& terrain,
                  std::vector<std::string>& warnings);

    Level load(const Project& project, const Scene& scene, std::vector<std::string>& warnings);

    /// Those of the last load.
    const std::vector<LoadedMask>& masks() const { return masks_; }

private:
    struct CachedLock {
        CachedLoad<Path, std::shared_ptr<const LockedRocks>> file;
        Memo<std::tuple<std::shared_ptr<const LockedRocks>, std::shared_ptr<const Library>, Datum,
                        double>,
             ResolvedLock>
            resolved;
    };

    LoadedLock loadLock(const Lock& lock, const Scene& scene, std::vector<std::string>& warnings);

    std::map<std::pair<Path, Engine>,
             CachedLoad<std::array<double, 3>, std::shared_ptr<const Prefab>>>
        obstacles_;
    Memo<std::pair<std::shared_ptr<const Heightfield>, Library>,
         std::shared_ptr<const ObstacleField>>
        field_;
    MaskCache maskFiles_;
    std::vector<LoadedMask> masks_;
    std::map<Path, CachedLock> locks_;
};

} // namespace scarp
