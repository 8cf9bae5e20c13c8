#include "core/seating/seating.h"

#include "core/base/parallel.h"
#include "core/geometry/noise.h"
#include "core/seating/gaps.h"
#include "core/seating/matcher.h"

#include <tuple>

namespace scarp {
namespace {

constexpr int nobody = -1;
constexpr float mostUnderground = 0.94F;
constexpr float coverLift = 0.015F;     ///< Rock sizes: how thick a rock must be to count as cover.
constexpr float leastOwnedShare = 0.1F; ///< Of a rock's face, for it to be worth its triangles.
constexpr float buttressWidth = 2.5F;   ///< Rock sizes.
constexpr float bareWorth = -0.6F;      ///< Of covering ground that is to stay bare.

struct Rock {
    Site site;
    Pick pick;
    int group;
    int generation; ///< Masses first, then faces, then each round of fillers.
    Pose intended;
    Pose pose = intended;
    bool sound = true;
    std::vector<int> covered = {}; ///< Samples.

    /// Of the rocks over a sample, the greatest by this owns it.
    auto rank() const { return std::tuple(-generation, site.box.size.head<2>().prod(), site.id); }
};

class Seater {
public:
    Seater(const Scene& scene, const Results& results, const SeatRules& rules,
           const CancelFlag& cancel)
        : scene_(scene), rules_(rules), matchRules_(results.matches->rules), cancel_(cancel),
          ground_(scene, results, rules.coverage, rules.margin, cancel) {}

    void seatMatches(const std::vector<Match>& matches) {
        for (const auto& [site, pick] : matches) {
            if (ground_.isWanted(site.box.centre)) {
                add(site, pick, ground_.groupOf(site.region),
                    site.role == Site::Role::Mass ? 0 : 1);
            }
        }
        fitFrom(0, 0.16F, rules_.refine ? 2 : 0, [&](int rock, int sample) {
            const OrientedBox& box = rocks_[rock].site.box;
            const Vec3 offset =
                box.axes.transpose() * (ground_.samples()[sample].position - box.centre);
            const Vec3 range = 0.55F * box.size + Vec3(0.05F, 0.05F, 0.3F) * ground_.rockSize();
            return (offset.cwiseAbs().array() <= range.array()).all() ? 1.0F : 0.1F;
        });
    }

    /// Each rock keeps what it owns and reaches for what is bare.
    void refit(float step) {
        fitFrom(0, step, 2, [&](int rock, int sample) { return worthTo(rock, sample); });
    }

    void prune() {
        std::vector<float> owned(rocks_.size(), 0);
        for (std::size_t sample = 0; sample < owners_.size(); ++sample) {
            const Sample& point = ground_.samples()[sample];
            if (owners_[sample] != nobody && rocks_[owners_[sample]].group == point.group &&
                point.wanted) {
                owned[owners_[sample]] += point.area;
            }
        }
        for (std::size_t index = 0; index < rocks_.size(); ++index) {
            Rock& rock = rocks_[index];
            rock.sound = owned[index] >= worthARock(rules_.leastGain, rock.group) &&
                         owned[index] >= leastOwnedShare * rock.pose.size.head<2>().prod();
        }
        settleOwners();
    }

    /// `radius` is in rock sizes.
    void fill(int round, float radius) {
        std::vector<int> bare;
        for (int sample = 0; sample < std::ssize(owners_); ++sample) {
            if (owners_[sample] == nobody && ground_.samples()[sample].wanted) {
                bare.push_back(sample);
            }
        }
        const std::size_t first = rocks_.size();
        const Matcher matcher(scene_, matchRules_);
        for (const Site& gap : findGaps(ground_, bare, radius * ground_.rockSize(),
                                        rules_.leastGain, hashOf(scene_.seed, round), cancel_)) {
            add(gap, matcher.pick(gap), gap.region, 2 + round);
        }
        fitFrom(first, 0.2F, 3, [&](int rock, int sample) { return worthTo(rock, sample); });
        prune();
    }

    std::vector<Placement> placements() const {
        std::vector<Placement> all;
        all.reserve(rocks_.size());
        for (const Rock& rock : rocks_) {
            all.push_back(figureOf(rock.pick).placement(rock.pose, rock.site.id));
        }
        return all;
    }

private:
    Figure figureOf(Pick pick) const { return {*scene_.library, pick, matchRules_.stretch}; }

