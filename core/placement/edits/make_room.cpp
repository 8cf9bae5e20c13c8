#include "core/placement/edits/make_room.h"

#include "core/base/append.h"
#include "core/base/parallel.h"
#include "core/placement/matching/match.h"
#include "core/placement/rock_index.h"
#include "core/placement/seating/cell_class_map.h"
#include "core/placement/seating/patch_seater.h"
#include "core/placement/seating/seating.h"

#include <map>
#include <set>

namespace scarp {
namespace {

/// Of a rock's half size: how far round it the ground is looked at.
constexpr float surroundingsReach = 1.5F;

/// A generated rock goes if it hides more than this share of what must stay in view, or if a fixed
/// rock hides more than that share of it.
constexpr float mostHiding = 0.15F;
constexpr float mostHidden = 0.25F;

/// The part of a deleted rock's box that no neighbour reached into.
constexpr float heartShare = 0.7F;

/// Of a fixed rock's greatest height over the ground: lower down, others may close up against it.
constexpr float proudShare = 0.35F;

/// Points on the rock that stand out of the ground by over `share` of the most that any does.
std::vector<Sample> proudPoints(const RockVolume& volume, const Heightfield& terrain, float share) {
    std::vector<std::pair<float, Sample>> all;
    float proudest = 0;
    for (const RockShape::Probe& probe : volume.shape->probes()) {
        const Vec3 point = volume.worldOf(probe.point);
        const GroundPoint ground = terrain.groundAt(onMap(point));
        const float proud = (point.y() - ground.height) * normalOf(ground.gradient).y();
        proudest = std::max(proudest, proud);
        all.push_back({proud,
                       {point, (volume.toUnit.transpose() * probe.normal).normalized(),
                        static_cast<std::uint32_t>(hashOf(all.size())), SampleGoal::Clear}});
    }
    std::vector<Sample> points;
    for (const auto& [proud, sample] : all) {
        if (proud > share * proudest) {
            points.push_back(sample);
        }
    }
    return points;
}

/// 0 at the centre, and 1 at the middle of a side.
float shareOut(const OrientedBox& box, const Vec3& point) {
    return 2 * (box.axes.transpose() * (point - box.centre)).cwiseQuotient(box.size).norm();
}

bool isInHeart(const OrientedBox& box, const Vec3& point) {
    return shareOut(box, point) < heartShare;
}

Eigen::AlignedBox2f extentOfBox(const OrientedBox& box) {
    return {onMap(box.centre - box.reach()), onMap(box.centre + box.reach())};
}

/// The ground that lies under `share` out in a box, from the middle outwards.
std::vector<Sample> groundWithin(float share, const OrientedBox& box, const Heightfield& terrain) {
    constexpr int perSide = 24;
    const Eigen::AlignedBox2f extent = extentOfBox(box);
    std::vector<Sample> points;
    for (int index = 0; index < perSide * perSide; ++index) {
        const Vec2 along =
            (Eigen::Vector2i(index % perSide, index / perSide).cast<float>().array() + 0.5F) /
            perSide;
        const Vec2 place = extent.min() + along.cwiseProduct(extent.sizes());
        if (shareOut(box, terrain.onGround(place)) < share) {
            points.push_back({terrain.onGround(place), normalOf(terrain.groundAt(place).gradient),
                              0, SampleGoal::Clear});
        }
    }
    std::ranges::stable_sort(points, {},
                             [&](const Sample& at) { return shareOut(box, at.position); });
    return points;
}

/// The heart of a deeply buried rock holds no ground, so its box is drawn out to where it showed.
OrientedBox surfaced(OrientedBox box, const Heightfield& terrain) {
    constexpr float deepest = 0.3F;
    const std::vector<Sample> ground = groundWithin(surroundingsReach, box, terrain);
    if (const float out = ground.empty() ? 0 : shareOut(box, ground.front().position);
        out > deepest) {
        box.centre += (ground.front().position - box.centre) * (1 - deepest / out);
    }
    return box;
}

template <class Holds>
bool holdsForOver(float share, const std::vector<Sample>& points, const Holds& holds) {
    return static_cast<float>(std::ranges::count_if(points, holds)) >
           share * static_cast<float>(points.size());
}

class RoomMaker {
public:
    RoomMaker(const Scene& scene, const Results& results, const std::vector<Placement>& generated,
              const Obstacles& obstacles, const CancelFlag& cancel)
        : scene_(scene), terrain_(*scene.terrain), results_(results), obstacles_(obstacles),
          cancel_(cancel), rockSize_(static_cast<float>(scene.rockSize)),
          generated_(*scene.library, generated, rockSize_),
          fixed_(*scene.library, obstacles.fixed, rockSize_),
          kept_(*scene.library, obstacles.kept, rockSize_), goes_(generated.size(), false) {
        for (int rock = 0; rock < std::ssize(obstacles.fixed); ++rock) {
            const RockVolume& hero = fixed_.volume(rock);
            clear(hero.extent(), faces_.emplace_back(proudPoints(hero, terrain_, proudShare)));
            generated_.forTouching(hero.extent(), [&](int other) {
                goes_[other] =
                    goes_[other] ||
                    holdsForOver(mostHidden, proudPoints(generated_.volume(other), terrain_, 0),
                                 [&](const Sample& at) { return hero.contains(at.position); });
            });
        }
        for (const OrientedBox& deleted : obstacles.cleared) {
            const OrientedBox& box = cleared_.emplace_back(surfaced(deleted, terrain_));
            std::vector<Sample> heart = groundWithin(heartShare, box, terrain_);
            clear(extentOfBox(box), heart);
            heart.resize((heart.size() + 3) / 4);
            clear(extentOfBox(box), heart, 0);
            middles_.emplace_back(extentOfBox(box), std::move(heart));
        }
    }

