#pragma once

#include "core/geometry/prefab.h"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace scarp {

/// Ground on which some layers take a seed of its own.
struct Reroll {
    struct Ball {
        std::array<double, 3> centre; ///< Metres; x and z as a MapPoint has them.
        double radius;

        bool contains(const Eigen::Vector3d& point) const {
            return (Eigen::Vector3d(centre.data()) - point).squaredNorm() <= radius * radius;
        }

        bool operator==(const Ball&) const = default;
    };

    int seed = 1;
    std::vector<LayerId> layers = {};
    std::vector<Ball> balls = {}; ///< One round each rock that was selected.

    bool operator==(const Reroll&) const = default;
};

/// Over the ground of these rocks, whose positions count from `datumPlace`. Its seed is that of
/// none of `earlier`.
Reroll rerollOf(std::span<const Placement> rocks, const Library& library,
                const Eigen::Vector2d& datumPlace, std::span<const Reroll> earlier);

/// Says which reroll holds at a place of one map. Where several do, the last counts.
class RerollIndex {
public:
    RerollIndex(std::vector<Reroll> rerolls, Eigen::Vector2d datumPlace);

    std::optional<std::size_t> find(const Vec3& point, LayerId layer) const;

    /// `draw` itself where no reroll holds.
    Hash redrawn(Hash draw, const Vec3& point, LayerId layer) const;

    /// 0 for a layer that has none.
    Hash contentHash(LayerId layer) const;

private:
    struct Entry {
        Reroll::Ball ball;
        std::size_t reroll;
    };

    std::vector<Reroll> rerolls_;
    Eigen::Vector2d datumPlace_;
    std::vector<Entry> entries_; ///< By x.
    double largestRadius_ = 0;
};

} // namespace scarp
