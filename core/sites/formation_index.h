#pragma once

#include "core/sites/products.h"

#include <optional>
#include <span>

namespace scarp {

/// Finds the formations of some regions by place. It finds none if the recipe makes none.
class FormationIndex {
public:
    struct Found {
        const Formation* formation;
        float prominence;
        bool isBare = false;
    };

    FormationIndex() = default;
    FormationIndex(const Results& results, std::span<const std::size_t> regions);

    /// Of the regions that hold any of `cells`.
    static FormationIndex over(const Results& results, std::span<const Cell> cells);

    std::optional<Found> at(Cell cell) const;

    /// That of the nearest cell on the map within `reach` metres.
    Formation near(const Heightfield& terrain, const Vec3& point, float reach) const;

private:
    std::vector<std::pair<const Region*, const RegionFormations*>> regions_;
};

} // namespace scarp
