#pragma once

#include "core/pipeline/evaluation.h"

#include <functional>
#include <list>

namespace scarp {

/// Runs recipes, and keeps finished stages by key so that an edit recomputes only from the changed
/// stage on, and a change to the ground only the regions that it touches. Use it from one thread
/// at a time.
class Evaluator {
public:
    /// Called after each stage with the results so far.
    using Progress = std::function<void(const Evaluation&)>;

    explicit Evaluator(std::size_t cacheBytes = std::size_t{1} << 30U) : cacheBytes_(cacheBytes) {}

    /// Throws Cancelled, or an Error that begins with the id of the stage that refused its input.
    Evaluation evaluate(const Scene& scene, const Recipe& recipe,
                        const CancelFlag& cancel = CancelFlag::never(),
                        const Progress& progress = {});

    /// How many stages, from the first, have results for a whole map under these settings. Of
    /// those, evaluate() would recompute only the regions whose ground has changed.
    std::size_t knownStages(const Scene& scene, const Recipe& recipe) const;

    /// The stages of the newest evaluation, and of the newest of a whole map, stay whatever the
    /// limit.
    void setCacheBytes(std::size_t bytes);

    /// An upper bound: what two results share is counted in both.
    std::size_t cachedBytes() const;

private:
    struct Key {
        Hash
            settings; ///< Of the stage and those before it, and of all in the scene but its ground.
        Hash ground;
        bool operator==(const Key&) const = default;
    };

    struct Entry {
        Key key;
        std::shared_ptr<const StageResult> result;
        bool isWhole; ///< Made without a window.
    };

    std::shared_ptr<const StageResult> cachedOrRun(const Key& key, const Stage& stage,
                                                   const Scene& scene, const Results& before,
                                                   const CancelFlag& cancel);
    std::vector<const Results*> earlierRuns(Hash settings) const;
    void evict();

    std::size_t cacheBytes_;
    std::size_t stagesInUse_ = 0;
    std::list<Entry> cache_; ///< The most recently used first.
};

} // namespace scarp
