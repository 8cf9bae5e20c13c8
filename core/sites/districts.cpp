#include "core/sites/districts.h"

#include "core/base/inline_calls.h"

namespace scarp {
namespace {

constexpr float leastFaceSteepness = 0.58F; ///< Rise per metre: 30 degrees.
constexpr float fallLineStride = 3;         ///< Cells.
/// Enough for a point of the lattice that lies below a toe to find its face.
constexpr int mostGentleStrides = 4;
constexpr double districtJitter = 0.7; ///< The share of its square in which a middle may lie.

District districtAround(const District& square, int index) {
    return square + District(index % 3 - 1, index / 3 - 1);
}

} // namespace

DistrictFinder::DistrictFinder(const Heightfield& terrain, int top, int length)
    : terrain_(terrain), length_(length),
      firstPoint_(floorDivided(terrain.worldCellOf(Cell::at(0, top)), districtLatticeStep)),
      points_(terrain.columns() / districtLatticeStep + 3, tileSide / districtLatticeStep + 2) {}

Vec2 DistrictFinder::wayToLip(const WorldCell& start) const {
    const WorldBox map = terrain_.worldCells();
    Vec2 way = Vec2::Zero();
    Vec2 toLip = way;
    const auto strides = static_cast<int>(static_cast<float>(length_) / 2 / fallLineStride);
    for (int stride = 0, gentle = 0; stride < strides && gentle < mostGentleStrides; ++stride) {
        const WorldCell at =
            (start + way.cast<int>()).cwiseMax(map.min()).cwiseMin(map.max()) - map.min();
        const Vec2 gradient = terrain_.gradient(Cell::at(at.x(), at.y()));
        const float rise = gradient.norm();
        if (!(rise > 0)) {
            break;
        }
        gentle = rise > leastFaceSteepness ? 0 : gentle + 1;
        toLip = gentle == 0 ? way : toLip;
        way += gradient * (fallLineStride / rise);
    }
    return toLip;
}

District DistrictFinder::districtOf(const WorldCell& cell, const Vec2& shift) {
    const Eigen::Vector2d place = (cell.cast<double>() + shift.cast<double>()) / length_;
    const District square = place.array().floor().cast<int>();
    if (square_ != square) {
        square_ = square;
        for (int index = 0; index < std::ssize(middles_); ++index) {
            const District district = districtAround(square, index);
            const Hash draw = hashOf(district.x(), district.y(), districtLatticeStep);
            const Eigen::Array2d jitter(unitFloat(draw) - 0.5, unitFloat(draw << 24U) - 0.5);
            middles_[index] = district.cast<double>().array() + 0.5 + districtJitter * jitter;
        }
    }
    const auto nearest = std::ranges::min_element(middles_, {}, [&](const Eigen::Vector2d& middle) {
        return (middle - place).squaredNorm();
    });
    return districtAround(square, static_cast<int>(nearest - middles_.begin()));
}

const DistrictFinder::LatticePoint& DistrictFinder::pointAt(const Eigen::Vector2i& index) {
    std::optional<LatticePoint>& point =
        points_.at(index.x() - firstPoint_.x(), index.y() - firstPoint_.y());
    if (!point) {
        const WorldCell cell = index * districtLatticeStep;
        const Vec2 toLip = wayToLip(cell);
        point = LatticePoint{toLip, districtOf(cell, toLip)};
    }
    return *point;
}

SCARP_INLINE_CALLS void DistrictFinder::addParts(const RowSpan& span, std::vector<RowSpan>& parts,
                                                 std::vector<District>& districts) {
    const auto add = [&](int begin, int end, const District& district) {
        if (begin == span.begin || districts.back() != district) {
            parts.emplace_back(span).begin = static_cast<std::uint16_t>(begin);
            districts.push_back(district);
        }
        parts.back().end = static_cast<std::uint16_t>(end);
    };
    for (int column = span.begin; column < span.end;) {
        const WorldCell cell = terrain_.worldCellOf(Cell::at(column, span.row));
        const Eigen::Vector2i index = floorDivided(cell, districtLatticeStep);
        const Eigen::Vector2i within = cell - index * districtLatticeStep;
        const std::array corners{&pointAt(index), &pointAt(index + Eigen::Vector2i(1, 0)),
                                 &pointAt(index + Eigen::Vector2i(0, 1)),
                                 &pointAt(index + Eigen::Vector2i(1, 1))};
        const int begin = column;
        if (std::ranges::count(corners, corners[0]->district, &LatticePoint::district) == 4) {
            column = std::min<int>(span.end, column + districtLatticeStep - within.x());
            add(begin, column, corners[0]->district);
        } else {
            const Vec2 share = within.cast<float>() / districtLatticeStep;
            const Vec2 above =
                corners[0]->toLip + share.x() * (corners[1]->toLip - corners[0]->toLip);
            const Vec2 below =
                corners[2]->toLip + share.x() * (corners[3]->toLip - corners[2]->toLip);
            add(begin, ++column, districtOf(cell, above + share.y() * (below - above)));
        }
    }
}

} // namespace scarp
