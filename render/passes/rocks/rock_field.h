#pragma once

#include "core/analysis/rock_tints.h"
#include "core/base/cancel.h"
#include "core/pipeline/overlay.h"
#include "render/streaming/tile_sheet.h"
#include "render/view/display_options.h"
#include "render/view/map_squares.h"
#include <map>

namespace scarp {

class DecodedMap;
class ObstacleField;
struct RockModel;

/// A rock as rock.vert takes it.
struct RockInstance {
    Vec3 position;
    std::array<float, 4> rotation;
    Vec3 scale;
    float tone; ///< From 0 to 1; sets clay rocks apart from their neighbours.
    Colour tint;
};

struct FieldRock {
    Vec3 centre;
    float radius;
    int prefab;
    RockInstance instance;
};

struct RockSquare {
    Hash hash = 0; ///< Of what it was made from.
    Bounds bounds;
    std::vector<FieldRock> rocks; ///< The largest first.
    std::vector<int> prefabs;     ///< Each that they use, once.
};

/// Placed rocks, sorted into the squares of the map, with the models that they need.
struct RockField {
    struct Inputs {
        std::shared_ptr<const Heightfield> terrain; ///< Each of these may be null.
        std::shared_ptr<const Library> library;
        std::shared_ptr<const std::vector<Placement>> rocks;
        std::shared_ptr<const RockTints> tints;
        std::optional<Manikin> manikin;
        RockStyle style = RockStyle::Shaded;
        bool textures = true;
        int largestTextureSide = 1;
        std::shared_ptr<const ObstacleField> obstacles = nullptr;

        bool operator==(const Inputs&) const = default;
    };

    /// Shares all that is as in `last`, which is of the same map or null.
    RockField(const Inputs& inputs, const RockField* last, const CancelFlag& cancel);

    /// Per prefab, and then the manikin's and the obstacles'; null for one that no rock has used
    /// yet.
    std::vector<std::shared_ptr<RockModel>> models;

    std::map<EncodedImage, std::shared_ptr<DecodedMap>> maps; ///< Of those models' materials.
    MapSquares map;
    std::vector<std::shared_ptr<const RockSquare>> squares; ///< Null where there is no rock.
    Bounds bounds;                                          ///< Empty without rocks.
    Hash shapeHash = 0; ///< The same for fields whose squares are all the same.
    RockStyle style;
    bool isTextured;

    /// What shows of the rocks from so far that they are skipped: see far_cover.h.
    TiledImage cover;
    std::vector<Hash> coverKeys; ///< Per tile, of what it was painted from.
};

} // namespace scarp
