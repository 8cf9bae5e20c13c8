#include "core/seating/matcher.h"

#include "core/base/parallel.h"
#include "core/geometry/point_index.h"

namespace scarp {
namespace {

/// A rock may be this much taller than its site, with the rest underground, before a split pays.
const float buriedAllowance = std::log(1.8F);
const float overhangAllowance = std::log(1.25F);
constexpr float shortestPart = 0.5F; ///< Rock sizes.

/// An open back must face the hill; an open base or top suits any turn.
bool hidesOpening(const Figure& figure) {
    const std::optional<Vec3>& opening = figure.shape().opening();
    if (!opening || std::abs(opening->y()) > 0.9F) {
        return true;
    }
    const Vec3 facing = figure.turn() * *opening;
    return -facing.z() >= std::abs(facing.x());
}

} // namespace

Matcher::Matcher(const Scene& scene, const MatchRules& rules)
    : rules_(rules), rockSize_(static_cast<float>(scene.rockSize)) {
    float meanLogSize = 0;
    for (int prefab = 0; prefab < std::ssize(*scene.library); ++prefab) {
        for (int turn = 0; turn < 4; ++turn) {
            const Figure figure(*scene.library, {prefab, turn}, rules.stretch);
            if (hidesOpening(figure)) {
                const Vec3 logSize =
                    figure.naturalSize().unaryExpr([](float side) { return std::log(side); });
                options_.push_back({{prefab, turn}, logSize});
                meanLogSize += logSize.mean();
            }
        }
    }
    // Meshes come at any scale, so only a prefab's size within its library says what it is for.
    for (Option& option : options_) {
        option.logSize.array() -= meanLogSize / static_cast<float>(options_.size());
    }
}

Vec3 Matcher::logSizeWanted(const Site& site) const {
    return envelopeOf(site, {}, rockSize_).size.unaryExpr([&](float side) {
        return std::log(side / rockSize_);
    });
}

Pick Matcher::pick(const Site& site, std::span<const Pick> neighbours) const {
    const Vec3 wanted = logSizeWanted(site);
    const float limit = std::log(rules_.stretch);
    // A pebble blown up to a mass shows more than a crag shrunk to a filler.
    const float resizingCost = site.role == Site::Role::Mass ? 0.45F : 0.15F;
    std::pair<float, Pick> best{std::numeric_limits<float>::infinity(), options_.front().pick};
    for (const Option& option : options_) {
        const Vec3 scale = wanted - option.logSize;
        const float stretch = std::abs(scale.x() - scale.y());
        const float tooThin = std::max(0.0F, scale.z() - std::min(scale.x(), scale.y()));
        const float tooDeep = std::max(0.0F, std::max(scale.x(), scale.y()) - scale.z() - limit);
        const float resizing = std::min(std::abs(scale.x() + scale.y()) / 2, 1.5F);
        float cost = 0.7F * stretch + 2 * std::max(0.0F, stretch - limit) + 0.5F * tooThin +
                     0.2F * tooDeep + resizingCost * resizing;
        float sameness = unitFloat(hashOf(site.id, option.pick.prefab)) +
                         0.5F * unitFloat(hashOf(site.id, option.pick.prefab, option.pick.turn));
        for (const Pick& neighbour : neighbours) {
            sameness += neighbour == option.pick                 ? 1.5F
                        : neighbour.prefab == option.pick.prefab ? 0.15F
                                                                 : 0;
        }
        cost += rules_.variety * sameness;
        if (cost < best.first) {
            best = {cost, option.pick};
        }
    }
    return best.second;
}

float Matcher::misfit(const Site& site) const {
    const Vec3 wanted = logSizeWanted(site);
    const float limit = std::log(rules_.stretch);
    float least = std::numeric_limits<float>::infinity();
    for (const Option& option : options_) {
        const float stretch = (wanted.x() - option.logSize.x()) - (wanted.y() - option.logSize.y());
        const float beyond = stretch - std::clamp(stretch, -limit, limit);
        least = std::abs(beyond) < std::abs(least) ? beyond : least;
    }
    return least;
}

std::vector<Site> Matcher::split(const Site& site, float largest) const {
    const Vec3& size = site.box.size;
    const float beyond = misfit(site);
    int axis = size.x() >= size.y() ? 0 : 1;
    if (site.role == Site::Role::Mass || size[axis] <= largest) {
        axis = beyond > 0 ? 0 : 1;
        const bool fits = beyond <= buriedAllowance && beyond >= -overhangAllowance;
        if (fits || size[axis] < 2 * shortestPart * rockSize_) {
            return {site};
        }
    }
    // Unequal parts, or a long ledge would be a row of twins.
    const float share = 0.4F + 0.2F * unitFloat(hashOf(site.id));
    std::vector<Site> parts;
    for (const int end : {-1, 1}) {
        Site part = site;
        part.id = hashOf(site.id, end);
        part.box.size[axis] *= end < 0 ? share : 1 - share;
        part.box.centre += site.box.axes.col(axis) *
                           (static_cast<float>(end) * (size[axis] - part.box.size[axis]) / 2);
        const std::vector<Site> smaller = split(part, largest);
        parts.insert(parts.end(), smaller.begin(), smaller.end());
    }
    return parts;
}

std::vector<Match> Matcher::matchAll(const std::vector<Site>& sites,
                                     const CancelFlag& cancel) const {
    std::vector<Vec3> centres;
    centres.reserve(sites.size());
    for (const Site& site : sites) {
        centres.push_back(site.box.centre);
    }
    const float near = 1.8F * rockSize_;
    const PointIndex index(centres, near);
    // Each round defers to the last one's choices of the neighbours with higher ids. A fixed number
    // of rounds bounds how far one change can travel.
    std::vector<Pick> picks;
    for (int round = 0; round < 3; ++round) {
        picks = parallelMap(sites.size(), cancel, [&](std::size_t site) {
            std::vector<Pick> neighbours;
            index.forNear(centres[site], near, [&](int other) {
                if (round > 0 && sites[other].id > sites[site].id &&
                    sites[other].region == sites[site].region &&
                    (centres[other] - centres[site]).norm() < near) {
                    neighbours.push_back(picks[other]);
                }
            });
            return pick(sites[site], neighbours);
        });
    }
    std::vector<Match> matches;
    matches.reserve(sites.size());
    for (std::size_t site = 0; site < sites.size(); ++site) {
        matches.push_back({sites[site], picks[site]});
    }
    return matches;
}

} // namespace scarp
