#pragma once

#include "core/geometry/prefab.h"
#include "core/model/edits/reroll.h"
#include "core/model/library/prefab_rules.h"
#include "core/model/markup/markup_raster.h"
#include "core/params/parameter.h"
#include "core/terrain/heightfield.h"

#include <memory>

namespace scarp {

constexpr Range rockSizeLimits{0.01, 10000}; ///< Metres.

struct Guides;
struct HandEdits;
class IndexedRocks;
struct LayerGround;
class ObstacleField;

/// A new rock as one of a layer's. Layers on the same ground would otherwise draw the same ids.
inline Placement ofLayer(Placement rock, LayerId layer) {
    rock.id ^= scramble(layer); // Which is 0 for layer 0.
    rock.layer = layer;
    return rock;
}

/// Everything besides the recipe that decides where rocks go. Cheap to copy.
struct Scene {
    std::shared_ptr<const Heightfield> terrain;
    std::shared_ptr<const Library> library;                     ///< At least one prefab.
    std::shared_ptr<const MarkupRaster> markupRaster = nullptr; ///< Or none.
    double rockSize = 8; ///< Metres: the usual spacing of rocks.
    int seed = 0;

    /// One per prefab; or none, if all have the defaults.
    std::shared_ptr<const std::vector<PrefabRules>> prefabRules = nullptr;

    std::shared_ptr<const HandEdits> edits = nullptr; ///< Or none.
    Hash editsHash = 0;                               ///< Differs whenever the edits do.

    /// Metres on the map. If set, only the cliffs that reach into it are dressed: a quick first
    /// picture of a large map, whose work a later evaluation of the whole takes over.
    std::optional<Eigen::AlignedBox2f> previewBounds = std::nullopt;
    LayerId layer = 0;
    // Each of these four may be null.
    std::shared_ptr<const Guides> guides = nullptr;
    std::shared_ptr<const ObstacleField> obstacles = nullptr;
    std::shared_ptr<const LayerGround> layerGround = nullptr;
    std::shared_ptr<const IndexedRocks> earlierRocks = nullptr; ///< Of the layers before this one.
    Hash earlierRocksHash = 0;
    /// If set, only the rocks that stand on these cells are wanted. The terrain reaches far enough
    /// beyond them for those to be the rocks of the whole world.
    std::optional<WorldBox> area = std::nullopt;
    /// With an area: only the cliffs that reach into these have a say in it, and are dressed.
    std::optional<WorldBox> dressedCells = std::nullopt;

    std::shared_ptr<const RerollIndex> rerolls = nullptr; ///< Or none.
    EncodedImage colourMap = nullptr; ///< Over the whole world, for show; or none.

    /// A seed or an id as it is at `point`, where the artist may have rerolled the ground.
    Hash drawAt(const Vec3& point, Hash draw) const {
        return rerolls ? rerolls->redrawn(draw, point, layer) : draw;
    }

    bool isInArea(Cell cell) const { return !area || area->contains(terrain->worldCellOf(cell)); }

    bool isDressedAt(const Vec3& point) const {
        return !area || dressedCells.value_or(*area).contains(
                            terrain->worldCellOf(terrain->cellAt(onMap(point))));
    }

    /// With zone 0, which is the ground outside the markup raster's zones.
    int zoneCount() const {
        return markupRaster ? static_cast<int>(markupRaster->zones.size()) + 1 : 1;
    }

    double rockSizeIn(int zone) const {
        return zone > 0 ? markupRaster->zones[zone - 1].rockSize.value_or(rockSize) : rockSize;
    }

    Units units(int zone = 0) const { return {terrain->cellSize(), rockSizeIn(zone)}; }

    const PrefabRules& prefabRulesOf(int prefab) const {
        static const PrefabRules defaults;
        return prefabRules ? (*prefabRules)[prefab] : defaults;
    }

    /// 0 for a zone that overrides nothing, so that its border parts no cliff.
    int zoneInEffect(int zone) const {
        return zone == 0 || (rockSizeIn(zone) == rockSize &&
                             markupRaster->zones[zone - 1].prefabs.empty())
                   ? 0
                   : zone;
    }

    int zoneAt(Cell cell) const {
        return markupRaster ? zoneInEffect(markupRaster->at(cell).zone) : 0;
    }

    float rockSizeAt(const Vec3& point) const {
        return static_cast<float>(rockSizeIn(zoneAt(terrain->cellAt(onMap(point)))));
    }

    bool excludes(Cell cell) const { return markupRaster && markupRaster->excludes(cell); }
};

} // namespace scarp
