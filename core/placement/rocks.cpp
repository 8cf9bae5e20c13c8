#include "core/placement/rocks.h"

#include <algorithm>

namespace scarp {

const std::vector<Placement>& finalRocks(const Evaluation& evaluation) {
    static const std::vector<Placement> none;
    const auto* rocks = evaluation.stages.empty()
                            ? nullptr
                            : evaluation.stages.back()->output.results.find(products::rocks);
    return rocks != nullptr ? *rocks : none;
}

std::size_t exportedRockCount(const Evaluation& evaluation) {
    std::size_t count = 0;
    for (const Placement& rock : finalRocks(evaluation)) {
        count +=
            std::max<std::size_t>(1, evaluation.scene.library->at(rock.prefab)->members.size());
    }
    return count;
}

const Placement* findRock(std::span<const Placement> rocks, Hash id) {
    const auto found = std::ranges::lower_bound(rocks, id, {}, &Placement::id);
    return found != rocks.end() && found->id == id ? &*found : nullptr;
}

} // namespace scarp
