#include "core/analysis/wanted_rocks.h"

#include "core/placement/matching/match.h"
#include "core/placement/matching/matcher.h"
#include "core/sites/products.h"
#include "core/sites/region.h"

#include <algorithm>
#include <tuple>

namespace scarp {
namespace {

/// A near miss does not show, as rocks overlap and sink.
constexpr float fitTolerance = 1.15F;

// Odd places turn up on any terrain, and are not worth modelling a rock for.
constexpr std::size_t fewestPlaces = 3;
constexpr float leastShareOfSites = 0.03F;

/// The sides that the library can show, each shape once: a rock looks as long from behind.
std::vector<OrientedPrefab> sidesOnOffer(const Scene& scene, const MatchRules& rules,
                                         bool Roles::*role) {
    std::vector<OrientedPrefab> sides;
    for (int prefab = 0; prefab < std::ssize(*scene.library); ++prefab) {
        const PrefabRules& prefabRules = scene.prefabRulesOf(prefab);
        const bool hasFront = prefabRules.front || (*scene.library)[prefab]->isAssembly();
        for (int turn = 0; turn < (hasFront ? 1 : 2); ++turn) {
            const OrientedPrefab side(scene, prefab, turn, rules);
            const Vec3& hole = side.opening();
            const bool showsHole =
                std::abs(hole.x()) > std::abs(hole.z()) && std::abs(hole.y()) <= 0.9F;
            if (isOnOffer(scene, prefab, 0) && prefabRules.roles.*role &&
                (hasFront || !showsHole)) {
                sides.push_back(side);
            }
        }
    }
    return sides;
}

/// None if it suits.
std::optional<WantedRock::Reason> faultOfSide(const OrientedPrefab& side, const Vec2& size) {
    using enum WantedRock::Reason;
    const Vec2 scale = size.cwiseQuotient(side.naturalSize().head<2>());
    if (scale.maxCoeff() > fitTolerance * side.stretchLimit() * scale.minCoeff()) {
        return Proportions;
    }
    if (fitTolerance * size.maxCoeff() < side.smallest()) {
        return BelowRange;
    }
    if (size.maxCoeff() > fitTolerance * side.largest()) {
        return AboveRange;
    }
    // An artist who has set the largest size has judged that for themselves.
    if (std::isinf(side.largest()) && std::sqrt(scale.prod()) > tolerableEnlargement) {
        return OnlyEnlarged;
    }
    return std::nullopt;
}

std::optional<WantedRock::Reason> whyNoSideSuits(const std::vector<OrientedPrefab>& sides,
                                                 const Vec2& size) {
    auto farthest = WantedRock::Reason::NoRole;
    for (const OrientedPrefab& side : sides) {
        const auto fault = faultOfSide(side, size);
        if (!fault) {
            return std::nullopt;
        }
        farthest = std::max(farthest, *fault);
    }
    return farthest;
}

WantedRock::Shape shapeOfSize(const Vec2& size) {
    using enum WantedRock::Shape;
    const float aspect = size.x() / size.y();
    return aspect < 0.8F ? Tall : aspect < 1.6F ? Blocky : aspect < 3.2F ? Long : Ledge;
}

Vec2 medianSize(std::vector<Vec2> sizes) {
    const auto middle = sizes.begin() + std::ssize(sizes) / 2;
    const auto medianBy = [&](const auto& measure) {
        std::ranges::nth_element(sizes, middle, {}, measure);
        return measure(*middle);
    };
    const float length = medianBy([](const Vec2& size) { return size.x(); });
    return {length, length / medianBy([](const Vec2& size) { return size.x() / size.y(); })};
}

/// The sites that nothing suits, by kind.
class UnmetSites {
public:
    void add(const Site& site, double rockSize, const std::vector<OrientedPrefab>& sides) {
        const Vec2 size = envelopeOf(site, {}, static_cast<float>(rockSize)).size.head<2>();
        ++siteCount_;
        siteArea_ += size.prod();
        if (const auto reason = whyNoSideSuits(sides, size)) {
            // Where the size or the role is at fault, any shape would help.
            const auto shape = *reason == WantedRock::Reason::Proportions
                                   ? std::optional(shapeOfSize(size))
                                   : std::nullopt;
            kinds_[{*reason, site.role == Site::Role::Mass, shape}].push_back(size);
        }
    }

