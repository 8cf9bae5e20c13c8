#pragma once

#include "core/base/cancel.h"
#include "core/direction/tile_painter.h"
#include "core/geometry/prefab.h"

#include <map>
#include <mutex>

namespace scarp {

/// Turns markup into a GroundPlan. It paints again only the tiles that something has changed on
/// since its last plan, and shares the rest with that; the cells are the same either way.
/// Use it from one thread at a time.
class Planner {
public:
    /// Null if no cell is marked, and the last plan itself if nothing in it differs.
    std::shared_ptr<const GroundPlan> plan(const Heightfield& terrain, const Markup& markup,
                                           const MaskPictures& pictures = {},
                                           const CancelFlag& cancel = CancelFlag::never());

    /// How many the last plan had to paint.
    std::size_t paintedTiles() const { return paintedTiles_; }

private:
    /// Of the centres of one tile's cells.
    struct Relief {
        Hash groundHash = 0;
        float lowest = 0;
        float highest = 0;
        bool hasHoles = false;
    };

    void survey(const Heightfield& terrain, const CancelFlag& cancel);
    Grid<Hash> keysOf(const Heightfield& terrain, const Markup& markup,
                      const MaskPictures& pictures, std::span<const Sweep> sweeps) const;
    std::shared_ptr<const PlanTile> tileOf(const PlanTile::Cells& cells,
                                           const std::shared_ptr<const PlanTile>& before);

    std::shared_ptr<const GroundPlan> last_ = std::make_shared<const GroundPlan>();
    Grid<Hash> keys_; ///< Per tile of last_, of all that its cells depend on.
    Grid<Relief> reliefs_;
    std::size_t paintedTiles_ = 0;

    std::mutex mutex_; ///< Guards evenTiles_.
    /// One tile serves wherever all cells are alike, so wide areas take no memory.
    std::map<std::pair<CellRule, std::uint8_t>, std::shared_ptr<const PlanTile>> evenTiles_;
};

/// What in `markup` cannot be meant, given the rocks that there are.
std::vector<std::string> markupWarnings(const Markup& markup, const Library& library);

} // namespace scarp
