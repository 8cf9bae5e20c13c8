#pragma once

#include "core/io/project/scene_loader.h"
#include "core/terrain/world_place.h"

namespace scarp {

/// Knows which of a project's inputs have a say in the rocks of each part of its world. Its hashes
/// go by what files hold, and not by their folders or times, so all machines agree on them.
class WorldInputs {
public:
    /// `loaded` is any area of the project, whose marks are in metres.
    WorldInputs(const Project& project, const LoadedScene& loaded);

    /// Whether any rock may stand on these cells.
    bool mayHaveRocks(const WorldBox& cells) const;

    /// Differs whenever the rocks on these cells may. It reads the files near them, each only once.
    Hash hashOfRocksIn(const WorldBox& cells);

private:
    /// Something that has a say only near these cells.
    struct LocalInput {
        WorldBox cells;
        Hash hash = 0;
        Path file = {}; ///< If set, its bytes are yet to be added to the hash.
    };

    void addMarks(const Project& project);
    void addTiledMask(const Path& set);
    void addFixedRocks(const Project& project, const LoadedScene& loaded);

    std::shared_ptr<const WorldTerrain> world_;
    int reach_; ///< Cells.
    std::vector<LocalInput> local_;
    std::vector<WorldBox> fixed_; ///< Where edited and locked rocks stand.
    Hash settings_ = 0;
    std::vector<Path> sharedFiles_; ///< Those that have a say everywhere, and are yet to be read.
};

} // namespace scarp