    bool goes(std::size_t rock) const { return goes_[rock]; }

    std::vector<Placement> fillers() const {
        std::vector<RockVolume> gone;
        for (int rock = 0; rock < std::ssize(goes_); ++rock) {
            if (goes_[rock]) {
                gone.push_back(generated_.volume(rock));
            }
        }
        for (const Placement& rock : obstacles_.vacated) {
            gone.emplace_back(*scene_.library->at(rock.prefab), rock);
        }
        const Seating& seating = results_.at(products::seating);
        std::vector<Placement> all;
        for (const auto& [zone, cells] : steepCellsRound(gone)) {
            const Matcher matcher(scene_, results_.at(products::matchRules), zone);
            const SeatingContext context{scene_, seating.cellClasses.ofZone(zone),
                                         seating.rules[zone], matcher, cancel_};
            const Sampler sampler(scene_, context.cellClasses, context.rules, false,
                                  FormationIndex::over(results_, cells));
            PatchSeater seater(context, sampler,
                               samplesOf(cells, gone, sampler, context.rules.rockSize));
            seater.fillGaps(hashText("mending"));
            append(all, seater.placements());
        }
        std::erase_if(all, [&](const Placement& rock) { return hidesAMiddle(rock); });
        return all;
    }

private:
    void clear(const Eigen::AlignedBox2f& extent, const std::vector<Sample>& points,
               float mostShare = mostHiding) {
        cancel_.throwIfCancelled();
        generated_.forTouching(extent, [&](int rock) {
            goes_[rock] =
                goes_[rock] || holdsForOver(mostShare, points, [&](const Sample& at) {
                    return generated_.volume(rock).covers(at.position, at.normal, rockSize_);
                });
        });
    }

    bool hidesAMiddle(const Placement& rock) const {
        const RockVolume volume(*scene_.library->at(rock.prefab), rock);
        return std::ranges::any_of(middles_, [&](const auto& middle) {
            return middle.first.intersects(volume.extent()) &&
                   holdsForOver(0, middle.second, [&](const Sample& at) {
                       return volume.covers(at.position, at.normal, rockSize_);
                   });
        });
    }

    /// By zone, row after row.
    std::map<int, std::vector<Cell>> steepCellsRound(const std::vector<RockVolume>& rocks) const {
        std::set<std::pair<int, int>> places;
        for (const RockVolume& rock : rocks) {
            cancel_.throwIfCancelled();
            const Vec2 reach = surroundingsReach * onMap(rock.reach());
            for (const Cell cell :
                 cellsUnder({onMap(rock.centre) - reach, onMap(rock.centre) + reach}, terrain_)) {
                if (results_.at(products::seating)
                        .cellClasses.ofZone(scene_.zoneAt(cell))
                        .at(cell) == CellClass::Steep) {
                    places.emplace(cell.row, cell.column);
                }
            }
        }
        std::map<int, std::vector<Cell>> cells;
        for (const auto& [row, column] : places) {
            const Cell cell = Cell::at(column, row);
            cells[scene_.zoneAt(cell)].push_back(cell);
        }
        return cells;
    }

    /// Only ground that has lost its rock needs one.
    std::vector<Sample> samplesOf(const std::vector<Cell>& cells,
                                  const std::vector<RockVolume>& gone, const Sampler& sampler,
                                  float rockSize) const {
        const SampleSet ground(sampler.samplesOf(cells, cancel_), sampler.areaEach(), rockSize);
        std::vector<Sample> samples = ground.samples();
        const auto forSamplesIn = [&](const Eigen::AlignedBox2f& extent, const auto& visit) {
            cancel_.throwIfCancelled();
            ground.forNear({extent.center().x(), 0, extent.center().y()},
                           {extent.sizes().x() / 2, std::numeric_limits<float>::infinity(),
                            extent.sizes().y() / 2},
                           [&](int begin, int end) {
                               for (int index = begin; index < end; ++index) {
                                   visit(index, samples[index]);
                               }
                           });
        };
        std::vector<bool> isOpen(samples.size(), false);
        for (const RockVolume& rock : gone) {
            forSamplesIn(rock.extent(), [&](int index, const Sample& sample) {
                isOpen[index] =
                    isOpen[index] || rock.covers(sample.position, sample.normal, rockSize);
            });
        }
        for (std::size_t index = 0; index < samples.size(); ++index) {
            Sample& sample = samples[index];
            if (sample.goal == SampleGoal::Rock &&
                (!isOpen[index] || isCovered(sample, rockSize))) {
                sample.goal = SampleGoal::Met;
            }
        }
        for (const OrientedBox& box : cleared_) {
            forSamplesIn(extentOfBox(box), [&](int, Sample& sample) {
                sample.goal = isInHeart(box, sample.position) ? SampleGoal::Clear : sample.goal;
            });
        }
        for (const std::vector<Sample>& face : faces_) {
            append(samples, face);
        }
        return samples;
    }

