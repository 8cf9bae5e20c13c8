#include "core/placement/matching/matcher.h"

#include "core/base/append.h"
#include "core/base/parallel.h"
#include "core/geometry/point_index.h"
#include "core/placement/matching/families.h"

namespace scarp {
namespace {

/// What speaks against a prefab for a site. The first seven are per unit of the natural logarithm
/// of a ratio of sizes, and only the differences between prefabs matter.
struct MatchWeights {
    float stretch = 0.7F;
    float beyondStretchLimit = 2;
    float tooThin = 0.5F;
    float tooDeep = 0.2F;
    /// A pebble blown up to a mass shows more than a crag shrunk to a filler.
    float resizingMass = 0.45F;
    float resizing = 0.15F;
    float enlarging = 4;        ///< Beyond its modelled size, where that is preferred in full.
    float outOfSizeRange = 5;   ///< Per share by which the site is outside the prefab's range.
    float artistsWeight = 0.1F; ///< A bonus, per unit of the logarithm of the prefab's weight.
    float shellOnFold = 4;      ///< If the ground is as deep as the shell, or has left a gap.
    /// In a formation, for a side that fills none of its box: knobbly sides look like piled stones.
    float emptyBox = 1.8F;
    float otherFamily = 10; ///< Than that of the site's formation.
                            // At full variety. The draw between prefabs counts 1.
    float drawBetweenSides = 0.5F;
    float sameAsNeighbour = 1.5F;
    float sameAsNeighbourButTurned = 0.15F;
    float sameAsFarNeighbour = 0.4F; ///< Enough to show another side, but seldom another prefab.
};

constexpr MatchWeights matchWeights;
constexpr Hash noFamily = 0;
constexpr float mostResizing = 1.5F; ///< As a logarithm: more costs no more.

// Beyond the worst every texture is a blur, and a kit of small prefabs had better keep its variety.
const float freeEnlarging = std::log(3.0F);
const float worstEnlarging = std::log(8.0F);

// Rock sizes. In a formation, whose rocks are larger, the reach follows the length of the site.
constexpr float neighbourReach = 1.8F;
constexpr float farthestNeighbour = 4;
constexpr int neighbourRounds = 2;

// A site is split at a share of its length that is drawn from this range.
constexpr float leastSplitShare = 0.4F;
constexpr float splitShareRange = 0.2F;

/// A rock may be this much taller than its site, with the rest underground, before a split pays.
const float buriedAllowance = std::log(1.8F);
const float overhangAllowance = std::log(1.25F);
constexpr float shortestPart = 0.5F; ///< Rock sizes.
constexpr float largeSite = 1.7F;    ///< Rock sizes squared: from here on it may take an assembly.

/// Turns an even draw from 0 to 1 into the least of `count` such draws.
float leastOf(float draw, float count) {
    return count == 1 ? draw : 1 - std::pow(1 - draw, 1 / count);
}

/// The share of its box that a side fills, a little behind its front.
float fullnessOf(const OrientedPrefab& side) {
    constexpr int perSide = 8;
    constexpr float depth = 0.5F; // From the middle of the box to its front.
    const RockVolume volume = side.volume({.size = Vec3::Constant(2)});
    int inside = 0;
    for (int point = 0; point < perSide * perSide; ++point) {
        const Vec2 at =
            (Eigen::Vector2i(point % perSide, point / perSide).cast<float>().array() + 0.5F) * 2 /
                perSide -
            1;
        inside += volume.contains({at.x(), at.y(), depth}) ? 1 : 0;
    }
    return static_cast<float>(inside) / (perSide * perSide);
}

bool areForeign(Hash family, Hash other) {
    return family != noFamily && other != noFamily && family != other;
}

float likeness(Pick pick, Pick neighbour, bool isClose) {
    if (pick == neighbour) {
        return isClose ? matchWeights.sameAsNeighbour : matchWeights.sameAsFarNeighbour;
    }
    return isClose && pick.prefab == neighbour.prefab ? matchWeights.sameAsNeighbourButTurned : 0;
}

} // namespace

bool isOnOffer(const Scene& scene, int prefab, int zone) {
    if (scene.prefabRulesOf(prefab).weight <= 0) {
        return false;
    }
    if (zone == 0) {
        return true;
    }
    const std::vector<std::string>& names = scene.markupRaster->zones[zone - 1].prefabs;
    return names.empty() || std::ranges::find(names, (*scene.library)[prefab]->name) != names.end();
}

Matcher::Matcher(const Scene& scene, const MatchRules& rules, int zone)
    : scene_(scene), rules_(rules), rockSize_(static_cast<float>(scene.rockSizeIn(zone))) {
    const std::vector<std::string> families = familiesOf(scene);
    for (int prefab = 0; prefab < std::ssize(*scene.library); ++prefab) {
        const PrefabRules& prefabRules = scene.prefabRulesOf(prefab);
        const bool isAssembly = (*scene.library)[prefab]->isAssembly();
        const Hash family = families[prefab] == anyFamily ? noFamily : hashText(families[prefab]);
        families_.push_back(family);
        std::vector<Option> options;
        for (int turn = 0; turn < 4; ++turn) {
            const OrientedPrefab& oriented = oriented_.emplace_back(scene, prefab, turn, rules);
            if (isOnOffer(scene, prefab, zone) && oriented.mayFaceOut()) {
                options.push_back(
                    {{prefab, turn},
                     oriented.naturalSize().unaryExpr([](float side) { return std::log(side); }),
                     std::log(oriented.stretchLimit()),
                     0,
                     hashText((*scene.library)[prefab]->name),
                     fullnessOf(oriented)});
            }
        }
        for (Option& option : options) {
            option.turns = static_cast<int>(options.size());
        }
        if (prefabRules.roles.face) {
            append(isAssembly ? faceAssemblies_ : faces_, options);
        }
        if (prefabRules.roles.mass) {
            append(isAssembly ? massAssemblies_ : masses_, options);
        }
        if (prefabRules.roles.face && !isAssembly && !options.empty()) {
            if (family != noFamily) {
                familyWeights_[family] += prefabRules.weight;
            }
            longestFace_ =
                std::max(longestFace_, std::min(oriented_.back().largest(),
                                                oriented_.back().largestSize().maxCoeff()));
        }
    }
    // Meshes come at any scale, so only a prefab's size within its library says what it is for.
    const std::vector<Option>& usual = faces_.empty() ? masses_ : faces_;
    float meanLogSize = 0;
    for (const Option& option : usual) {
        meanLogSize += option.logSize.mean() / static_cast<float>(usual.size());
    }
    logUsualScale_ = std::log(rockSize_) - meanLogSize;
    for (auto* options : {&faces_, &masses_, &faceAssemblies_, &massAssemblies_}) {
        for (Option& option : *options) {
            option.logSize.array() -= meanLogSize;
        }
    }
}

bool Matcher::dressesFaces() const {
    return !faces_.empty();
}

bool Matcher::hasOnlyShells() const {
    return dressesFaces() && std::ranges::all_of(faces_, [&](const Option& option) {
               return orientedPrefabOf(option.pick).isShell();
           });
}

const std::vector<Matcher::Option>& Matcher::optionsFor(const Site& site) const {
    const bool isMass = site.role == Site::Role::Mass;
    const std::vector<Option>& plain = isMass ? masses_ : faces_;
    const std::vector<Option>& assemblies = isMass ? massAssemblies_ : faceAssemblies_;
    if (assemblies.empty() ||
        (!isMass && site.box.size.head<2>().prod() < largeSite * rockSize_ * rockSize_)) {
        return plain;
    }
    double weight = 0;
    for (const Option& option : assemblies) {
        weight += scene_.prefabRulesOf(option.pick.prefab).weight;
    }
    const double share = plain.empty() ? 1 : rules_.assemblies * std::min(1.0, weight);
    return unitFloat(hashOf(site.id, 1, 2, 3)) < share ? assemblies : plain;
}

Vec3 Matcher::logSizeOf(const Pose& envelope) const {
    return envelope.size.unaryExpr([&](float side) { return std::log(side / rockSize_); });
}

float Matcher::fitCost(const Option& option, const Site& site, const Pose& envelope,
                       const Vec3& wanted) const {
    const float resizingCost =
        site.role == Site::Role::Mass ? matchWeights.resizingMass : matchWeights.resizing;
    const float limit = option.logStretch;
    const Vec3 scale = wanted - option.logSize;
    const float stretch = std::abs(scale.x() - scale.y());
    const float tooThin = std::max(0.0F, scale.z() - std::min(scale.x(), scale.y()));
    const float tooDeep = std::max(0.0F, std::max(scale.x(), scale.y()) - scale.z() - limit);
    const float resizing = std::min(std::abs(scale.x() + scale.y()) / 2, mostResizing);
    const float length = envelope.size.maxCoeff();
    const OrientedPrefab& oriented = orientedPrefabOf(option.pick);
    const float outOfRange =
        std::max({1.0F, oriented.smallest() / length, length / oriented.largest(),
                  envelope.size.cwiseQuotient(oriented.largestSize()).head<2>().maxCoeff()});
    const float enlarging =
        std::clamp(scale.head<2>().maxCoeff() + logUsualScale_, freeEnlarging, worstEnlarging) -
        freeEnlarging;
    const float depth =
        oriented.naturalSize().z() * std::exp(scale.head<2>().minCoeff() + logUsualScale_ + limit);
    const float fold =
        site.role == Site::Role::Face ? std::min(1.0F, site.box.size.z() / depth) : 1;
    return (oriented.isShell() ? matchWeights.shellOnFold * fold * fold : 0) +
           matchWeights.stretch * stretch +
           matchWeights.beyondStretchLimit * std::max(0.0F, stretch - limit) +
           matchWeights.tooThin * tooThin + matchWeights.tooDeep * tooDeep +
           resizingCost * resizing + matchWeights.outOfSizeRange * (outOfRange - 1) +
           matchWeights.enlarging * rules_.modelledSize * enlarging;
}

void Matcher::Shortlist::offer(float cost, Pick pick) {
    if (size == most && !(cost < entries.back().first)) {
        return;
    }
    std::size_t at = size < most ? size++ : most - 1;
    for (; at > 0 && cost < entries[at - 1].first; --at) {
        entries[at] = entries[at - 1];
    }
    entries[at] = {cost, pick};
}

/// Each family wins in proportion to its weight, and a new one takes formations only for itself.
Hash Matcher::familyOf(const Formation& formation) const {
    if (formation.id == 0 || familyWeights_.empty()) {
        return noFamily;
    }
    return std::ranges::min_element(
               familyWeights_, {},
               [&](const auto& family) {
                   return -std::log1p(-unitFloat(hashOf(formation.familyDraw, family.first))) /
                          family.second;
               })
        ->first;
}

bool Matcher::suits(int prefab, const Formation& formation) const {
    return !areForeign(familyOf(formation), families_[prefab]);
}

Matcher::Shortlist Matcher::shortlist(const Site& site, const Pose& envelope) const {
    const Vec3 wanted = logSizeOf(envelope);
    const Hash family = familyOf(site.formation);
    Shortlist best;
    for (const Option& option : optionsFor(site)) {
        // Among prefabs that fit alike, each wins in proportion to its weight.
        const auto weight = static_cast<float>(scene_.prefabRulesOf(option.pick.prefab).weight);
        const Hash draw = hashOf(site.id + option.name);
        const float sameness =
            leastOf(unitFloat(draw), weight) +
            matchWeights.drawBetweenSides * leastOf(unitFloat(scramble(draw + option.pick.turn)),
                                                    4 / static_cast<float>(option.turns));
        const float favour = weight == 1 ? 0 : matchWeights.artistsWeight * std::log(weight);
        const bool isForeign = areForeign(family, families_[option.pick.prefab]);
        best.offer(
            fitCost(option, site, envelope, wanted) + rules_.variety * sameness - favour +
                (site.formation.id != 0 ? matchWeights.emptyBox * (1 - option.fullness) : 0) +
                (isForeign ? matchWeights.otherFamily : 0),
            option.pick);
    }
    return best;
}

std::optional<Pick> Matcher::pick(const Site& site) const {
    const Shortlist best = shortlist(site, envelopeOf(site, {}, rockSize_));
    return best.size > 0 ? std::optional(best.entries.front().second) : std::nullopt;
}

float Matcher::misfit(const Site& site) const {
    const Vec3 wanted = logSizeOf(envelopeOf(site, {}, rockSize_));
    std::optional<float> least;
    for (const Option& option : site.role == Site::Role::Mass ? masses_ : faces_) {
        const float stretch = (wanted.x() - option.logSize.x()) - (wanted.y() - option.logSize.y());
        const float beyond = stretch - std::clamp(stretch, -option.logStretch, option.logStretch);
        least = !least || std::abs(beyond) < std::abs(*least) ? beyond : *least;
    }
    return least.value_or(0);
}

void Matcher::addParts(std::vector<Site>& parts, const Site& site, float largest) const {
    const Vec3& size = site.box.size;
    largest = std::min(largest, std::max(longestFace_, 2 * shortestPart * rockSize_));
    int axis = size.x() >= size.y() ? 0 : 1;
    if (site.role == Site::Role::Mass || size[axis] <= largest) {
        const float beyond = size[axis] < 2 * shortestPart * rockSize_ ? 0 : misfit(site);
        axis = beyond > 0 ? 0 : 1;
        const bool fits = beyond <= buriedAllowance && beyond >= -overhangAllowance;
        if (fits || size[axis] < 2 * shortestPart * rockSize_) {
            parts.push_back(site);
            return;
        }
    }
    // Unequal parts, or a long ledge would be a row of twins.
    const float share = leastSplitShare + splitShareRange * unitFloat(hashOf(site.id));
    for (const int end : {-1, 1}) {
        Site part = site;
        part.id = hashOf(site.id, end);
        part.box.size[axis] *= end < 0 ? share : 1 - share;
        part.box.centre += site.box.axes.col(axis) *
                           (static_cast<float>(end) * (size[axis] - part.box.size[axis]) / 2);
        addParts(parts, part, largest);
    }
}

std::vector<Match> Matcher::matchAll(const std::vector<Site>& sites,
                                     const CancelFlag& cancel) const {
    const auto forEachSite = [&](const auto& visit) {
        parallelChunks(sites.size(), 256, cancel, [&](std::size_t begin, std::size_t end) {
            for (std::size_t site = begin; site < end; ++site) {
                visit(site);
            }
        });
    };
    std::vector<Vec3> centres(sites.size());
    std::vector<Pose> envelopes(sites.size());
    std::vector<Shortlist> lists(sites.size());
    std::vector<Pick> picks(sites.size());
    forEachSite([&](std::size_t site) {
        centres[site] = sites[site].box.centre;
        envelopes[site] = envelopeOf(sites[site], {}, rockSize_);
        lists[site] = shortlist(sites[site], envelopes[site]);
        picks[site] = lists[site].size > 0 ? lists[site].entries.front().second : Pick{-1, 0};
    });
    const auto reachOf = [&](std::size_t site) {
        return std::clamp(sites[site].formation.id != 0 ? sites[site].box.size.maxCoeff() : 0,
                          neighbourReach * rockSize_, farthestNeighbour * rockSize_);
    };
    const PointIndex index(centres, neighbourReach * rockSize_);
    // Each round defers to the last one's choices of the neighbours with higher ids. A fixed number
    // of rounds bounds how far one change can travel.
    for (int round = 0; round < neighbourRounds; ++round) {
        const std::vector<Pick> before = picks;
        forEachSite([&](std::size_t site) {
            Shortlist list = lists[site];
            const auto entries = std::span(list.entries).first(list.size);
            const float near = reachOf(site);
            index.forAround(centres[site], Vec3::Constant(near), [&](int other) {
                const float distance = (centres[other] - centres[site]).norm();
                if (sites[other].id > sites[site].id && distance < near) {
                    for (auto& [cost, pick] : entries) {
                        cost += rules_.variety * likeness(pick, before[other],
                                                          distance < neighbourReach * rockSize_);
                    }
                }
            });
            if (!entries.empty()) {
                picks[site] =
                    std::ranges::min_element(entries, {}, &std::pair<float, Pick>::first)->second;
            }
        });
    }
    std::vector<Match> matches;
    matches.reserve(sites.size());
    for (std::size_t site = 0; site < sites.size(); ++site) {
        if (lists[site].size > 0) {
            const OrientedPrefab& oriented = orientedPrefabOf(picks[site]);
            matches.push_back({sites[site], picks[site],
                               oriented.placement(oriented.startIn(envelopes[site]), sites[site])});
        }
    }
    return matches;
}

std::vector<Matcher> matchersOfZones(const Scene& scene, const MatchRules& rules) {
    std::vector<Matcher> matchers;
    matchers.reserve(scene.zoneCount());
    for (int zone = 0; zone < scene.zoneCount(); ++zone) {
        matchers.emplace_back(scene, rules, zone);
    }
    return matchers;
}

} // namespace scarp
