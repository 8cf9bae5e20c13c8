#pragma once

#include "core/base/cancel.h"
#include "core/pipeline/scene.h"
#include "core/seating/pose.h"

#include <span>
#include <vector>

namespace scarp {

/// Chooses prefabs for sites.
class Matcher {
public:
    Matcher(const Scene& scene, const MatchRules& rules);

    /// The prefab and side that suit the site best, other than those that `neighbours` show.
    Pick pick(const Site& site, std::span<const Pick> neighbours = {}) const;

    /// The site, or its parts if no prefab can stretch to it or it is over `largest` metres.
    std::vector<Site> split(const Site& site, float largest) const;

    /// One match per site, in order, with neighbours kept from looking alike.
    std::vector<Match> matchAll(const std::vector<Site>& sites, const CancelFlag& cancel) const;

private:
    struct Option {
        Pick pick;
        Vec3 logSize; ///< Of its natural size over the library's usual one.
    };

    Vec3 logSizeWanted(const Site& site) const;

    /// How far beyond the stretch limit the closest prefab is, as a logarithm: above zero where the
    /// site is too long for its height, below where it is too tall.
    float misfit(const Site& site) const;

    MatchRules rules_;
    float rockSize_;
    std::vector<Option> options_;
};

} // namespace scarp
