#include "core/analysis/prefab_use.h"

namespace scarp {

std::vector<PrefabUse> countPrefabUse(const Library& library, const std::vector<Placement>& rocks) {
    std::vector<PrefabUse> uses(library.size());
    for (const Placement& rock : rocks) {
        const Prefab& prefab = *library[rock.prefab];
        const float size = prefab.shape.bounds().sizes().cwiseProduct(rock.scale).maxCoeff();
        PrefabUse& use = uses[rock.prefab];
        use.smallest = use.alone++ == 0 ? size : std::min(use.smallest, size);
        use.largest = std::max(use.largest, size);
        for (const Placement& member : prefab.members) {
            ++uses[member.prefab].inAssemblies;
        }
    }
    return uses;
}

} // namespace scarp
