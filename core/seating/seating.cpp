#include "core/seating/seating.h"

#include "core/base/parallel.h"
#include "core/geometry/noise.h"
#include "core/seating/gaps.h"
#include "core/seating/matcher.h"
#include "core/seating/ownership.h"

namespace scarp {
namespace {

constexpr float mostUnderground = 0.94F;
constexpr float coverLift = 0.015F;   ///< Rock sizes: how thick a rock must be to count as cover.
constexpr float buttressWidth = 2.5F; ///< Rock sizes.
constexpr float leastOwnedShare = 0.08F; ///< Of a rock's face, for it to be worth its triangles.

/// What covering a sample is worth to a rock, where its own ground and bare ground are worth 1.
constexpr float beyondSiteWorth = 0.1F;
constexpr float takenWorth = 0.02F;
constexpr float speckWorth = 0.7F;
constexpr float unwantedWorth = -0.6F;

/// Among fewer rocks per rock size squared than this, even a chink is worth a filler.
constexpr float roomyCrowding = 0.78F;
constexpr float chinkStrictness = 0.25F;

/// Each pass takes a `strictness`: how many times the least gain a rock must add.
class Seater {
public:
    Seater(const Scene& scene, const Results& results, const SeatRules& rules,
           const CancelFlag& cancel)
        : scene_(scene), rules_(rules), matching_(*results.matches),
          matcher_(scene, matching_.rules), cancel_(cancel),
          ground_(scene, results, rules.coverage, rules.margin, cancel), ownership_(ground_, {}) {}

    /// Fits each rock of one role to its own site, less what earlier rocks have taken.
    void seatMatches(Site::Role role) {
        const std::size_t first = rocks_.size();
        for (const auto& [site, pick] : matching_.matches) {
            if (site.role == role && ground_.isWanted(site.box.centre)) {
                add(site, pick, ground_.groupOf(site.region), role == Site::Role::Mass ? 0 : 1);
            }
        }
        fitFrom(first, 0.16F, rules_.refine ? 2 : 0, [&](int rock, int index) {
            const Sample& sample = ground_.samples()[index];
            const OrientedBox& box = rocks_[rock].site.box;
            const Vec3 offset = box.axes.transpose() * (sample.position - box.centre);
            const Vec3 range = 0.55F * box.size + Vec3(0.05F, 0.05F, 0.3F) * ground_.rockSize();
            if (sample.group == rocks_[rock].group &&
                ownership_.ownerOf(index) != Ownership::nobody) {
                return takenWorth;
            }
            return (offset.cwiseAbs().array() <= range.array()).all() ? 1.0F : beyondSiteWorth;
        });
    }

    /// Each rock keeps what it owns and reaches for what is bare.
    void refit(float step) { fitToOwnership(0, step, 2); }

    /// Removes the rocks that greater ones cover for.
    void prune(float strictness) {
        for (int index = 0; index < std::ssize(rocks_); ++index) {
            SeatedRock& rock = rocks_[index];
            rock.sound = ownership_.areaOwnedBy(index) >=
                         std::max(worthARock(strictness * rules_.leastGain, rock.group),
                                  leastOwnedShare * rock.pose.size.head<2>().prod());
        }
        settle();
    }

    /// Removes the rocks that any others cover for.
    void thin(float strictness) {
        for (const int rock : spareRocks(ground_, rocks_, strictness * rules_.leastGain)) {
            rocks_[rock].sound = false;
        }
        settle();
    }

    /// `radius` is in rock sizes. Only where there is room does a gap under the least gain count.
    void fill(float radius, float strictness) {
        const std::size_t first = rocks_.size();
        ++fillRounds_;
        for (const auto& [site, group, area] :
             findGaps(ground_, ownership_.bareSamples(ground_), radius * ground_.rockSize(),
                      hashOf(scene_.seed, fillRounds_), cancel_)) {
            const float gain = area / worthARock(rules_.leastGain, group);
            if (gain >= strictness && (gain >= 1 || (group != Ground::specks &&
                                                     ownership_.crowding(ground_, site.box.centre,
                                                                         group) < roomyCrowding))) {
                add(site, matcher_.pick(site), group, 1 + fillRounds_);
            }
        }
        fitToOwnership(first, 0.25F, 3);
        prune(strictness);
    }

    std::vector<Placement> placements() const {
        std::vector<Placement> all;
        all.reserve(rocks_.size());
        for (const SeatedRock& rock : rocks_) {
            all.push_back(figureOf(rock.pick).placement(rock.pose, rock.site.id));
        }
        return all;
    }

private:
    Figure figureOf(Pick pick) const { return {*scene_.library, pick, matching_.rules.stretch}; }

