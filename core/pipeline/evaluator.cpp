#include "core/pipeline/evaluator.h"

#include "core/base/error.h"

#include <chrono>

namespace scarp {
namespace {

constexpr std::size_t maxCacheEntries = 2048;

Hash sceneKey(const Scene& scene) {
    Hash key = hashOf(scene.terrain->contentHash(), hashReal(scene.rockSize));
    if (scene.plan) {
        for (const auto& tile : scene.plan->tiles.values()) {
            key = hashOf(key, tile ? tile->contentHash() : 0);
        }
    }
    return key;
}

Hash stageKey(Hash before, const Scene& scene, const Stage& stage) {
    const StageType& type = *stage.type;
    Hash key = hashOf(before, hashText(type.id), hashValues(type.parameters, stage.values),
                      type.usesSeed ? scene.seed : 0, type.usesEdits ? scene.editsHash : 0);
    if (type.usesPrefabs) {
        for (const auto& prefab : *scene.library) {
            key = hashOf(key, prefab->contentHash);
        }
    }
    return key;
}

/// The result of a stage that is bypassed or lacks its input; null for one that can run.
std::shared_ptr<const StageResult> passedOver(const Stage& stage, const Results& before) {
    StageResult result{{before}, 0, false};
    for (const Product product : stage.type->needs) {
        if (!stage.bypassed && !before.has(product) && result.output.warnings.empty()) {
            result.output.warnings.push_back("does nothing, as no stage before it makes " +
                                             productName(product));
        }
    }
    return stage.bypassed || !result.output.warnings.empty()
               ? std::make_shared<StageResult>(std::move(result))
               : nullptr;
}

} // namespace

Evaluation Evaluator::evaluate(const Scene& scene, const Recipe& recipe, const CancelFlag& cancel,
                               const Progress& progress) {
    if (const auto problem = recipe.orderProblem()) {
        throw Error(*problem);
    }
    Evaluation evaluation{scene, recipe, {}};
    Hash key = sceneKey(scene);
    Results before;
    for (const Stage& stage : recipe.stages) {
        cancel.throwIfCancelled();
        auto result = passedOver(stage, before);
        if (!result) {
            key = stageKey(key, scene, stage);
            result = cachedOrRun(key, stage, {scene, before, stage.values, cancel});
            evictBeyond(recipe.stages.size());
        }
        before = result->output.results;
        evaluation.stages.push_back(std::move(result));
        if (progress) {
            progress(evaluation);
        }
    }
    return evaluation;
}

std::shared_ptr<const StageResult> Evaluator::cachedOrRun(Hash key, const Stage& stage,
                                                          const StageInput& input) {
    const auto found = std::find_if(cache_.begin(), cache_.end(),
                                    [&](const Entry& entry) { return entry.key == key; });
    if (found != cache_.end()) {
        cache_.splice(cache_.begin(), cache_, found);
        return found->result;
    }
    const auto start = std::chrono::steady_clock::now();
    auto result = std::make_shared<StageResult>();
    try {
        result->output = stage.type->run(input);
    } catch (const Error& error) {
        throw Error(stage.id + ": " + error.what());
    }
    result->milliseconds =
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    cache_.push_front({key, result});
    return result;
}

void Evaluator::evictBeyond(std::size_t entriesInUse) {
    std::size_t bytes = 0;
    for (const Entry& entry : cache_) {
        bytes += entry.result->output.bytes;
    }
    while (cache_.size() > entriesInUse &&
           (bytes > cacheBytes_ || cache_.size() > maxCacheEntries)) {
        bytes -= cache_.back().result->output.bytes;
        cache_.pop_back();
    }
}

} // namespace scarp
