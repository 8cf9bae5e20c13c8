#pragma once

#include "core/level/level.h"
#include "core/pipeline/evaluation.h"

namespace scarp {

class LayerArea;

struct DressedLayer {
    std::string name;
    Evaluation evaluation;   ///< Its scene has the layer's id.
    Shared<Placement> rocks; ///< Those that it keeps, sorted by id.
    bool isShown = true;
    bool dressesFaces = true;
    std::vector<std::string> warnings = {};          ///< Besides those of its stages.
    std::shared_ptr<const LayerArea> area = nullptr; ///< Or none, for everywhere.

    /// What went into its edits stage.
    Results generated() const;

    /// With those of its stages. Each begins with its name, or with a stage's id if it is alone.
    std::vector<std::string> allWarnings(bool isAlone) const;
};

/// The rocks of all of a level's layers. Immutable parts only: copy it to any thread.
class Dressing {
public:
    Dressing() : Dressing(Evaluation()) {}
    /// One recipe's results, as far as they go, are a level of one layer.
    Dressing(const Evaluation& evaluation);
    Dressing(std::vector<DressedLayer> layers, std::vector<LoadedLock> locks);

    /// At least one.
    const std::vector<DressedLayer>& layers() const { return layers_; }
    /// The first stands in for one that is gone.
    const DressedLayer& layer(LayerId id) const;
    /// The first layer's, for what all have in common.
    const Scene& scene() const { return layers_.front().evaluation.scene; }

    /// Of the layers that are shown, and sorted by id.
    const Shared<Placement>& rocks() const { return rocks_; }
    /// How many of those an export holds: an assembly counts as its members.
    std::size_t exportedRockCount() const;
    std::size_t exportedRockCount(const DressedLayer& ofLayer) const;
    /// What went into the edits stages of all layers, sorted by id.
    Shared<Placement> generatedRocks() const;

    bool isLocked(const Placement& rock) const;

    /// Each begins with its layer's name, if there are several.
    std::vector<std::string> warnings() const;

private:
    std::vector<DressedLayer> layers_;
    std::vector<LoadedLock> locks_;
    Shared<Placement> rocks_;
};

/// Lists that are sorted by id, as one. Any of them may be null.
Shared<Placement> mergedRocks(std::span<const Shared<Placement>> lists);

} // namespace scarp