    void add(const Site& site, Pick pick, int group, int generation) {
        rocks_.push_back(
            {site, pick, group, generation,
             figureOf(pick).startIn(envelopeOf(site, rules_.stance, ground_.rockSize()))});
    }

    /// Masses stand proud and fillers lie back in the joints, and the whole wall swells into
    /// buttresses. Rocks that all stand out alike look like a stone wall.
    FitRules fitRulesFor(const Rock& rock) const {
        const float swell =
            evenNoise(onMap(rock.site.box.centre) / (buttressWidth * ground_.rockSize()),
                      hashOf(scene_.seed, hashText("buttresses")));
        const Site::Role role = rock.site.role;
        const float prominence = role == Site::Role::Mass   ? 1
                                 : role == Site::Role::Face ? 0.6F
                                                            : 0.25F;
        FitRules fit = rules_.fit;
        fit.bulge *= (0.55F + 0.45F * prominence) * (0.8F + 0.3F * swell);
        fit.relief = std::min(fit.bulge * (0.06F + 0.4F * prominence * swell),
                              0.1F * rock.intended.size.head<2>().minCoeff());
        return fit;
    }

    float worthTo(int rock, int sample) const {
        return owners_[sample] == rock || owners_[sample] == nobody ? 1.0F : 0.04F;
    }

    template <class Worth>
    void fitFrom(std::size_t first, float step, int rounds, const Worth& worth) {
        parallelFor(rocks_.size() - first, cancel_, [&](std::size_t offset) {
            const int index = static_cast<int>(first + offset);
            Rock& rock = rocks_[index];
            const Figure figure = figureOf(rock.pick);
            const Fitter fitter(ground_, fitRulesFor(rock), figure, rock.pose, rock.intended,
                                rock.group, [&](int sample) {
                                    return ground_.samples()[sample].wanted ? worth(index, sample)
                                                                            : bareWorth;
                                });
            rock.pose = fitter.secured(fitter.improved(step, rounds));
            const Body body = figure.body(rock.pose);
            const float underground = undergroundShare(body, ground_.terrain());
            rock.sound = underground >= leastUnderground && underground <= mostUnderground &&
                         !trespasses(body, scene_);
            rock.covered = samplesUnder(body, rock.group);
        });
        settleOwners();
    }

    /// Specks beside a cliff need no rocks of their own where the cliff's already cover them.
    std::vector<int> samplesUnder(const Body& body, int group) const {
        const float lift = coverLift * ground_.rockSize();
        const float depth = std::min(rules_.fit.bulge, 0.3F * ground_.rockSize());
        std::vector<int> under;
        ground_.index().forNear(body.centre, onMap(body.reach()), [&](int index) {
            const Sample& sample = ground_.samples()[index];
            if ((sample.group == group || sample.group == Ground::specks) &&
                (body.contains(sample.position + lift * sample.normal) ||
                 body.contains(sample.position + depth / 3 * sample.normal))) {
                under.push_back(index);
            }
        });
        return under;
    }

    void settleOwners() {
        std::erase_if(rocks_, [](const Rock& rock) { return !rock.sound; });
        owners_.assign(ground_.samples().size(), nobody);
        const auto rankOf = [&](int rock) {
            return std::pair(rocks_[rock].group != Ground::specks, rocks_[rock].rank());
        };
        for (int rock = 0; rock < std::ssize(rocks_); ++rock) {
            for (const int sample : rocks_[rock].covered) {
                if (owners_[sample] == nobody || rankOf(owners_[sample]) < rankOf(rock)) {
                    owners_[sample] = rock;
                }
            }
        }
    }

    const Scene& scene_;
    SeatRules rules_;
    MatchRules matchRules_;
    const CancelFlag& cancel_;
    Ground ground_;
    std::vector<Rock> rocks_;
    std::vector<int> owners_; ///< Per sample.
};

} // namespace

std::vector<Placement> seatRocks(const Scene& scene, const Results& results, const SeatRules& rules,
                                 const CancelFlag& cancel) {
    Seater seater(scene, results, rules, cancel);
    seater.seatMatches(results.matches->matches);
    if (rules.refine) {
        seater.prune();
        seater.refit(0.12F);
        seater.prune();
    }
    if (rules.fill) {
        seater.fill(0, 0.7F);
        seater.fill(1, 0.45F);
        if (rules.refine) {
            seater.refit(0.08F);
        }
        seater.fill(2, 0.3F);
    }
    return seater.placements();
}

} // namespace scarp
