#pragma once

#include "core/geometry/heightfield.h"
#include "core/geometry/prefab.h"

#include <string>
#include <string_view>
#include <vector>

namespace scarp {

/// What every format writes.
struct ExportScene {
    const Heightfield& terrain;
    const Library& library;
    const std::vector<Placement>& rocks; ///< Sorted by id.
    /// Metres. In doubles, as floats are half a metre apart at the size of map coordinates.
    Eigen::Vector3d origin = Eigen::Vector3d::Zero();

    /// With the origin added, to a tenth of a millimetre.
    Eigen::Vector3d positionOf(const Placement& rock) const;
};

/// The prefabs that have a rock and their pictures, each once, for formats that hold meshes.
struct UsedPrefabs {
    struct Picture {
        std::string_view bytes;
        std::string type; ///< "png" or "jpeg".
    };
    struct Entry {
        const Prefab* prefab;
        int picture; ///< An index into the pictures, or -1.
    };

    explicit UsedPrefabs(const ExportScene& scene);

    int entryOf(const Placement& rock) const { return entryOfPrefab.at(rock.prefab); }

    std::vector<Entry> entries;
    std::vector<Picture> pictures;
    std::vector<int> entryOfPrefab;
};

constexpr float plainRockGrey = 0.35F; ///< Linear; the colour of a rock that has no picture.

/// Of length one, whatever the mesh holds.
Vec3 unitNormal(const Mesh& mesh, std::size_t vertex);

} // namespace scarp
