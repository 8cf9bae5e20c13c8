#include "core/model/edits/reroll.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace scarp {

Reroll rerollOf(std::span<const Placement> rocks, const Library& library,
                const Eigen::Vector2d& datumPlace, std::span<const Reroll> earlier) {
    constexpr double stoneReach =
        2.5; // In its own sizes, to the foot or the line that it came from.
    const auto inCentimetres = [](double metres) { return std::round(100 * metres) / 100; };
    Reroll reroll;
    while (std::ranges::count(earlier, reroll.seed, &Reroll::seed) > 0) {
        ++reroll.seed;
    }
    reroll.balls.reserve(rocks.size());
    for (const Placement& rock : rocks) {
        if (std::ranges::count(reroll.layers, rock.layer) == 0) {
            reroll.layers.push_back(rock.layer);
        }
        const Bounds& box = library[rock.prefab]->shape.bounds();
        const Vec3 centre = rock.place(box.center());
        const Vec3 size = box.sizes().cwiseProduct(rock.scale).cwiseAbs();
        // About as wide as the rock's face. Its longest side would reach over its neighbours.
        const float middleSide = size.sum() - size.minCoeff() - size.maxCoeff();
        reroll.balls.push_back(
            {{inCentimetres(datumPlace.x() + centre.x()), inCentimetres(centre.y()),
              inCentimetres(datumPlace.y() + centre.z())},
             inCentimetres(std::sqrt(size.maxCoeff() * middleSide) *
                           (isStone(rock.role) ? stoneReach : 0.5))});
    }
    return reroll;
}

RerollIndex::RerollIndex(std::vector<Reroll> rerolls, Eigen::Vector2d datumPlace)
    : rerolls_(std::move(rerolls)), datumPlace_(std::move(datumPlace)) {
    for (std::size_t reroll = 0; reroll < rerolls_.size(); ++reroll) {
        for (const Reroll::Ball& ball : rerolls_[reroll].balls) {
            entries_.push_back({ball, reroll});
            largestRadius_ = std::max(largestRadius_, ball.radius);
        }
    }
    std::ranges::sort(entries_, {}, [](const Entry& entry) { return entry.ball.centre[0]; });
}

std::optional<std::size_t> RerollIndex::find(const Vec3& point, LayerId layer) const {
    const Eigen::Vector3d place(datumPlace_.x() + point.x(), point.y(),
                                datumPlace_.y() + point.z());
    const auto xOf = [](const Entry& entry) { return entry.ball.centre[0]; };
    std::optional<std::size_t> last;
    for (auto entry = std::ranges::lower_bound(entries_, place.x() - largestRadius_, {}, xOf);
         entry != entries_.end() && xOf(*entry) <= place.x() + largestRadius_; ++entry) {
        if (entry->ball.contains(place) && last < entry->reroll &&
            std::ranges::count(rerolls_[entry->reroll].layers, layer) > 0) {
            last = entry->reroll;
        }
    }
    return last;
}

Hash RerollIndex::redrawn(Hash draw, const Vec3& point, LayerId layer) const {
    const auto reroll = find(point, layer);
    return reroll ? hashOf(draw, rerolls_[*reroll].seed) : draw;
}

Hash RerollIndex::contentHash(LayerId layer) const {
    Hash hash = 0;
    for (const Reroll& reroll : rerolls_) {
        if (std::ranges::count(reroll.layers, layer) > 0) {
            hash = hashOf(hash, reroll.seed, hashBytes(std::as_bytes(std::span(reroll.balls))));
        }
    }
    return hash;
}

} // namespace scarp
