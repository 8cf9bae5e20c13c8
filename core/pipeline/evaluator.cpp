#include "core/pipeline/evaluator.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/model/markup/guides.h"
#include "core/pipeline/scene_keys.h"

#include <chrono>

namespace scarp {
namespace {

constexpr std::size_t maxCacheEntries = 2048;

Hash stageKey(Hash before, const Scene& scene, const Stage& stage) {
    const StageType& type = *stage.type;
    return hashOf(before, hashText(type.id), hashValues(type.parameters, stage.values),
                  type.usesSeed ? scene.seed : 0,
                  type.usesSeed && scene.rerolls ? scene.rerolls->contentHash(scene.layer) : 0,
                  type.usesPrefabs ? libraryKey(scene) : 0, type.usesEdits ? scene.editsHash : 0);
}

/// These count as ground, so that a change to them recomputes only the regions that it touches.
Hash withSurroundings(Hash ground, const Scene& scene, const StageType& type) {
    return hashOf(ground, type.usesGuides && scene.guides ? scene.guides->contentHash : 0,
                  type.usesEarlierRocks ? scene.earlierRocksHash : 0);
}

/// The result of a stage that is bypassed or lacks its input; null for one that can run.
std::shared_ptr<const StageResult> passedOver(const Stage& stage, const Results& before) {
    StageResult result{{before}, 0, false};
    for (const ProductKey* product : stage.type->needs) {
        if (!stage.bypassed && !before.has(*product) && result.output.warnings.empty()) {
            result.output.warnings.push_back(
                Message::tr("does nothing, as no stage before it makes %1",
                            {Message::word("Message", product->name)}));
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
    Key key{scaleKey(scene), groundKey(scene)};
    stagesInUse_ = std::ranges::count(recipe.stages, false, &Stage::bypassed);
    Results before;
    for (const Stage& stage : recipe.stages) {
        cancel.throwIfCancelled();
        auto result = passedOver(stage, before);
        if (!result) {
            key.settings = stageKey(key.settings, scene, stage);
            key.ground = withSurroundings(key.ground, scene, *stage.type);
            result = cachedOrRun(key, stage, scene, before, cancel);
            evict();
        }
        before = result->output.results;
        evaluation.stages.push_back(std::move(result));
        if (progress) {
            progress(evaluation);
        }
    }
    return evaluation;
}

std::shared_ptr<const StageResult> Evaluator::cachedOrRun(const Key& key, const Stage& stage,
                                                          const Scene& scene, const Results& before,
                                                          const CancelFlag& cancel) {
    const auto found = std::find_if(cache_.begin(), cache_.end(),
                                    [&](const Entry& entry) { return entry.key == key; });
    if (found != cache_.end()) {
        cache_.splice(cache_.begin(), cache_, found);
        return found->result;
    }
    const auto start = std::chrono::steady_clock::now();
    auto result = std::make_shared<StageResult>();
    try {
        result->output =
            stage.type->run({scene, before, stage.values, cancel, earlierRuns(key.settings)});
    } catch (const Error& error) {
        throw Error(stage.id + ": " + error.what());
    }
    result->milliseconds =
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    cache_.push_front({key, result, !scene.previewBounds});
    return result;
}

/// The newest, and the newest of a whole map if that is another.
std::vector<const Results*> Evaluator::earlierRuns(Hash settings) const {
    std::vector<const Results*> runs;
    for (const Entry& entry : cache_) {
        if (entry.key.settings == settings && (runs.empty() || entry.isWhole)) {
            runs.push_back(&entry.result->output.results);
            if (entry.isWhole) {
                break;
            }
        }
    }
    return runs;
}

std::size_t Evaluator::knownStages(const Scene& scene, const Recipe& recipe) const {
    Hash settings = scaleKey(scene);
    Results before;
    for (std::size_t index = 0; index < recipe.stages.size(); ++index) {
        if (passedOver(recipe.stages[index], before)) {
            continue;
        }
        settings = stageKey(settings, scene, recipe.stages[index]);
        const auto found = std::ranges::find_if(cache_, [&](const Entry& entry) {
            return entry.isWhole && entry.key.settings == settings;
        });
        if (found == cache_.end()) {
            return index;
        }
        before = found->result->output.results;
    }
    return recipe.stages.size();
}

void Evaluator::setCacheBytes(std::size_t bytes) {
    cacheBytes_ = bytes;
    evict();
}

std::size_t Evaluator::cachedBytes() const {
    std::size_t bytes = 0;
    for (const Entry& entry : cache_) {
        bytes += entry.result->output.bytes;
    }
    return bytes;
}

void Evaluator::evict() {
    std::size_t bytes = cachedBytes();
    std::vector<std::list<Entry>::iterator> spare; // The newest first.
    std::vector<Hash> keptWhole;
    std::size_t age = 0;
    for (auto entry = cache_.begin(); entry != cache_.end(); ++entry, ++age) {
        // Without these, a stroke on a map that fills the cache would recompute all of it.
        if (entry->isWhole && keptWhole.size() < stagesInUse_ &&
            std::ranges::find(keptWhole, entry->key.settings) == keptWhole.end()) {
            keptWhole.push_back(entry->key.settings);
        } else if (age >= stagesInUse_) {
            spare.push_back(entry);
        }
    }
    for (; !spare.empty() && (bytes > cacheBytes_ || cache_.size() > maxCacheEntries);
         spare.pop_back()) {
        bytes -= spare.back()->result->output.bytes;
        cache_.erase(spare.back());
    }
}

} // namespace scarp