    void add(const Site& site, Pick pick, int group, int generation) {
        const Pose envelope = envelopeOf(site, rules_.stance, ground_.rockSize());
        rocks_.push_back({site, pick, group, generation, figureOf(pick).startIn(envelope)});
    }

    /// Masses stand proud and fillers lie back in the joints, and the whole wall swells into
    /// buttresses. Rocks that all stand out alike look like a stone wall.
    FitRules fitRulesFor(const SeatedRock& rock) const {
        const float swell =
            evenNoise(onMap(rock.site.box.centre) / (buttressWidth * ground_.rockSize()),
                      hashOf(scene_.seed, hashText("buttresses")));
        const float prominence = std::array{1.0F, 0.6F, 0.25F}[std::min(rock.generation, 2)];
        FitRules fit = rules_.fit;
        fit.bulge *= (0.55F + 0.45F * prominence) * (0.8F + 0.3F * swell);
        fit.relief = std::min(fit.bulge * (0.06F + 0.4F * prominence * swell),
                              0.1F * rock.intended.size.head<2>().minCoeff());
        return fit;
    }

    void fitToOwnership(std::size_t first, float step, int rounds) {
        fitFrom(first, step, rounds, [&](int rock, int sample) {
            // A speck's owner may be another cliff's rock, and so must not matter.
            if (ground_.samples()[sample].group != rocks_[rock].group) {
                return speckWorth;
            }
            const int owner = ownership_.ownerOf(sample);
            return owner == rock || owner == Ownership::nobody ? 1.0F : takenWorth;
        });
    }

    template <class Worth>
    void fitFrom(std::size_t first, float step, int rounds, const Worth& worth) {
        parallelFor(rocks_.size() - first, cancel_, [&](std::size_t offset) {
            const int index = static_cast<int>(first + offset);
            SeatedRock& rock = rocks_[index];
            const Figure figure = figureOf(rock.pick);
            const auto worthOf = [&](int sample) {
                return ground_.samples()[sample].wanted ? worth(index, sample) : unwantedWorth;
            };
            const Fitter fitter(ground_, fitRulesFor(rock), figure, rock.pose, rock.intended,
                                rock.group, worthOf);
            if (rules_.refine && rock.site.role == Site::Role::Face &&
                fitter.prize() < worthARock(rules_.leastGain, rock.group)) {
                rock.sound = false;
                return;
            }
            rock.pose = fitter.secured(fitter.improved(step, rounds));
            const Body body = figure.body(rock.pose);
            const float underground = undergroundShare(body, ground_.terrain());
            rock.sound = underground >= leastUnderground && underground <= mostUnderground &&
                         !trespasses(body, scene_);
            rock.covered = samplesUnder(body, rock.group);
        });
        settle();
    }

    std::vector<int> samplesUnder(const Body& body, int group) const {
        const float lift = coverLift * ground_.rockSize();
        std::vector<int> under;
        ground_.index().forNear(body.centre, onMap(body.reach()), [&](int index) {
            const Sample& sample = ground_.samples()[index];
            // The second point counts an overhang close above the ground as cover too.
            if (Ground::sees(group, sample) &&
                (body.contains(sample.position + lift * sample.normal) ||
                 body.contains(sample.position + 6 * lift * sample.normal))) {
                under.push_back(index);
            }
        });
        return under;
    }

    void settle() {
        std::erase_if(rocks_, [](const SeatedRock& rock) { return !rock.sound; });
        ownership_ = Ownership(ground_, rocks_);
    }

    const Scene& scene_;
    SeatRules rules_;
    const Matching& matching_;
    Matcher matcher_;
    const CancelFlag& cancel_;
    Ground ground_;
    std::vector<SeatedRock> rocks_;
    Ownership ownership_;
    int fillRounds_ = 0;
};

} // namespace

std::vector<Placement> seatRocks(const Scene& scene, const Results& results, const SeatRules& rules,
                                 const CancelFlag& cancel) {
    Seater seater(scene, results, rules, cancel);
    seater.seatMatches(Site::Role::Mass);
    seater.seatMatches(Site::Role::Face);
    if (rules.refine) {
        // Filling gaps, the largest first, takes fewer rocks than keeping every small one.
        const float strictness = rules.fill ? 4 : 1;
        seater.prune(strictness);
        seater.refit(0.14F);
        seater.prune(strictness);
        seater.thin(strictness / 2);
    }
    if (rules.fill) {
        seater.fill(0.8F, 3);
        seater.fill(0.6F, 2);
        if (rules.refine) {
            seater.refit(0.12F);
            seater.thin(1);
        }
        seater.fill(0.5F, 1);
        seater.fill(0.33F, chinkStrictness);
    }
    return seater.placements();
}

} // namespace scarp
