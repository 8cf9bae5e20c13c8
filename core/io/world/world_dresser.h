#pragma once

#include "core/analysis/bake_totals.h"
#include "core/io/world/rock_cache.h"
#include "core/io/world/world_inputs.h"
#include "core/terrain/world_windows.h"

namespace scarp {

struct WorldDressing {
    Path cacheFolder = {}; ///< Or empty.
    bool measuresQuality = false;
    /// The most that is dressed at once. Steep ground takes smaller windows.
    double cellsOfWindow = 4352.0 * 4352;
};

/// The project with its marks in metres and no area, and with the examples that its layers draw
/// from the whole world in place of those that are painted. It gives the same rocks.
Project settledProject(Project project, const LoadedScene& loaded);

/// As little of a project's world as tells what its files are, and what they warn of.
LoadedScene loadGlimpse(SceneLoader& loader, const Project& project);

/// Whether dressing the scene at once would take too much memory.
bool isTooMuchAtOnce(const LoadedScene& loaded);

/// Dresses a world of any size window by window, and gives the rocks that it would get as one map.
/// It throws Cancelled, or an Error that names the cause.
class WorldDresser {
public:
    /// The loader and the flag must outlive it.
    WorldDresser(SceneLoader& loader, const Project& project, const WorldDressing& options,
                 const CancelFlag& cancel = CancelFlag::never());

    const Project& project() const { return project_; }
    const WorldTerrain& world() const { return *glimpse_.world; }
    WorldInputs& inputs() { return inputs_; }

    /// The layers and the library with these rocks and hardly any ground, for exports.
    Dressing frame(const Shared<Placement>& rocks = nullptr) const;

    /// They hold these cells, less any that can have no rock. With a cache they may hold more.
    std::vector<WorldBox> windowsIn(const WorldBox& cells) const;

    /// Of one of those. In no order, and with each assembly's members in its place. Their
    /// datums count from the frame's.
    std::vector<Placement> rocksIn(const WorldBox& window);

    BakeTotals& totals() { return totals_; }

    /// Of the files that have been read.
    const std::vector<std::string>& warnings() const { return warnings_; }

private:
    struct StandingRock {
        Placement rock;
        WorldCell cell;
    };

    void addCached(const RockCache& cache, const WorldBox& window, std::vector<Placement>& rocks);
    void addAndKeep(const RockCache& cache, std::span<WorldCell> squares,
                    std::vector<Placement>& rocks);
    Hash keyOf(const WorldCell& square);
    std::vector<StandingRock> dress(const WorldBox& cells);
    void dressAbout(const Datum& datum, const WorldBox& cells, std::vector<StandingRock>& rocks);

    SceneLoader& loader_;
    const CancelFlag& cancel_;
    LoadedScene glimpse_;
    Project project_;
    WorldInputs inputs_;
    std::optional<RockCache> cache_;
    double cellsOfWindow_;
    double cellsAtOnce_;
    int rockReach_; ///< Cells from a cliff within which its rocks stand.
    BakeTotals totals_;
    std::vector<std::string> warnings_;
};

} // namespace scarp
