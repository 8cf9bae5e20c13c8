#include "core/placement/seating/patch_seater.h"

#include "core/base/inline_calls.h"
#include "core/base/parallel.h"
#include "core/geometry/noise.h"
#include "core/placement/seating/gaps.h"

namespace scarp {
namespace {

constexpr float buttressWidth = 2.5F;     ///< Rock sizes.
constexpr float leastOwnedShare = 0.08F;  ///< Of a rock's face, for it to be worth its triangles.
constexpr float mostClearCovered = 0.07F; ///< Rock sizes squared.

/// A lone speck shows more than a chink of that size between rocks.
constexpr float speckGainShare = 0.6F;

/// What covering a sample is worth to a rock, where its own ground and bare ground are worth 1.
constexpr float beyondSiteWorth = 0.1F;
constexpr float takenWorth = 0.02F;
constexpr std::array<float, 4> worthOfGoal{1, takenWorth, -0.6F, -3};

/// Among fewer rocks per rock size squared than this, even a chink is worth a filler.
constexpr float roomyCrowding = 0.78F;
constexpr float chinkStrictness = 0.25F;

constexpr float vergeWidth = 0.8F; ///< Rock sizes.

} // namespace

PatchSeater::PatchSeater(const SeatingContext& context, const Sampler& sampler,
                         const std::vector<Sample>& samples)
    : context_(context), rules_(context.rules), sampler_(sampler),
      leastGain_(rules_.leastGain * (sampler.forSpecks() ? speckGainShare : 1)),
      buttressSeed_(hashOf(context.scene.seed, hashText("buttresses"))),
      ground_(samples, sampler.areaEach(), rules_.rockSize), ownership_(ground_) {}

void PatchSeater::seat(std::span<const Match> matches) {
    seatRole(matches, Site::Role::Mass);
    seatRole(matches, Site::Role::Face);
    if (rules_.refine) {
        // Filling gaps, the largest first, takes fewer rocks than keeping every small one.
        const float strictness = rules_.fill ? 4 : 1;
        prune(strictness);
        fitFrom(0, Aim::OwnedAndBare, 0.14F, 2);
        prune(strictness);
        thin(strictness / 2);
    }
}

void PatchSeater::fillGaps(Hash salt) {
    if (!rules_.fill) {
        return;
    }
    fill(0.8F, 3, salt);
    fill(0.6F, 2, salt);
    if (rules_.refine) {
        fitFrom(0, Aim::NearbyGaps, 0.12F, 2);
        thin(1);
    }
    fill(0.5F, 1, salt);
    fill(0.33F, chinkStrictness, salt);
    for (const float radius : {0.4F, 0.3F, 0.25F, 0.2F, 0.2F}) {
        fillVerges(radius, salt);
    }
}

std::vector<Placement> PatchSeater::placements() const {
    std::vector<Placement> all;
    all.reserve(rocks_.size());
    for (const SeatedRock& rock : rocks_) {
        all.push_back(
            context_.matcher.orientedPrefabOf(rock.pick).placement(rock.pose, rock.site.id));
    }
    return all;
}

/// Fits each rock of one role to its own site, less what earlier rocks have taken.
void PatchSeater::seatRole(std::span<const Match> matches, Site::Role role) {
    const std::size_t first = rocks_.size();
    for (const Match& match : matches) {
        if (match.site.role == role) {
            const Vec3& centre = match.site.box.centre;
            addTiles(tilesRead_, *context_.scene.terrain, Eigen::AlignedBox2f(onMap(centre)));
            if (sampler_.goalAt(centre) != SampleGoal::Bare) {
                add(match.site, match.pick, role == Site::Role::Mass ? 0 : 1);
            }
        }
    }
    fitFrom(first, Aim::OwnSite, 0.16F, rules_.refine ? 2 : 0);
}

/// Removes the rocks that greater ones cover for.
void PatchSeater::prune(float strictness) {
    bool removes = false;
    for (int index = 0; index < std::ssize(rocks_); ++index) {
        SeatedRock& rock = rocks_[index];
        rock.sound =
            ownership_.areaOwnedBy(index) >=
            std::max(strictness * leastGain_, leastOwnedShare * rock.pose.size.head<2>().prod());
        removes = removes || !rock.sound;
    }
    if (removes) {
        settle();
    }
}

/// Removes the rocks that any others cover for.
void PatchSeater::thin(float strictness) {
    const std::vector<int> spares = spareRocks(ground_, rocks_, strictness * leastGain_);
    for (const int rock : spares) {
        rocks_[rock].sound = false;
    }
    if (!spares.empty()) {
        settle();
    }
}

/// `radius` is in rock sizes. Only where there is room does a gap under the least gain count.
void PatchSeater::fill(float radius, float strictness, Hash salt) {
    const std::size_t first = rocks_.size();
    ++fillRounds_;
    for (const auto& [site, area] : findGaps(
             ground_, ownership_.bareSamples(), radius * rules_.rockSize, strictness * leastGain_,
             hashOf(context_.scene.seed, fillRounds_, salt), context_.cancel)) {
        if (area >= leastGain_ ||
            (!sampler_.forSpecks() && ownership_.crowding(site.box.centre) < roomyCrowding)) {
            if (const std::optional<Pick> pick = context_.matcher.pick(site)) {
                add(site, *pick, 1 + fillRounds_);
            }
        }
    }
    fitFrom(first, Aim::OwnedAndBare, 0.25F, 2);
    prune(strictness);
}

/// Rocks draw back from forbidden ground, and leave a ragged bare verge that smaller ones close.
void PatchSeater::fillVerges(float radius, Hash salt) {
    const Heightfield& terrain = *context_.scene.terrain;
    const float reach = vergeWidth * rules_.rockSize;
    std::vector<int> bare = ownership_.bareSamples();
    std::erase_if(bare, [&](int sample) {
        const Vec2 place = onMap(ground_.samples()[sample].position);
        addTiles(tilesRead_, terrain, {place.array() - reach, place.array() + reach});
        return !context_.cellClasses.forbidsNear(terrain, place, reach);
    });
    if (bare.empty()) {
        return;
    }
    const std::size_t first = rocks_.size();
    ++fillRounds_;
    for (const Gap& gap :
         findGaps(ground_, bare, radius * rules_.rockSize, chinkStrictness * leastGain_,
                  hashOf(context_.scene.seed, fillRounds_, salt), context_.cancel)) {
        if (const std::optional<Pick> pick = context_.matcher.pick(gap.site)) {
            add(gap.site, *pick, 1 + fillRounds_);
        }
    }
    fitFrom(first, Aim::OwnedAndBare, 0.25F, 3);
    prune(chinkStrictness);
}

void PatchSeater::add(const Site& site, Pick pick, int generation) {
    const Pose envelope = envelopeOf(site, rules_.poseRules, rules_.rockSize);
    rocks_.push_back(
        {site, pick, generation, context_.matcher.orientedPrefabOf(pick).startIn(envelope)});
}

void PatchSeater::fitFrom(std::size_t first, Aim aim, float step, int rounds) {
    if (first == rocks_.size()) {
        return;
    }
    std::vector<Eigen::AlignedBox2f> read(rocks_.size() - first);
    parallelChunks(read.size(), 32, context_.cancel, [&](std::size_t begin, std::size_t end) {
        for (std::size_t offset = begin; offset < end; ++offset) {
            read[offset] = fit(static_cast<int>(first + offset), aim, step, rounds);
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
    const Vec3 range = 0.55F * box.size + Vec3(0.05F, 0.05F, 0.3F) * rules_.rockSize;
    const Mat3 toSite = range.cwiseInverse().asDiagonal() * box.axes.transpose();
    std::vector<WeightedSample> weights(near.size());
    for (std::size_t at = 0; at < near.size(); ++at) {
        const Sample& sample = ground_.samples()[near[at]];
        const int owner = ownership_.ownerOf(near[at]);
        const bool isTaken = owner != Ownership::nobody && owner != rock;
        const bool isBeyond = aim == Aim::OwnSite &&
                              (toSite * (sample.position - box.centre)).cwiseAbs().maxCoeff() > 1;
        constexpr std::array worths{1.0F, beyondSiteWorth, takenWorth, takenWorth};
        weights[at] = {near[at], std::min(worthOfGoal[static_cast<std::size_t>(sample.goal)],
                                          worths[(isTaken ? 2 : 0) + (isBeyond ? 1 : 0)])};
    }
    return weights;
}

/// Returns the part of the map that it looked at.
Eigen::AlignedBox2f PatchSeater::fit(int index, Aim aim, float step, int rounds) {
    SeatedRock& rock = rocks_[index];
    const std::vector<int> near = Fitter::samplesWithinReach(ground_, rock.pose);
    const auto areaOf = [&](auto count) { return static_cast<float>(count) * ground_.areaEach(); };
    const auto goalOf = [&](int sample) { return ground_.samples()[sample].goal; };
    const auto isBare = [&](int sample) {
        return ownership_.ownerOf(sample) == Ownership::nobody &&
               goalOf(sample) == SampleGoal::Rock;
    };
    if (aim == Aim::NearbyGaps && areaOf(std::ranges::count_if(near, isBare)) < 4 * leastGain_) {
        return {};
    }
    const std::vector<WeightedSample> weights = weightsOf(index, near, aim);
    if (rules_.refine && rock.site.role == Site::Role::Face &&
        areaOf(std::ranges::count(weights, 1.0F, &WeightedSample::worth)) < leastGain_) {
        rock.sound = false;
        return {};
    }
    const OrientedPrefab& oriented = context_.matcher.orientedPrefabOf(rock.pick);
    Fitter fitter(*context_.scene.terrain, context_.cellClasses, fitRulesFor(rock), oriented,
                  rock.pose, rock.intended, ground_, weights);
    fitter.improve(step, rounds);
    rock.sound = fitter.secure();
    rock.pose = fitter.pose();

    rock.covered = ground_.coveredBy(oriented.volume(rock.pose), near);
    const auto clear = std::ranges::count(rock.covered, SampleGoal::Clear, goalOf);
    std::erase_if(rock.covered, [&](int sample) { return goalOf(sample) != SampleGoal::Rock; });
    rock.sound =
        rock.sound && areaOf(clear) <= mostClearCovered * rules_.rockSize * rules_.rockSize;
    return fitter.extentRead();
}

/// Masses stand proud and fillers lie back in the joints, and the whole wall swells into
/// buttresses. Rocks that all stand out alike look like a stone wall.
FitRules PatchSeater::fitRulesFor(const SeatedRock& rock) const {
    const float swell =
        evenNoise(onMap(rock.site.box.centre) / (buttressWidth * rules_.rockSize), buttressSeed_);
    const float prominence = std::array{1.0F, 0.6F, 0.25F}[std::min(rock.generation, 2)];
    FitRules fit = rules_.fit;
    fit.bulge *= (0.55F + 0.45F * prominence) * (0.8F + 0.3F * swell);
    fit.protrusion = std::min(fit.bulge * (0.06F + 0.4F * prominence * swell),
                              0.1F * rock.intended.size.head<2>().minCoeff());
    return fit;
}

void PatchSeater::settle() {
    std::erase_if(rocks_, [](const SeatedRock& rock) { return !rock.sound; });
    ownership_.update(rocks_);
}

} // namespace scarp
