#pragma once

#include "core/pipeline/evaluation.h"

#include <functional>
#include <list>

namespace scarp {

/// Runs recipes, and keeps finished stages by key so that an edit recomputes only from the changed
/// stage on. Use it from one thread at a time.
class Evaluator {
public:
    /// Called after each stage with the results so far.
    using Progress = std::function<void(const Evaluation&)>;

    explicit Evaluator(std::size_t cacheBytes = std::size_t{1} << 30U) : cacheBytes_(cacheBytes) {}

    /// Throws Cancelled, or an Error that begins with the id of the stage that refused its input.
    Evaluation evaluate(const Scene& scene, const Recipe& recipe,
                        const CancelFlag& cancel = CancelFlag::never(),
                        const Progress& progress = {});

private:
    struct Entry {
        Hash key;
        std::shared_ptr<const StageResult> result;
    };

    std::shared_ptr<const StageResult> cachedOrRun(Hash key, const Stage& stage,
                                                   const StageInput& input);
    void evictBeyond(std::size_t entriesInUse);

    std::size_t cacheBytes_;
    std::list<Entry> cache_; ///< The most recently used first.
};

} // namespace scarp
