#pragma once

#include "core/sites/region.h"

namespace scarp {

/// Cells between the points of the lattice from which fall lines are followed.
constexpr int districtLatticeStep = 8;

/// Cells round a cell whose heights have a say in its district. `length` is across a district.
constexpr int districtReach(int length) {
    return length / 2 + 3 * districtLatticeStep;
}

/// Gives the cells of one band of rows their districts. A cell's is that of the place where its
/// fall line reaches the lip, so borders run down the faces, and gather in the gullies.
class DistrictFinder {
public:
    /// For the rows of one tile from `top` on. `length` is in cells.
    DistrictFinder(const Heightfield& terrain, int top, int length);

    /// Adds the span in parts that each lie in one district, and those districts.
    void addParts(const RowSpan& span, std::vector<RowSpan>& parts,
                  std::vector<District>& districts);

private:
    struct LatticePoint {
        Vec2 toLip; ///< Cells.
        District district;
    };

    const LatticePoint& pointAt(const Eigen::Vector2i& index);
    Vec2 wayToLip(const WorldCell& start) const;
    District districtOf(const WorldCell& cell, const Vec2& shift);

    const Heightfield& terrain_;
    int length_;
    Eigen::Vector2i firstPoint_; ///< In the world's lattice.
    Grid<std::optional<LatticePoint>> points_;
    std::optional<District> square_;         ///< That was asked for last.
    std::array<Eigen::Vector2d, 9> middles_; ///< Of the districts round it.
};

} // namespace scarp