    std::vector<WantedRock> wanted() const {
        std::vector<WantedRock> all;
        for (const auto& [kind, sizes] : kinds_) {
            double area = 0;
            for (const Vec2& size : sizes) {
                area += size.prod();
            }
            const auto share = static_cast<float>(area / siteArea_);
            const float countShare =
                static_cast<float>(sizes.size()) / static_cast<float>(siteCount_);
            if (sizes.size() >= fewestPlaces && std::max(share, countShare) >= leastShareOfSites) {
                const Vec2 size = medianSize(sizes);
                all.push_back({std::get<0>(kind), std::get<1>(kind), shapeOfSize(size), size,
                               sizes.size(), share});
            }
        }
        std::ranges::stable_sort(all, std::greater(), &WantedRock::share);
        return all;
    }

private:
    std::map<std::tuple<WantedRock::Reason, bool, std::optional<WantedRock::Shape>>,
             std::vector<Vec2>>
        kinds_;
    std::size_t siteCount_ = 0;
    double siteArea_ = 0;
};

/// The boxes that the match stage is given. Its own matches would mislead, as it halves a box that
/// no prefab fits until one does.
std::vector<Site> sitesToFill(const Results& results, std::size_t region) {
    std::vector<Site> sites;
    if (results.has(products::runs)) {
        for (const Chain& chain : results.at(products::runs)[region]) {
            for (const LineSegment& run : chain.segments) {
                sites.push_back({run.id, run.ground.faceBox()});
            }
        }
    }
    for (const auto& boxes : {results.shared(products::blocks), results.shared(products::masses)}) {
        if (boxes) {
            std::ranges::copy_if((*boxes)[region], std::back_inserter(sites),
                                 [](const Site& site) { return site.role != Site::Role::Dropped; });
        }
    }
    return sites;
}

/// Halves a site until it is within `largest` metres, and returns how many such parts it makes.
int divideSite(Site& site, float largest) {
    int parts = 1;
    Eigen::Index axis = 0;
    while (site.role != Site::Role::Mass && site.box.size.head<2>().maxCoeff(&axis) > largest) {
        site.box.size[axis] /= 2;
        parts *= 2;
    }
    return parts;
}

std::vector<WantedRock> wantedByMatchStage(const Scene& scene, const Stage& stage,
                                           const Results& results, const CancelFlag& cancel) {
    const std::vector<OrientedPrefab> faces =
        sidesOnOffer(scene, results.at(products::matchRules), &Roles::face);
    const std::vector<OrientedPrefab> masses =
        sidesOnOffer(scene, results.at(products::matchRules), &Roles::mass);
    const auto& largest = std::get<Length>(stage.values[stage.indexOf("largest")]);
    UnmetSites unmet;
    for (std::size_t region = 0; region < results.at(products::matches).size(); ++region) {
        const Units units = scene.units(results.at(products::regions)[region].zone());
        for (Site& site : sitesToFill(results, region)) {
            cancel.throwIfCancelled();
            for (int parts = divideSite(
                     site, std::max(units.metres(largest), static_cast<float>(units.rockSize)));
                 parts > 0; --parts) {
                unmet.add(site, units.rockSize, site.role == Site::Role::Mass ? masses : faces);
            }
        }
    }
    return unmet.wanted();
}

} // namespace

std::optional<std::vector<WantedRock>> findWantedRocks(const Evaluation& evaluation,
                                                       const CancelFlag& cancel) {
    for (std::size_t index = evaluation.stages.size(); index-- > 0;) {
        const Stage& stage = evaluation.recipe.stages[index];
        if (stage.type->id == "match" && evaluation.stages[index]->ran) {
            return wantedByMatchStage(evaluation.scene, stage,
                                      evaluation.stages[index]->output.results, cancel);
        }
    }
    return std::nullopt;
}

} // namespace scarp
