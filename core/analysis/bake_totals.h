#pragma once

#include "core/analysis/quality.h"
#include "core/level/dressing.h"

namespace scarp {

struct RockCounts {
    std::size_t rocks = 0; ///< As exported: an assembly is its members.
    std::size_t triangles = 0;
    float largestScale = 0;

    void add(const Library& library, std::span<const Placement> placed);
};

struct StageTotals {
    std::string id;
    double milliseconds = 0;
    std::size_t items = 0;
    bool ran = false;
};

struct LayerTotals {
    LayerId id;
    std::string name;
    double rockSize; ///< Metres.
    std::vector<StageTotals> stages;
    RockCounts counts = {};
};

/// What a bake has done, summed over the windows of its world.
class BakeTotals {
public:
    /// Measuring the quality takes time.
    BakeTotals(std::span<const Layer> layers, bool measuresQuality);

    /// The times, the warnings and the quality of one window.
    void addWork(const Dressing& dressing);

    /// Apart, as some may come from a cache.
    void addRocks(const Library& library, std::span<const Placement> rocks);

    const std::vector<LayerTotals>& layers() const { return layers_; }
    const RockCounts& counts() const { return counts_; }

    /// Each window's cover and spill count by its rocks.
    Quality quality() const;

    /// A layer's are those of the windows in which it has rocks, or else of the first.
    std::vector<std::string> warnings() const;

    /// Says why, if there are none.
    std::optional<std::string> noRocksWarning() const;

private:
    struct LayerWarnings {
        std::vector<std::string> texts;
        bool areOfRocks = false;
    };

    std::vector<LayerTotals> layers_;
    std::vector<LayerWarnings> warnings_;
    bool measuresQuality_;
    bool hasWork_ = false;
    RockCounts counts_;
    Quality weighted_;
    double measuredRocks_ = 0;
    std::optional<std::string> noRocks_;
};

} // namespace scarp
