#pragma once

#include "core/pipeline/recipe.h"
#include "core/pipeline/stage_type.h"

#include <memory>
#include <vector>

namespace scarp {

struct StageResult {
    StageOutput output;
    double milliseconds = 0; ///< Of the run that made it, also when it comes from the cache.
    bool ran = true;         ///< False if it was bypassed or lacked its input.
};

/// A recipe's results on a scene, so far. Immutable parts only: copy it to any thread.
struct Evaluation {
    Scene scene;
    Recipe recipe;
    std::vector<std::shared_ptr<const StageResult>> stages; ///< The finished ones, from the first.

    bool finished() const { return stages.size() == recipe.stages.size(); }

    /// Each begins with its stage's id.
    std::vector<std::string> warnings() const;

    /// The names of a stage's pictures; the first is that of its result.
    std::vector<Phrase> views(std::size_t stage) const;

    /// A finished stage's picture. One that did not run shows what passed through it.
    Overlay draw(std::size_t stage, int view = 0, const CancelFlag& cancel = CancelFlag::never(),
                 int colouring = 0) const;

    /// One per StageType::plots of a finished stage; none if it did not run.
    std::vector<Plot> plots(std::size_t stage,
                            const CancelFlag& cancel = CancelFlag::never()) const;
};

} // namespace scarp
