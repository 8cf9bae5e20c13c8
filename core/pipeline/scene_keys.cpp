#include "core/pipeline/scene_keys.h"

#include "core/model/obstacle_field.h"
#include "core/pipeline/layer_ground.h"

namespace scarp {

Hash scaleKey(const Scene& scene) {
    return hashOf(scene.terrain->gridHash(), hashReal(scene.rockSize), scene.layer);
}

Hash groundKey(const Scene& scene) {
    Hash key =
        hashOf(scene.terrain->contentHash(), scene.obstacles ? scene.obstacles->contentHash() : 0,
               scene.layerGround ? scene.layerGround->contentHash : 0);
    if (scene.markupRaster) {
        for (const auto& tile : scene.markupRaster->tiles.values()) {
            key = hashOf(key, tile ? tile->contentHash() : 0);
        }
        for (int zone = 1; zone < scene.zoneCount(); ++zone) {
            key = hashOf(key, zoneKey(scene, zone));
        }
    }
    if (const auto& cells = scene.dressedCells) {
        key = hashOf(key, cells->min().x(), cells->min().y(), cells->max().x(), cells->max().y());
    }
    if (scene.previewBounds) {
        for (const Vec2& corner : {scene.previewBounds->min(), scene.previewBounds->max()}) {
            key = hashOf(key, hashReal(corner.x()), hashReal(corner.y()));
        }
    }
    return key;
}

Hash zoneKey(const Scene& scene, int zone) {
    Hash key = hashOf(zone, hashReal(scene.rockSizeIn(zone)));
    if (zone > 0) {
        for (const std::string& name : scene.markupRaster->zones[zone - 1].prefabs) {
            key = hashOf(key, hashText(name));
        }
    }
    return key;
}

Hash libraryKey(const Scene& scene) {
    Hash key = 0;
    for (int index = 0; index < std::ssize(*scene.library); ++index) {
        const Prefab& prefab = *(*scene.library)[index];
        const PrefabRules& prefabRules = scene.prefabRulesOf(index);
        key = hashOf(key, prefab.contentHash, hashText(prefab.name), prefab.isAssembly(),
                     hashReal(prefabRules.weight), hashReal(prefabRules.smallest.value_or(-1)),
                     hashReal(prefabRules.largest.value_or(-1)),
                     hashReal(prefabRules.stretch.value_or(-1)), prefabRules.up,
                     prefabRules.front.value_or(prefabRules.up), prefabRules.roles.face,
                     prefabRules.roles.mass, prefabRules.roles.rubble, hashText(prefabRules.family),
                     std::bit_cast<std::uint32_t>(prefab.meanColour.value_or(Colour{.alpha = 0})));
    }
    return key;
}

} // namespace scarp