    bool isCovered(const Sample& sample, float rockSize) const {
        bool covered = false;
        const RockIndex* earlier = scene_.earlierRocks ? &scene_.earlierRocks->index() : nullptr;
        for (const RockIndex* rocks : {&generated_, &fixed_, &kept_, earlier}) {
            if (rocks == nullptr) {
                continue;
            }
            rocks->forTouching(Eigen::AlignedBox2f(onMap(sample.position)), [&](int rock) {
                covered = covered ||
                          ((rocks != &generated_ || !goes_[rock]) &&
                           rocks->volume(rock).covers(sample.position, sample.normal, rockSize));
            });
        }
        return covered;
    }

    const Scene& scene_;
    const Heightfield& terrain_;
    const Results& results_;
    const Obstacles& obstacles_;
    const CancelFlag& cancel_;
    float rockSize_;
    RockIndex generated_;
    RockIndex fixed_;
    RockIndex kept_;
    std::vector<bool> goes_;
    std::vector<OrientedBox> cleared_;
    std::vector<std::vector<Sample>> faces_; ///< What must stay in view of each fixed rock.

    /// Per cleared box, its extent and the innermost of its ground, which nothing may touch.
    std::vector<std::pair<Eigen::AlignedBox2f, std::vector<Sample>>> middles_;
};

/// Takes those out of `rocks` that an obstacle may reach, or that may close up round those.
std::vector<Placement> takeRocksNear(const Obstacles& obstacles, std::vector<Placement>& rocks,
                                     const Scene& scene) {
    constexpr float reachInLengths =
        3; // A rock that goes, the ground round it, and a rock on that.
    const Heightfield& terrain = *scene.terrain;
    std::vector<float> lengths; // Per prefab, with the way to its pivot.
    for (const auto& prefab : *scene.library) {
        lengths.push_back(prefab->shape.box().size.norm() + prefab->shape.box().centre.norm());
    }
    const auto lengthOf = [&](const Placement& rock) {
        return lengths[rock.prefab] * rock.scale.cwiseAbs().maxCoeff();
    };
    float longest = 0;
    for (const Placement& rock : rocks) {
        longest = std::max(longest, lengthOf(rock));
    }
    std::vector<bool> isNear(terrain.tileHashes().values().size(), false);
    const auto markAround = [&](const Vec3& place, float length) {
        const float reach = reachInLengths * std::max(longest, length);
        std::vector<int> tiles;
        addTiles(tiles, terrain, {onMap(place).array() - reach, onMap(place).array() + reach});
        for (const int tile : tiles) {
            isNear[tile] = true;
        }
    };
    for (const auto* list : {&obstacles.fixed, &obstacles.vacated}) {
        for (const Placement& rock : *list) {
            markAround(rock.position, lengthOf(rock));
        }
    }
    for (const OrientedBox& box : obstacles.cleared) {
        markAround(box.centre, box.size.norm());
    }
    std::vector<Placement> near;
    std::erase_if(rocks, [&](const Placement& rock) {
        const Cell cell = terrain.cellAt(onMap(rock.position));
        const bool isTaken =
            isNear[cell.row / tileSide * terrain.tileHashes().columns() + cell.column / tileSide];
        if (isTaken) {
            near.push_back(rock);
        }
        return isTaken;
    });
    return near;
}

} // namespace

std::vector<Placement> makeRoom(const Scene& scene, const Results& results,
                                std::vector<Placement> generated, const Obstacles& obstacles,
                                const CancelFlag& cancel) {
    if (obstacles.fixed.empty() && obstacles.cleared.empty() && obstacles.vacated.empty()) {
        return generated;
    }
    const std::vector<Placement> near = takeRocksNear(obstacles, generated, scene);
    const RoomMaker maker(scene, results, near, obstacles, cancel);
    std::vector<Placement> rocks =
        results.has(products::seating) ? maker.fillers() : std::vector<Placement>();

    // The artist may have edited a filler from an earlier call, which has kept its id.
    std::set<Hash> taken;
    for (const auto* list : {&obstacles.fixed, &obstacles.kept}) {
        for (const Placement& rock : *list) {
            taken.insert(rock.id);
        }
    }
    for (Placement& filler : rocks) {
        while (taken.contains(filler.id)) {
            filler.id = hashOf(filler.id);
        }
    }
    for (std::size_t rock = 0; rock < near.size(); ++rock) {
        if (!maker.goes(rock)) {
            rocks.push_back(near[rock]);
        }
    }
    generated.insert(generated.begin(), rocks.begin(), rocks.end());
    return generated;
}

} // namespace scarp
