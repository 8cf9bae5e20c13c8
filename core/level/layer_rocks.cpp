#include "core/level/layer_rocks.h"

#include "core/base/append.h"
#include "core/base/parallel.h"
#include "core/model/edits/hand_edits.h"
#include "core/model/library/assembly.h"
#include "core/placement/edits/make_room.h"
#include "core/placement/rock_index.h"
#include "core/placement/rocks.h"

#include <unordered_set>

namespace scarp {
namespace {

/// Rock sizes. Nothing that lies deeper in locked ground has a say in the rocks outside it.
constexpr float lockBorderWidth = 6;
/// Rock sizes that a new rock may be centred inside locked ground, to close a gap at its border.
constexpr float deepestLockFiller = 1;

/// Hero rocks are all laid with the first layer.
std::vector<Placement> earlierHeroesOf(const Scene& scene) {
    std::vector<Placement> heroes;
    if (scene.earlierRocks) {
        std::ranges::copy_if(scene.earlierRocks->rocks(), std::back_inserter(heroes),
                             [](const Placement& rock) { return rock.role == RockRole::Hero; });
    }
    return heroes;
}

class LayerRockChooser {
public:
    LayerRockChooser(const Evaluation& evaluation, const LayerRockRules& rules)
        : scene_(evaluation.scene), rules_(rules) {}

    void addGenerated(const std::vector<Placement>& rocks, const CancelFlag& cancel) {
        free_.reserve(rocks.size());
        std::vector<Cell> cells(rocks.size());
        parallelChunks(rocks.size(), 256, cancel, [&](std::size_t begin, std::size_t end) {
            for (std::size_t index = begin; index < end; ++index) {
                cells[index] = cellOfRock(scene_, rocks[index]);
            }
        });
        for (std::size_t index = 0; index < rocks.size(); ++index) {
            cancel.throwIfCancelled();
            add(rocks[index], cells[index]);
        }
    }

    void addLocked() {
        std::unordered_set<Hash> seen;
        for (const LoadedLock& lock : rules_.locks) {
            for (const Placement& rock : *lock.rocks) {
                if (rules_.locks.size() > 1 && !seen.insert(rock.id).second) {
                    continue;
                }
                const bool isOwn =
                    rock.layer == scene_.layer ||
                    (rules_.isFirst && std::ranges::count(rules_.otherLayers, rock.layer) == 0);
                if (isOwn) {
                    settled_.push_back(rock);
                }
                if (isAtLockBorder(rock)) {
                    const bool needsRoom =
                        isOwn && !isStone(rock.role) && !unchanged_.contains(rock.id);
                    (needsRoom ? obstacles_.fixed : obstacles_.kept).push_back(rock);
                }
            }
        }
    }

    void giveWayToHeroes() { append(obstacles_.fixed, earlierHeroesOf(scene_)); }

    std::vector<Placement> takeRocks(const Results& results, const CancelFlag& cancel) {
        std::vector<Placement> rocks =
            free_.empty() ? free_ : makeRoom(scene_, results, std::move(free_), obstacles_, cancel);
        std::erase_if(rocks, [&](const Placement& rock) {
            return isEdited(rock) || findLockedRock(rules_.locks, rock.id) != nullptr ||
                   depthOf(rock) > deepestLockFiller;
        });
        append(rocks, std::move(settled_));
        rocks = sortedById(rocks, cancel);
        // A rock that closes a gap may have drawn the id of one that stays.
        for (auto twin = std::ranges::adjacent_find(rocks, {}, &Placement::id); twin != rocks.end();
             twin = std::ranges::adjacent_find(rocks, {}, &Placement::id)) {
            twin->id = hashOf(twin->id);
            rocks = sortedById(rocks, cancel);
        }
        return rocks;
    }

private:
    void add(const Placement& rock, Cell cell) {
        const std::vector<Placement> members =
            rules_.locks.empty() ? std::vector<Placement>() : membersOf(*scene_.library, rock);
        const Placement* locked =
            members.empty() ? nullptr : findLockedRock(rules_.locks, members.front().id);
        if (locked != nullptr && hashOfPose(*locked) == hashOfPose(members.front())) {
            for (const Placement& member : members) {
                unchanged_.insert(member.id);
            }
        } else if (locked == nullptr && isEdited(rock)) {
            settled_.push_back(rock);
            obstacles_.kept.push_back(rock);
        } else if (!rules_.borders.keeps(cell, isStone(rock.role)) ||
                   !survivesThinning(rock, cell)) {
            if (rules_.borders.isBesideLock(cell)) {
                obstacles_.vacated.push_back(rock);
            }
        } else if (locked == nullptr && depthOf(rock) == 0) {
            free_.push_back(rock);
        } else if (isAtLockBorder(rock)) {
            obstacles_.vacated.push_back(rock);
        }
    }

    bool survivesThinning(const Placement& rock, Cell cell) const {
        float share = rules_.thinning ? static_cast<float>(rules_.thinning->valueAt(
                                            *scene_.terrain, cell.column, cell.row)) /
                                            255
                                      : 1;
        share *= rules_.detail && isStone(rock.role) ? rules_.detail->shareOfStonesAt(cell) : 1;
        // Learned ground has had its say in the faces, but not in what lies along lines.
        const bool isOnItsGround =
            rock.role != RockRole::Edging || rules_.borders.own->isLearned(cell);
        return isOnItsGround && unitFloat(hashOf(rock.id, thinningSeed_)) < share;
    }

    bool isEdited(const Placement& rock) const {
        return scene_.edits && scene_.edits->find(rock.id) != nullptr;
    }

    /// In rock sizes.
    float depthOf(const Placement& rock) const {
        return rules_.locks.empty()
                   ? 0
                   : rules_.lockedGround->depthOf(scene_, rock) / scene_.rockSizeAt(rock.position);
    }
    bool isAtLockBorder(const Placement& rock) const { return depthOf(rock) < lockBorderWidth; }

    const Scene& scene_;
    const LayerRockRules& rules_;
    Hash thinningSeed_ = hashText("thinning");
    std::vector<Placement> free_; ///< Those that may have to give way.
    std::vector<Placement> settled_;
    std::unordered_set<Hash> unchanged_; ///< Locked rocks that the recipe still lays the same.
    Obstacles obstacles_;
};

} // namespace

Shared<Placement> rocksOfLayer(const Evaluation& evaluation, const LayerRockRules& rules,
                               const CancelFlag& cancel) {
    const Results results =
        evaluation.stages.empty() ? Results() : evaluation.stages.back()->output.results;
    if (rules.borders.keepsEveryRock() && !rules.thinning && !rules.detail && rules.locks.empty() &&
        results.has(products::rocks) && earlierHeroesOf(evaluation.scene).empty()) {
        return results.shared(products::rocks);
    }
    LayerRockChooser chooser(evaluation, rules);
    chooser.addGenerated(finalRocks(evaluation), cancel);
    chooser.addLocked();
    chooser.giveWayToHeroes();
    return share(chooser.takeRocks(results, cancel));
}

const Placement* findLockedRock(std::span<const LoadedLock> locks, Hash id) {
    for (const LoadedLock& lock : locks) {
        if (const Placement* rock = findRock(*lock.rocks, id)) {
            return rock;
        }
    }
    return nullptr;
}

} // namespace scarp
