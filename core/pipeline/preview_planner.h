#pragma once

#include "core/pipeline/evaluator.h"

#include <map>

namespace scarp {

/// A value for Scene::window.
using PreviewBounds = Eigen::AlignedBox2f;

/// The window to evaluate after `last`, or first: round `focus`, which is in metres on the map,
/// and holding all of `last`. None once the whole map is hardly more.
std::optional<PreviewBounds> nextPreviewBounds(const Heightfield& terrain, const Vec2& focus,
                                               const std::optional<PreviewBounds>& last);

/// Judges from earlier evaluations whether the next would keep the user waiting.
class PreviewPlanner {
public:
    /// Whether to evaluate windows before the whole map, for a picture of the stage `displayed`.
    bool needsPreview(const Scene& scene, const Recipe& recipe, std::size_t displayed,
                      const Evaluator& evaluator) const;

    /// To be told of a whole map's evaluation after each stage.
    void note(const Evaluation& soFar);

private:
    bool hasMostlyKnownGround(const Scene& scene) const;

    std::size_t samples_ = 0;               ///< Of the terrain that the times are from.
    std::map<std::string, double> slowest_; ///< Milliseconds, by a stage's id.
    std::vector<Hash> ground_;              ///< Per tile, as of the last finished evaluation.
};

} // namespace scarp
