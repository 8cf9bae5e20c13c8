#pragma once

#include "core/base/cancel.h"
#include "core/pipeline/results.h"
#include "core/placement/matching/match.h"
#include "core/placement/matching/oriented_prefab.h"
#include "core/sites/products.h"

#include <map>
#include <span>
#include <vector>

namespace scarp {

/// Whether a prefab is ever picked in a zone: it has a weight, and the zone does not leave it out.
bool isOnOffer(const Scene& scene, int prefab, int zone);

/// Chooses prefabs for the sites of one zone.
class Matcher {
public:
    Matcher(const Scene& scene, const MatchRules& rules, int zone);

    /// Whether it has any prefab for ordinary sites.
    bool dressesFaces() const;

    /// Whether all of those are open at the back.
    bool hasOnlyShells() const;

    /// Metres: the most that the size range of any of those allows.
    float longestFace() const { return longestFace_; }

    /// The prefab and side that suit the site best, if any may take it.
    std::optional<Pick> pick(const Site& site) const;

    /// Whether a prefab is of the formation's family, or either has none.
    bool suits(int prefab, const Formation& formation) const;

    const OrientedPrefab& orientedPrefabOf(Pick pick) const {
        return oriented_[4 * pick.prefab + pick.turn];
    }

    /// Adds the site, or its parts if no prefab can stretch to it or it is over `largest` metres.
    void addParts(std::vector<Site>& parts, const Site& site, float largest) const;

    /// A match for each site that a prefab may take, in order, with neighbours kept from looking
    /// alike.
    std::vector<Match> matchAll(const std::vector<Site>& sites, const CancelFlag& cancel) const;

private:
    struct Option {
        Pick pick;
        Vec3 logSize;     ///< Of its natural size over the library's usual one.
        float logStretch; ///< Its limit.
        int turns;        ///< How many options its prefab has.
        Hash name; ///< Draws follow this, so that they stay as they are when the library grows.
        float fullness; ///< From 0 to 1: how much of its box this side fills.
    };

    /// The cheapest options, in order.
    struct Shortlist {
        static constexpr std::size_t most = 8;
        std::array<std::pair<float, Pick>, most> entries;
        std::size_t size = 0;

        void offer(float cost, Pick pick);
    };

    const std::vector<Option>& optionsFor(const Site& site) const;
    float fitCost(const Option& option, const Site& site, const Pose& envelope,
                  const Vec3& wanted) const;
    Shortlist shortlist(const Site& site, const Pose& envelope) const;
    Hash familyOf(const Formation& formation) const;
    Vec3 logSizeOf(const Pose& envelope) const;

    /// How far beyond the stretch limit the closest prefab is, as a logarithm: above zero where the
    /// site is too long for its height, below where it is too tall.
    float misfit(const Site& site) const;

    const Scene& scene_;
    MatchRules rules_;
    float rockSize_;
    std::vector<OrientedPrefab> oriented_; ///< Four per prefab.
    std::vector<Option> faces_;
    std::vector<Option> masses_;
    std::vector<Option> faceAssemblies_;
    std::vector<Option> massAssemblies_;
    std::vector<Hash> families_; ///< Per prefab.
    std::map<Hash, double> familyWeights_;
    float longestFace_ = 0;
    float logUsualScale_ = 0; ///< What brings a prefab of the usual size to the rock size.
};

std::vector<Matcher> matchersOfZones(const Scene& scene, const MatchRules& rules);

} // namespace scarp
