#pragma once

#include "core/io/export/placement_lines.h"
#include "core/io/json/stored_format.h"

namespace scarp {

struct DeletedRock {
    Hash id = 0;
    Eigen::Vector3d position = Eigen::Vector3d::Zero();
};

/// The rocks of a placement JSON or of a file of changes, in the engine's frame.
struct PlacementListing {
    Engine engine = Engine::None;
    Eigen::Vector2d padding = Eigen::Vector2d::Zero(); ///< As ExportScene::padding.
    std::vector<std::string> prefabs;
    std::vector<bool> halfTurns; ///< By prefab.
    std::vector<ListedRock> rocks;
    std::vector<DeletedRock> deleted;

    FrameMap mapOnto(const Heightfield& terrain, const std::array<double, 3>& origin) const;

    /// Throws an Error, which leaves the file to be named.
    void checkIdsDiffer() const;
};

// Their Errors leave the file to be named.

std::string readListingFile(const Path& file);
PlacementListing decodeListing(std::string_view bytes, const StoredFormat& format);

} // namespace scarp
