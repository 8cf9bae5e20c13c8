#include "core/level/dressing.h"

#include "core/base/append.h"
#include "core/level/layer_rocks.h"
#include "core/level/scene_edits.h"
#include "core/placement/rocks.h"

namespace scarp {

Results DressedLayer::generated() const {
    const std::size_t before =
        std::min(evaluation.stages.size(),
                 editsStageOf(evaluation.recipe).value_or(evaluation.stages.size()));
    return before > 0 ? evaluation.stages[before - 1]->output.results : Results();
}

std::vector<std::string> DressedLayer::allWarnings(bool isAlone) const {
    std::vector<std::string> all;
    all.reserve(warnings.size());
    for (const std::string& warning : warnings) {
        all.push_back(name + ": " + warning);
    }
    for (const std::string& warning : evaluation.warnings()) {
        all.push_back((isAlone ? "" : name + '/') + warning);
    }
    return all;
}

Dressing::Dressing(const Evaluation& evaluation)
    : rocks_(mergedRocks(
          std::array{evaluation.stages.empty()
                         ? nullptr
                         : evaluation.stages.back()->output.results.shared(products::rocks)})) {
    layers_.push_back({firstLayerName, evaluation, rocks_});
}

Dressing::Dressing(std::vector<DressedLayer> layers, std::vector<LoadedLock> locks)
    : layers_(std::move(layers)), locks_(std::move(locks)) {
    std::vector<Shared<Placement>> lists(layers_.size());
    std::ranges::transform(layers_, lists.begin(), &DressedLayer::rocks);
    rocks_ = mergedRocks(lists);
    if (!std::ranges::all_of(layers_, &DressedLayer::isShown)) {
        // By each rock's own layer, as hero rocks are laid with the first.
        std::vector<Placement> shown;
        std::ranges::copy_if(*rocks_, std::back_inserter(shown),
                             [&](const Placement& rock) { return layer(rock.layer).isShown; });
        rocks_ = share(std::move(shown));
    }
}

const DressedLayer& Dressing::layer(LayerId id) const {
    const auto found = std::ranges::find_if(
        layers_, [&](const DressedLayer& each) { return each.evaluation.scene.layer == id; });
    return found != layers_.end() ? *found : layers_.front();
}

std::size_t Dressing::exportedRockCount() const {
    std::size_t count = 0;
    for (const Placement& rock : *rocks_) {
        count += std::max<std::size_t>(1, scene().library->at(rock.prefab)->members.size());
    }
    return count;
}

std::size_t Dressing::exportedRockCount(const DressedLayer& ofLayer) const {
    std::size_t count = 0;
    for (const Placement& rock : *rocks_) {
        if (&layer(rock.layer) == &ofLayer) {
            count += std::max<std::size_t>(1, scene().library->at(rock.prefab)->members.size());
        }
    }
    return count;
}

Shared<Placement> Dressing::generatedRocks() const {
    std::vector<Shared<Placement>> lists(layers_.size());
    std::ranges::transform(layers_, lists.begin(), [](const DressedLayer& each) {
        return each.generated().shared(products::rocks);
    });
    return mergedRocks(lists);
}

bool Dressing::isLocked(const Placement& rock) const {
    return findLockedRock(locks_, rock.id) != nullptr;
}

std::vector<std::string> Dressing::warnings() const {
    std::vector<std::string> all;
    for (const DressedLayer& each : layers_) {
        append(all, each.allWarnings(layers_.size() == 1));
    }
    return all;
}

Shared<Placement> mergedRocks(std::span<const Shared<Placement>> lists) {
    if (lists.size() == 1 && lists.front()) {
        return lists.front();
    }
    std::vector<Placement> all;
    for (const Shared<Placement>& list : lists) {
        if (list) {
            const auto added = all.insert(all.end(), list->begin(), list->end());
            std::ranges::inplace_merge(all, added, {}, &Placement::id);
        }
    }
    return share(std::move(all));
}

} // namespace scarp
