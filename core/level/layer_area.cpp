#include "core/level/layer_area.h"

#include "core/base/parallel.h"
#include "core/geometry/grid_distance.h"

namespace scarp {
namespace {

constexpr float leastFacingRise = 0.03F; ///< Per metre. Flatter ground faces no way.
constexpr float shapeReach = 2; ///< Rock sizes round a cell with which its height is compared.
constexpr float leastShapeRise = 0.02F; ///< Per metre of that. Evener ground has no shape.

class PlaceTest {
public:
    explicit PlaceTest(const LayerArea::Inputs& inputs)
        : inputs_(inputs), terrain_(*inputs.terrain), place_(inputs.place),
          leastRise_(std::tan(radians(place_.leastSlope.value_or(0)))),
          mostRise_(place_.mostSlope.value_or(90) < 90 ? std::tan(radians(*place_.mostSlope))
                                                       : std::numeric_limits<float>::infinity()),
          facing_(std::sin(radians(place_.facing.value_or(0))),
                  -std::cos(radians(place_.facing.value_or(0)))),
          leastAlignment_(std::cos(radians(place_.facingSpread))) {
        for (std::size_t zone = 0; inputs.zones && zone < inputs.zones->zones.size(); ++zone) {
            isOwnZone_[zone + 1] =
                std::ranges::count(place_.zones, inputs.zones->zones[zone].name) > 0;
        }
    }

    bool passes(Cell cell) const {
        const Vec3 point = terrain_.centre(cell);
        const float rise = terrain_.gradient(cell).norm();
        return rise >= leastRise_ && rise <= mostRise_ &&
               point.y() >= place_.heights.lowest.value_or(point.y()) &&
               point.y() <= place_.heights.highest.value_or(point.y()) && isMarked(cell) &&
               (!place_.facing || hasFacing(onMap(point))) &&
               (place_.shape == GroundShape::Any || hasShape(point));
    }

private:
    bool isMarked(Cell cell) const {
        return (place_.zones.empty() && !inputs_.mask) ||
               (inputs_.zones && isOwnZone_[inputs_.zones->at(cell).zone]) ||
               (inputs_.mask && inputs_.mask->covers(terrain_, cell.column, cell.row));
    }

    bool hasFacing(const Vec2& place) const {
        const float reach = std::max(terrain_.cellSize(), inputs_.rockSize / 2);
        const auto fall = [&](const Vec2& way) {
            return (terrain_.heightAt(place - reach * way) -
                    terrain_.heightAt(place + reach * way)) /
                   (2 * reach);
        };
        const Vec2 downhill(fall(Vec2::UnitX()), fall(Vec2::UnitY()));
        return downhill.norm() > leastFacingRise &&
               downhill.normalized().dot(facing_) >= leastAlignment_;
    }

    bool hasShape(const Vec3& point) const {
        constexpr float diagonal = std::numbers::sqrt2_v<float> / 2;
        const float reach = shapeReach * std::max(terrain_.cellSize(), inputs_.rockSize);
        float round = 0;
        for (const Vec2& way :
             {Vec2(1, 0), Vec2(0, 1), Vec2(diagonal, diagonal), Vec2(diagonal, -diagonal)}) {
            round += (terrain_.heightAt(onMap(point) + reach * way) +
                      terrain_.heightAt(onMap(point) - reach * way)) /
                     8;
        }
        return (place_.shape == GroundShape::Convex ? point.y() - round : round - point.y()) >
               leastShapeRise * reach;
    }

    const LayerArea::Inputs& inputs_;
    const Heightfield& terrain_;
    const LayerPlace& place_;
    float leastRise_;
    float mostRise_;
    Vec2 facing_;
    float leastAlignment_;
    std::array<bool, maxZones + 2> isOwnZone_{};
};

} // namespace

LayerArea::LayerArea(const Inputs& inputs, const CancelFlag& cancel) {
    if (!inputs.place.isLimited() && !inputs.learned) {
        return;
    }
    flags_ = {inputs.terrain->columns() - 1, inputs.terrain->rows() - 1};
    Grid<std::uint8_t> placed = flags_;
    Grid<std::uint8_t> held = flags_;
    const PlaceTest test(inputs);
    parallelFor(flags_.rows(), cancel, [&](std::size_t index) {
        const auto row = static_cast<int>(index);
        for (int column = 0; column < flags_.columns(); ++column) {
            const Cell cell = Cell::at(column, row);
            const bool passes = test.passes(cell);
            const bool isRock = !inputs.learned || inputs.learned->isRock(cell);
            placed.at(column, row) = passes ? 1 : 0;
            held.at(column, row) = passes && isRock ? 1 : 0;
            flags_.at(column, row) = (passes ? InPlace : 0) | (isRock ? Learned : 0);
        }
    });
    const float border = inputs.borderWidth / inputs.terrain->cellSize();
    // Sets the flag near the marked cells, or far from the others.
    const auto mark = [&](int flag, const Grid<std::uint8_t>& marked, bool isOutwards) {
        const Grid<float> distances = distancesTo(marked, isOutwards ? 1 : 0, cancel);
        for (std::size_t cell = 0; cell < flags_.values().size(); ++cell) {
            flags_.values()[cell] |= (distances.values()[cell] <= border) == isOutwards ? flag : 0;
        }
    };
    mark(inputs.learned ? NearPlace : NearPlace | Near, placed, true);
    if (inputs.learned) {
        mark(Near, held, true);
    }
    mark(Deep, held, false);
}

} // namespace scarp
