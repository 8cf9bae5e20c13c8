#include "core/placement/edits/reseating.h"

#include "core/model/edits/hand_edits.h"
#include "core/placement/edits/hand_seating.h"
#include "core/placement/edits/resolved_edit.h"
#include "core/placement/matching/matcher.h"
#include "core/placement/seating/fitter.h"
#include "core/placement/seating/seating.h"

namespace scarp {
namespace {

constexpr float stretchWithoutMatching = 1.5F; ///< For a recipe with no match stage.
constexpr FitSearch reseatingFit{.firstStep = 0.16F, .rounds = 3};

/// The first candidate that closes this share of the hole is taken, and else the best of so many.
constexpr float goodEnoughCover = 0.9F;
constexpr std::size_t mostCandidates = 6;

/// How much worse than the best a prefab's misfit may be for it to be drawn.
constexpr float misfitTolerance = 0.6F;

constexpr float sameSideAngle = 0.1F; ///< Radians.

/// The rock's box, with its axes named as those of the face that it stands on.
Pose poseOnFace(const Scene& scene, const Placement& rock) {
    const OrientedBox own = boxOf(*scene.library, rock).oriented();
    const Vec3 normal = groundNormal(*scene.terrain, onMap(own.centre), own.size.maxCoeff() / 2);
    const Vec3 upness = own.axes.row(1);
    const Vec3 outness = own.axes.transpose() * Vec3(normal.x(), 0, normal.z());
    int up = 0;
    upness.cwiseAbs().maxCoeff(&up);
    int out = 0;
    (outness.cwiseAbs() - 2 * Vec3::Unit(up)).maxCoeff(&out);
    const Vec3 upwards = own.axes.col(up) * std::copysign(1.0F, upness[up]);
    const Vec3 outwards = own.axes.col(out) * std::copysign(1.0F, outness[out]);
    Pose box{own.centre, {own.size[3 - up - out], own.size[up], own.size[out]}};
    box.axes << upwards.cross(outwards), upwards, outwards;
    return box;
}

/// The logarithms of the ratios of its sides to the pose's, summed. Depth hardly shows.
float misfitOf(const OrientedPrefab& oriented, const Pose& pose) {
    constexpr float depthWeight = 0.3F;
    const Eigen::Array3f ratios =
        oriented.startIn(pose).size.cwiseQuotient(pose.size).array().log().abs();
    return ratios.x() + ratios.y() + depthWeight * ratios.z();
}

std::span<const Placement> rocksIn(const Results& results) {
    return results.has(products::rocks) ? results.at(products::rocks)
                                        : std::span<const Placement>();
}

} // namespace

struct Reseater::Hole {
    int zone;
    SampleSet ground;
    std::vector<WeightedSample> weights = {};
    std::vector<int> opened = {}; ///< The samples that only the old rock covers.
};

struct Reseater::Seated {
    Placement rock;
    float cover; ///< The share of the hole that it closes; below 0 if it could not be seated.
};

Reseater::Reseater(const Scene& scene, const Results& generated)
    : scene_(scene), generated_(generated), rocks_(rocksIn(generated)),
      index_(*scene.library, rocks_, scene.rockSize) {}

std::vector<OrientedPrefab> Reseater::sidesOf(int prefab, const Pose& pose) const {
    const MatchRules* rules = generated_.find(products::matchRules);
    std::vector<OrientedPrefab> sides;
    for (int turn = 0; turn < 4; ++turn) {
        OrientedPrefab oriented(scene_, prefab, turn,
                                rules != nullptr ? *rules
                                                 : MatchRules{.stretch = stretchWithoutMatching});
        oriented.fixLength(pose.size.maxCoeff());
        if (oriented.mayFaceOut()) {
            sides.push_back(oriented);
        }
    }
    return sides;
}

/// None for a hero rock, which stays where the artist put it, and for one that is not in a cliff.
std::optional<Reseater::Hole> Reseater::holeOf(const Placement& rock, const Pose& pose) const {
    const Seating* seating = generated_.find(products::seating);
    const HandEdit* edit = scene_.edits ? scene_.edits->find(rock.id) : nullptr;
    if (seating == nullptr || (edit != nullptr && edit->kind() == HandEdit::Kind::Hero)) {
        return std::nullopt;
    }
    const Heightfield& terrain = *scene_.terrain;
    const int zone = scene_.zoneAt(terrain.cellAt(onMap(pose.centre)));
    const SeatRules& rules = seating->rules[zone];
    const CellClasses classes = seating->cellClasses.ofZone(zone);
    const Vec2 reach = Vec2::Constant(pose.size.norm());
    const Eigen::AlignedBox2f extent(onMap(pose.centre) - reach, onMap(pose.centre) + reach);
    std::vector<Cell> cells = cellsUnder(extent, terrain);
    std::erase_if(cells, [&](Cell cell) { return classes.at(cell) != CellClass::Steep; });
    const Sampler sampler(scene_, classes, rules, true, FormationIndex::over(generated_, cells));
    Hole hole{zone,
              {sampler.samplesOf(cells, CancelFlag::never()), sampler.areaEach(), rules.rockSize}};

    const std::vector<int> near = Fitter::samplesWithinReach(hole.ground, pose);
    std::vector<bool> isTaken(hole.ground.samples().size(), false);
    index_.forTouching(extent, [&](int other) {
        if (rocks_[other].id != rock.id) {
            for (const int sample : hole.ground.coveredBy(index_.volume(other), near)) {
                isTaken[sample] = true;
            }
        }
    });
    for (const int sample : near) {
        hole.weights.push_back(
            {sample, std::min(worthOf(hole.ground.samples()[sample].goal),
                              isTaken[sample] ? sampleWorths.taken : sampleWorths.wanted)});
    }
    hole.opened = hole.ground.coveredBy(RockVolume(*(*scene_.library)[rock.prefab], rock), near);
    std::erase_if(hole.opened, [&](int sample) { return isTaken[sample]; });
    return hole.opened.empty() ? std::nullopt : std::optional(std::move(hole));
}

Reseater::Seated Reseater::seated(const OrientedPrefab& oriented, const Placement& rock,
                                  const Pose& pose, const std::optional<Hole>& hole) const {
    const Pose start = oriented.startIn(pose);
    if (hole) {
        const Seating& seating = generated_.at(products::seating);
        FitRules rules = seating.rules[hole->zone].fit;
        rules.protrusion = coverLifts.back() * hole->ground.rockSize();
        Fitter fitter(*scene_.terrain, seating.cellClasses.ofZone(hole->zone), rules, oriented,
                      start, start, hole->ground, hole->weights);
        fitter.improve(reseatingFit);
        if (fitter.secure()) {
            const std::size_t closed =
                hole->ground.coveredBy(oriented.volume(fitter.pose()), hole->opened).size();
            return {oriented.placement(fitter.pose(), rock.id),
                    static_cast<float>(closed) / static_cast<float>(hole->opened.size())};
        }
    }
    const Placement centred = oriented.placement({pose.centre, start.size, start.axes}, rock.id);
    return {sunkLike(scene_, centred, rock), hole ? -1.0F : 1.0F};
}

/// `candidates` are in the order of preference.
Placement Reseater::bestOf(const std::vector<OrientedPrefab>& candidates, const Placement& rock,
                           const Pose& pose) const {
    const std::optional<Hole> hole = holeOf(rock, pose);
    std::optional<Seated> best;
    for (const OrientedPrefab& candidate :
         std::span(candidates).first(std::min(candidates.size(), mostCandidates))) {
        if (const Seated tried = seated(candidate, rock, pose, hole);
            !best || tried.cover > best->cover) {
            best = tried;
        }
        if (best->cover >= goodEnoughCover) {
            break;
        }
    }
    return best ? best->rock : rock;
}

Placement Reseater::withPrefab(const Placement& rock, int prefab) const {
    if (prefab == rock.prefab) {
        return rock;
    }
    const Pose pose = poseOnFace(scene_, rock);
    std::vector<OrientedPrefab> sides = sidesOf(prefab, pose);
    std::ranges::stable_sort(sides, {},
                             [&](const OrientedPrefab& side) { return misfitOf(side, pose); });
    return bestOf(sides, rock, pose);
}

Placement Reseater::rerolled(const Placement& rock, Hash draw) const {
    struct Candidate {
        OrientedPrefab side;
        double weight;
        float misfit;
        double rank = 0;
    };
    const Library& library = *scene_.library;
    const Pose pose = poseOnFace(scene_, rock);
    const int zone = scene_.zoneAt(scene_.terrain->cellAt(onMap(pose.centre)));
    std::vector<Candidate> all;
    for (int prefab = 0; prefab < std::ssize(library); ++prefab) {
        const PrefabRules& rules = scene_.prefabRulesOf(prefab);
        const bool suits = isOnOffer(scene_, prefab, zone) &&
                           (rules.roles.face || rules.roles.mass) &&
                           (!library[prefab]->isAssembly() || library[rock.prefab]->isAssembly());
        if (!suits && (prefab != rock.prefab || rules.weight <= 0)) {
            continue;
        }
        const std::vector<OrientedPrefab> sides = sidesOf(prefab, pose);
        for (const OrientedPrefab& side : sides) {
            if (prefab != rock.prefab ||
                side.placement(pose, 0).rotation.angularDistance(rock.rotation) > sameSideAngle) {
                all.push_back(
                    {side, rules.weight / static_cast<double>(sides.size()), misfitOf(side, pose)});
            }
        }
    }
    if (all.empty()) {
        return rock;
    }
    const float leastMisfit = std::ranges::min(all, {}, &Candidate::misfit).misfit;
    std::erase_if(
        all, [&](const Candidate& each) { return each.misfit >= leastMisfit + misfitTolerance; });
    // Sorting by these gives a shuffle in which each comes first in proportion to its weight.
    Random random(hashOf(rock.id, draw));
    for (Candidate& each : all) {
        each.rank = -std::log1p(-random.uniform()) /
                    (each.weight * (1 - (each.misfit - leastMisfit) / misfitTolerance));
    }
    std::ranges::stable_sort(all, {}, &Candidate::rank);
    std::vector<OrientedPrefab> order;
    std::ranges::transform(all, std::back_inserter(order), &Candidate::side);
    return bestOf(order, rock, pose);
}

} // namespace scarp
