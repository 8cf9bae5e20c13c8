#include "core/edits/scene_edits.h"

namespace scarp {

void setEdits(Scene& scene, const HandEdits& edits) {
    scene.edits = edits.empty() ? nullptr : std::make_shared<const HandEdits>(edits);
    scene.editsHash = edits.contentHash();
    if (scene.edits) {
        // Edits find their prefabs by name, which no other part of a stage's key holds.
        for (const auto& prefab : *scene.library) {
            scene.editsHash = hashOf(scene.editsHash, hashText(prefab->name));
        }
    }
}

} // namespace scarp
