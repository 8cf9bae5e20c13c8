#pragma once

#include "core/io/export/frame.h"
#include "core/level/dressing.h"
#include "core/project/project.h"

#include <map>
#include <span>
#include <string>
#include <vector>

namespace scarp {

using StreamingCell = std::array<std::int64_t, 2>;

/// Such as cell_3_n2, since a USD name can hold no minus sign.
std::string nameOfStreamingCell(const StreamingCell& cell);

struct RockGroup {
    std::string name; ///< Such as cell_3_n2, layer_shore or both together; else "rocks".
    std::vector<std::size_t> rocks;
};

/// What every format writes. The set-up must outlive it.
class ExportScene {
public:
    ExportScene(const Project& project, const ExportSetup& setup, Dressing dressing);

    /// With these rocks in place of its own. They are sorted by id, and none is an assembly.
    ExportScene(const ExportScene& whole, std::vector<Placement> rocks, bool isOneCell = false);

    ExportScene(const ExportScene&) = delete;
    ExportScene& operator=(const ExportScene&) = delete;

    const Heightfield& terrain() const { return *scene_.terrain; }
    const Library& library() const { return *scene_.library; }
    const EncodedImage& colourMap() const { return scene_.colourMap; }
    double rockSize() const { return scene_.rockSize; }
    const ExportSetup& setup() const { return setup_; }
    const std::array<double, 3>& origin() const { return origin_; }
    /// Metres along x and z that the rocks are moved by for Unreal's padding; or zero.
    const Eigen::Vector2d& padding() const { return padding_; }

    /// Sorted by id, with each assembly's members in its place.
    std::span<const Placement> rocks() const { return own_ ? *own_ : placed_; }

    /// Samples across and down the terrain. A file of one cell has those of one tile of a tile set,
    /// so that it stays as it is when the world grows.
    Eigen::Vector2i terrainSize() const;

    /// Empty if the prefab has no path in that engine.
    std::string assetOf(int prefab, Engine engine) const;
    bool hasHalfTurn(int prefab) const { return scene_.prefabRulesOf(prefab).unityHalfTurn; }

    /// See extremeVerticesOf.
    const std::vector<Vec3>& extremesOf(int prefab) const;

    FrameMap mapTo(const Frame& frame) const {
        return {frame, terrain(), paddedOrigin(origin_, padding_)};
    }

    /// To the target engine's own frame.
    const FrameMap& engineMap() const { return engineMap_; }

    FramedPose poseOf(const Placement& rock, const FrameMap& map) const {
        return map.poseOf(rock, hasHalfTurn(rock.prefab));
    }

    /// Along the engine's two level axes, in every format alike. None without streaming cells.
    std::optional<StreamingCell> cellOf(const Placement& rock) const;

    const std::string& layerNameOf(const Placement& rock) const {
        return dressing_.layer(rock.layer).name;
    }
    /// Null for one that is gone.
    const std::string* findLayerName(LayerId id) const;
    /// By the id of each layer that has a rock, what `spell` makes of its name.
    std::map<LayerId, std::string> spelledLayers(std::string (*spell)(std::string_view)) const;

    bool hasGroups() const { return setup_.streamingCell || setup_.groupsByLayer; }
    /// One per layer and streaming cell that has a rock, as far as the set-up tells those apart.
    std::vector<RockGroup> groups() const;

    /// A pack of models names its nodes after the prefabs; a level, after the rocks' ids.
    bool isPack = false;

private:
    const ExportSetup& setup_;
    Dressing dressing_;
    const Scene& scene_;
    const std::vector<Placement>& placed_;
    std::optional<std::vector<Placement>> own_; ///< None where they would be the placed ones.
    bool isOneCell_ = false;
    std::array<double, 3> origin_;
    Eigen::Vector2d padding_;
    FrameMap engineMap_;
    /// By prefab. Filled as it is needed, for the files of all cells together.
    std::shared_ptr<std::map<int, std::vector<Vec3>>> extremes_;
};

/// A file's bytes, and those of the files that it names.
struct Encoded {
    std::string bytes;
    std::map<std::string, std::string> sideFiles = {}; ///< By path, relative to the file.

    /// Returns the path. It depends on the bytes, so exports can share a folder.
    std::string addSideFile(std::string_view name, std::string_view extension, std::string content);
};

} // namespace scarp
