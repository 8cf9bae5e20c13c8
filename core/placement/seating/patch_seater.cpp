#include "core/placement/seating/patch_seater.h"

#include "core/base/inline_calls.h"
#include "core/base/parallel.h"
#include "core/geometry/noise.h"
#include "core/placement/rock_index.h"
#include "core/placement/seating/gaps.h"

#include <unordered_set>

namespace scarp {
namespace {

constexpr float leastOwnedShare = 0.08F;  ///< Of a rock's face, for it to be worth its triangles.
constexpr float mostClearCovered = 0.07F; ///< Rock sizes squared.

/// A lone speck shows more than a chink of that size between rocks.
constexpr float speckGainShare = 0.6F;

/// Among fewer rocks per rock size squared than this, even a chink is worth a filler.
constexpr float roomyCrowding = 0.78F;

constexpr float leastBackingArea = 1.5F; ///< Times its gap's. With less ground, a filler does.
constexpr float bulgeOfBacking = 0.92F;  ///< Of a filler's.

constexpr float vergeWidth = 0.8F;     ///< Rock sizes.
constexpr float gapWorthRefitting = 4; ///< Times the least gain.

// A rock's own site is its box, grown by these.
constexpr float siteReachInSizes = 0.55F;   ///< From its centre, so 0.5 is the box itself.
constexpr float siteReachAlongFace = 0.05F; ///< Rock sizes.
constexpr float siteReachOutOfFace = 0.3F;  ///< Rock sizes.

/// A share that runs from `least`, where what it follows is 0, to least + range at 1.
struct Share {
    float least;
    float range;
};

// How far rocks stand out: see fitRulesFor. The swell of the wall runs from 0 to 1.
constexpr float buttressWidth = 2.5F; ///< Rock sizes.
constexpr std::array prominenceOfGeneration{1.0F, 0.6F, 0.25F};
constexpr Share bulgeByProminence{0.55F, 0.45F};
constexpr Share bulgeBySwell{0.8F, 0.3F};
constexpr Share protrusionOfBulge{0.06F, 0.4F}; ///< By prominence and swell together.
constexpr float mostProtrusion = 0.1F;          ///< Of the smaller side of the rock's face.

// In a formation, small rocks lie back between the large ones.
constexpr float usualSide = 1.9F; ///< Rock sizes.
constexpr float bulgeOfSmallest = 0.6F;
constexpr float bulgeOfLargest = 1.05F;

constexpr Share bulgeByHardness{0.55F, 0.7F};

/// A rock belongs to the bed that lies this far from the middle of its site to the top.
constexpr float bedLevel = 0.3F;

constexpr float riseForCover = 0.25F; ///< Rock sizes: all that a rock needs to cover the lip.

constexpr std::size_t rocksPerTask = 32;

} // namespace

PatchSeater::PatchSeater(const SeatingContext& context, const Sampler& sampler,
                         const std::vector<Sample>& samples)
    : context_(context), rules_(context.rules), sampler_(sampler),
      leastGain_(rules_.leastGain * (sampler.forSpecks() ? speckGainShare : 1)),
      buttressSeed_(hashOf(context.scene.seed, hashText("buttresses"))),
      ground_(samples, sampler.areaEach(), rules_.rockSize), ownership_(ground_) {}

void PatchSeater::seat(std::span<const Match> matches) {
    for (const SeatingPass& pass : rules_.passes) {
        run(pass, matches, 0);
    }
}

void PatchSeater::fillGaps(Hash salt) {
    for (const SeatingPass& pass : passesRoundEdits(rules_.passes)) {
        run(pass, {}, salt);
    }
}

void PatchSeater::run(const SeatingPass& pass, std::span<const Match> matches, Hash salt) {
    switch (pass.kind) {
    case PassKind::SeatMasses:
        seatRole(matches, Site::Role::Mass, pass.search);
        break;
    case PassKind::SeatFaces:
        seatRole(matches, Site::Role::Face, pass.search);
        break;
    case PassKind::Prune:
        prune(pass.strictness);
        break;
    case PassKind::Refit:
        fitFrom(0, Aim::OwnedAndBare, pass.search);
        break;
    case PassKind::RefitNearGaps:
        fitFrom(0, Aim::NearbyGaps, pass.search);
        break;
    case PassKind::Thin:
        thin(pass.strictness);
        break;
    case PassKind::Fill:
    case PassKind::Back:
        fill(pass, ownership_.bareSamples(), salt);
        break;
    case PassKind::FillVerges:
        if (const std::vector<int> bare = bareSamplesOfVerges(); !bare.empty()) {
            fill(pass, bare, salt);
        }
        break;
    }
}

std::vector<Placement> PatchSeater::placements() const {
    std::vector<Placement> all;
    all.reserve(rocks_.size());
    for (const SeatedRock& rock : rocks_) {
        all.push_back(context_.matcher.orientedPrefabOf(rock.pick).placement(rock.pose, rock.site));
    }
    return all;
}

void PatchSeater::seatRole(std::span<const Match> matches, Site::Role role, FitSearch search) {
    const std::size_t first = rocks_.size();
    for (const Match& match : matches) {
        if (match.site.role == role) {
            const Vec3& centre = match.site.box.centre;
            addTiles(tilesRead_, *context_.scene.terrain, Eigen::AlignedBox2f(onMap(centre)));
            if (sampler_.goalAt(match.site) != SampleGoal::Bare) {
                add(match.site, match.pick, role == Site::Role::Mass ? 0 : 1);
            }
        }
    }
    fitFrom(first, Aim::OwnSite, search);
}

void PatchSeater::prune(float strictness) {
    bool removes = false;
    for (int index = 0; index < std::ssize(rocks_); ++index) {
        SeatedRock& rock = rocks_[index];
        const float leastShare = rock.site.role == Site::Role::Backing ? 0 : leastOwnedShare;
        rock.isKept =
            ownership_.areaOwnedBy(index) >=
            std::max(strictness * leastGain_, leastShare * rock.pose.size.head<2>().prod());
        removes = removes || !rock.isKept;
    }
    if (removes) {
        settle();
    }
}

void PatchSeater::thin(float strictness) {
    const std::vector<int> spares = spareRocks(ground_, rocks_, strictness * leastGain_);
    for (const int rock : spares) {
        rocks_[rock].isKept = false;
    }
    if (!spares.empty()) {
        settle();
    }
}

void PatchSeater::fill(const SeatingPass& pass, const std::vector<int>& bare, Hash salt) {
    // Away from verges, a gap under the least gain counts only where there is room.
    const auto isWorthARock = [&](const Gap& gap) {
        return rules_.onlyShells || pass.kind == PassKind::FillVerges || gap.area >= leastGain_ ||
               (!sampler_.forSpecks() && ownership_.crowding(gap.site.box.centre) < roomyCrowding);
    };
    const std::size_t first = rocks_.size();
    ++fillRounds_;
    std::unordered_set<Hash> ids;
    for (const SeatedRock& rock : rocks_) {
        ids.insert(rock.site.id);
    }
    for (const Gap& gap :
         findGaps(ground_, bare, pass.radius * rules_.rockSize, pass.strictness * leastGain_,
                  hashOf(context_.scene.seed, salt), context_.cancel)) {
        if (!isWorthARock(gap)) {
            continue;
        }
        Site site = pass.kind == PassKind::Back ? backingOf(gap.site) : gap.site;
        while (!ids.insert(site.id).second) {
            site.id = hashOf(site.id);
        }
        site.formation = sampler_.formations().near(*context_.scene.terrain, gap.site.box.centre,
                                                    rules_.rockSize);
        if (const auto pick = context_.matcher.pick(site)) {
            add(site, *pick, 1 + fillRounds_);
        }
    }
    fitFrom(first, Aim::OwnedAndBare, pass.search);
    prune(pass.strictness);
}

/// The ground round a gap, as far as a box like those of the rocks beside it reaches.
Site PatchSeater::backingOf(const Site& gap) const {
    const auto samplesWithin = [&](const Vec2& size) {
        return ground_.samplesIn(gap.box.centre, gap.box.axes,
                                 Vec3(size.x(), size.y(), size.minCoeff()) / 2);
    };
    Vec2 sum = gap.box.size.head<2>();
    float count = 1;
    for (const int sample : samplesWithin(sum.array() + rules_.rockSize)) {
        if (const int owner = ownership_.ownerOf(sample); owner != Ownership::nobody) {
            sum += rocks_[owner].site.box.size.head<2>();
            ++count;
        }
    }
    Moments behind;
    for (const int index : samplesWithin((sum / count).cwiseMax(gap.box.size.head<2>()))) {
        const Sample& sample = ground_.samples()[index];
        if (sample.goal == SampleGoal::Rock && sample.normal.dot(gap.box.axes.col(2)) > 0) {
            behind.addPoint(sample.position, sample.normal, ground_.areaEach());
        }
    }
    if (behind.area() < leastBackingArea * gap.box.size.head<2>().prod()) {
        return gap;
    }
    return {gap.id, behind.faceBox(), Site::Role::Backing};
}

std::vector<int> PatchSeater::bareSamplesOfVerges() {
    const Heightfield& terrain = *context_.scene.terrain;
    const float reach = vergeWidth * rules_.rockSize;
    std::vector<int> bare = mayHaveBareVerges_ ? ownership_.bareSamples() : std::vector<int>();
    std::erase_if(bare, [&](int sample) {
        const Vec2 place = onMap(ground_.samples()[sample].position);
        addTiles(tilesRead_, terrain, {place.array() - reach, place.array() + reach});
        return !context_.cellClasses.forbidsNear(terrain, place, reach);
    });
    mayHaveBareVerges_ = !bare.empty();
    return bare;
}

void PatchSeater::add(const Site& site, Pick pick, int generation) {
    const OrientedPrefab& oriented = context_.matcher.orientedPrefabOf(pick);
    PoseRules poseRules = rules_.poseRules;
    if (oriented.isShell()) { // Only lying flush can it hide its rim.
        poseRules.lean = 1;
    }
    Pose start = oriented.startIn(envelopeOf(site, poseRules, rules_.rockSize));
    start.centre.y() += liftAtLip(site);
    rocks_.push_back({site, pick, generation, start});
}

/// A rock that keeps to its site would leave a high rise unused, so some start above theirs.
float PatchSeater::liftAtLip(const Site& site) const {
    const float spare = rules_.fit.rise - riseForCover * rules_.rockSize;
    if (spare <= 0 || site.formation.id == 0 || site.role != Site::Role::Face) {
        return 0;
    }
    const Vec2 behindTop = onMap(site.box.pointAt({0, 0.5F, 0})) -
                           onMap(site.box.axes.col(2)).normalized() * (rules_.rockSize / 2);
    const bool isAtLip =
        context_.cellClasses.at(context_.scene.terrain->cellAt(behindTop)) != CellClass::Steep;
    return isAtLip ? spare * unitFloat(hashOf(site.id, buttressSeed_)) : 0;
}

void PatchSeater::fitFrom(std::size_t first, Aim aim, FitSearch search) {
    if (first == rocks_.size()) {
        return;
    }
    std::vector<Eigen::AlignedBox2f> read(rocks_.size() - first);
    parallelChunks(read.size(), rocksPerTask, context_.cancel,
                   [&](std::size_t begin, std::size_t end) {
                       for (std::size_t offset = begin; offset < end; ++offset) {
                           read[offset] = fit(static_cast<int>(first + offset), aim, search);
                       }
                   });
    for (const Eigen::AlignedBox2f& extent : read) {
        if (!extent.isEmpty()) {
            addTiles(tilesRead_, *context_.scene.terrain, extent);
        }
    }
    // New rocks are of a later generation than all the others.
    const auto added = std::span(rocks_).subspan(first);
    if (!std::ranges::is_sorted(added, std::greater(), &SeatedRock::rank)) {
        std::ranges::sort(added, std::greater(), &SeatedRock::rank);
    }
    settle();
}

SCARP_INLINE_CALLS std::vector<WeightedSample>
PatchSeater::weightsOf(int rock, const std::vector<int>& near, Aim aim) const {
    const OrientedBox& box = rocks_[rock].site.box;
    const Vec3 range =
        siteReachInSizes * box.size +
        Vec3(siteReachAlongFace, siteReachAlongFace, siteReachOutOfFace) * rules_.rockSize;
    const Mat3 toSite = range.cwiseInverse().asDiagonal() * box.axes.transpose();
    std::vector<WeightedSample> weights(near.size());
    for (std::size_t at = 0; at < near.size(); ++at) {
        const Sample& sample = ground_.samples()[near[at]];
        const int owner = ownership_.ownerOf(near[at]);
        const bool isTaken = owner != Ownership::nobody && owner != rock;
        const bool isBeyond = aim == Aim::OwnSite &&
                              (toSite * (sample.position - box.centre)).cwiseAbs().maxCoeff() > 1;
        constexpr std::array worths{sampleWorths.wanted, sampleWorths.beyondSite,
                                    sampleWorths.taken, sampleWorths.taken};
        weights[at] = {near[at], std::min(worthOf(sample.goal),
                                          worths[(isTaken ? 2 : 0) + (isBeyond ? 1 : 0)])};
    }
    return weights;
}

/// Returns the part of the map that it looked at.
Eigen::AlignedBox2f PatchSeater::fit(int index, Aim aim, FitSearch search) {
    SeatedRock& rock = rocks_[index];
    const std::vector<int> near = Fitter::samplesWithinReach(ground_, rock.pose);
    const auto areaOf = [&](auto count) { return static_cast<float>(count) * ground_.areaEach(); };
    const auto goalOf = [&](int sample) { return ground_.samples()[sample].goal; };
    const auto isBare = [&](int sample) {
        return ownership_.ownerOf(sample) == Ownership::nobody &&
               goalOf(sample) == SampleGoal::Rock;
    };
    if (aim == Aim::NearbyGaps &&
        areaOf(std::ranges::count_if(near, isBare)) < gapWorthRefitting * leastGain_) {
        return {};
    }
    const std::vector<WeightedSample> weights = weightsOf(index, near, aim);
    if (rules_.refine && rock.site.role == Site::Role::Face &&
        areaOf(std::ranges::count(weights, sampleWorths.wanted, &WeightedSample::worth)) <
            leastGain_) {
        rock.isKept = false;
        return {};
    }
    const OrientedPrefab& oriented = context_.matcher.orientedPrefabOf(rock.pick);
    Fitter fitter(*context_.scene.terrain, context_.cellClasses, fitRulesFor(rock), oriented,
                  rock.pose, rock.intended, ground_, weights);
    // One rock may serve several specks.
    search.keepsToSite = search.keepsToSite && !sampler_.forSpecks();
    fitter.improve(search);
    rock.isKept = fitter.secure();
    rock.pose = fitter.pose();
    if (const auto& earlier = context_.scene.earlierRocks) {
        rock.isKept = rock.isKept && !earlier->index().contains(rock.pose.centre);
    }

    rock.covered = ground_.coveredBy(oriented.volume(rock.pose), near);
    const auto clear = std::ranges::count(rock.covered, SampleGoal::Clear, goalOf);
    std::erase_if(rock.covered, [&](int sample) { return goalOf(sample) != SampleGoal::Rock; });
    rock.isKept =
        rock.isKept && areaOf(clear) <= mostClearCovered * rules_.rockSize * rules_.rockSize;
    return fitter.extentRead();
}

/// Masses stand proud and fillers lie back in the joints, and the whole wall swells into
/// buttresses. Rocks that all stand out alike look like a stone wall.
FitRules PatchSeater::fitRulesFor(const SeatedRock& rock) const {
    const float swell =
        evenNoise(onMap(rock.site.box.centre) / (buttressWidth * rules_.rockSize), buttressSeed_);
    const float prominence = prominenceOfGeneration[std::min(rock.generation, 2)];
    FitRules fit = rules_.fit;
    fit.bulge *= (bulgeByProminence.least + bulgeByProminence.range * prominence) *
                 (bulgeBySwell.least + bulgeBySwell.range * swell);
    fit.bulge *= rock.site.role == Site::Role::Backing ? bulgeOfBacking : 1;
    if (rock.site.formation.id != 0) {
        const float side = std::sqrt(rock.site.box.size.head<2>().prod()) / rules_.rockSize;
        fit.bulge *= std::clamp(side / usualSide, bulgeOfSmallest, bulgeOfLargest);
    }
    fit.protrusion = std::min(
        fit.bulge * (protrusionOfBulge.least + protrusionOfBulge.range * prominence * swell),
        mostProtrusion * rock.intended.size.head<2>().minCoeff());
    const Beds& beds = rock.site.formation.beds;
    if (beds.thickness > 0 && rock.site.role == Site::Role::Face) {
        const OrientedBox& box = rock.site.box;
        const int bed = beds.indexAt(box.pointAt({0, bedLevel, 0}).y());
        fit.bedTop = beds.topOf(bed);
        fit.bulge *= bulgeByHardness.least + bulgeByHardness.range * beds.hardnessOf(bed);
    }
    return fit;
}

void PatchSeater::settle() {
    std::erase_if(rocks_, [](const SeatedRock& rock) { return !rock.isKept; });
    ownership_.update(rocks_);
}

} // namespace scarp
