#include "core/sites/piece_growth.h"

#include "core/base/inline_calls.h"

#include <utility>

namespace scarp {
namespace {

/// Per round of picking seeds, their size in sides of the target. A few large pieces come first,
/// and smaller ones fill the room between them.
constexpr std::array seedSizes{0.85F, 0.67F, 0.59F, 0.59F};

/// Depth counts this much more than width and height, so that pieces end at ridges and gullies.
constexpr float foldPrice = 1.5F;

constexpr float farthestPart = 1.3F; ///< In sizes of its seed.

constexpr int noSeed = -1;

struct Seed {
    int part;
    float size; ///< In sides of the target.
    OrientedBox face;
};

class PieceGrower {
public:
    PieceGrower(const Region& region, const Partition& parts, const Heightfield& terrain,
                const TargetOfPart& targetOf, const CancelFlag& cancel)
        : cancel_(cancel), contacts_(contactsOf(region, parts, cancel)),
          moments_(pieceMoments(region, parts, terrain, cancel)), lastSearch_(moments_.size(), 0) {
        for (int part = 0; part < parts.size(); ++part) {
            const OrientedBox face = moments_[part].faceBox();
            centres_.push_back(face.centre);
            sizes_.emplace_back(face.size.head<2>());
            targets_.push_back(targetOf(part, centres_.back()));
            ids_.push_back(parts.pieces[part].id);
        }
        anchors_ = centres_;
        for (int cell = 0; cell < region.size(); ++cell) {
            const int part = parts.pieceOfCell[cell];
            if (region.placeOf(cell) == ids_[part]) {
                anchors_[part] = terrain.centre(region.cells[cell]);
            }
        }
        std::vector<Contact> inGroups = contacts_;
        std::erase_if(inGroups, [&](const Contact& contact) {
            return targets_[contact.first].group != targets_[contact.second].group;
        });
        touching_ = {inGroups, parts.size()};
    }

    const std::vector<Contact>& contacts() const { return contacts_; }

    /// Per part, the part that is its seed, or noSeed.
    SCARP_INLINE_CALLS std::vector<int> seedOfEach() {
        std::vector<Seed> seeds = pickSeeds();
        const std::vector<int> owners = nearestSeeds(seeds);
        std::vector<Moments> grown(moments_.size());
        for (std::size_t part = 0; part < owners.size(); ++part) {
            if (owners[part] != noSeed) {
                grown[owners[part]] += moments_[part];
            }
        }
        // Once more from the middles of those pieces, which makes them compact.
        for (Seed& seed : seeds) {
            seed.face = grown[seed.part].faceBox();
        }
        return nearestSeeds(seeds);
    }

private:
    /// Calls visit(part, distance squared) outwards from a seed, over touching parts within
    /// `reach`, until it returns false. Both are in the seed's sizes. False if it was stopped.
    template <class Visit>
    bool search(const Seed& seed, const std::vector<Vec3>& places, float reach,
                const Visit& visit) {
        cancel_.throwIfCancelled();
        const PieceTarget& target = targets_[seed.part];
        const Vec3 weights = Vec3(1 / target.proportion, target.proportion, foldPrice) /
                             (target.area * seed.size * seed.size);
        const Vec2 wanted =
            (target.area * Vec2(target.proportion, 1 / target.proportion)).cwiseSqrt();
        open_.assign(1, seed.part);
        lastSearch_[seed.part] = ++searches_;
        for (std::size_t next = 0; next < open_.size(); ++next) {
            for (const int part : touching_.of(open_[next])) {
                if (std::exchange(lastSearch_[part], searches_) == searches_) {
                    continue;
                }
                Vec3 offset =
                    (seed.face.axes.transpose() * (places[part] - seed.face.centre)).cwiseAbs();
                // On a sheer wall one cell is taller than the target, which can then ask only for a
                // width.
                offset.y() =
                    std::max(0.0F, offset.y() - std::max(0.0F, sizes_[part].y() - wanted.y()));
                const float distance = offset.cwiseAbs2().dot(weights);
                if (distance <= reach * reach && (sizes_[part].array() < wanted.array()).any()) {
                    if (!visit(part, distance)) {
                        return false;
                    }
                    open_.push_back(part);
                }
            }
        }
        return true;
    }

    /// One part alone faces too unsteadily.
    OrientedBox faceRound(int part) const {
        Eigen::Vector3d normals = moments_[part].summedNormals();
        for (const int other : touching_.of(part)) {
            normals += moments_[other].summedNormals();
        }
        return {anchors_[part], faceAxesOf(normals).cast<float>()};
    }

    /// In each round, a free part is a seed if its id is less than those of the free parts that it
    /// would take. That is the least id of all their cells, however the parts divide them.
    std::vector<Seed> pickSeeds() {
        std::vector<Seed> seeds;
        std::vector<bool> isFree(moments_.size(), true);
        for (const float size : seedSizes) {
            const std::size_t first = seeds.size();
            for (int part = 0; part < std::ssize(moments_); ++part) {
                if (!isFree[part]) {
                    continue;
                }
                const Seed seed{part, size, faceRound(part)};
                if (search(seed, anchors_, 1, [&](int other, float /*distance*/) {
                        return !isFree[other] || ids_[other] > ids_[part];
                    })) {
                    seeds.push_back(seed);
                }
            }
            for (const Seed& seed : std::span(seeds).subspan(first)) {
                isFree[seed.part] = false;
                search(seed, anchors_, 1, [&](int other, float /*distance*/) {
                    isFree[other] = false;
                    return true;
                });
            }
        }
        return seeds;
    }

    std::vector<int> nearestSeeds(const std::vector<Seed>& seeds) {
        std::vector<int> owners(moments_.size(), noSeed);
        std::vector<float> least(moments_.size(), std::numeric_limits<float>::infinity());
        for (const Seed& seed : seeds) {
            owners[seed.part] = seed.part;
            least[seed.part] = 0;
            search(seed, centres_, farthestPart, [&](int part, float distance) {
                if (distance < least[part]) {
                    least[part] = distance;
                    owners[part] = seed.part;
                }
                return true;
            });
        }
        return owners;
    }

    const CancelFlag& cancel_;
    std::vector<Contact> contacts_;
    std::vector<Moments> moments_;
    TouchingPieces touching_{{}, 0}; ///< Within a group.
    std::vector<Vec3> centres_;
    std::vector<Vec2> sizes_; ///< Width and height.
    std::vector<PieceTarget> targets_;
    std::vector<Vec3>
        anchors_; ///< Of the cells that name the parts. They stay when a border moves.
    std::vector<Hash> ids_;
    std::vector<int> open_;
    std::vector<std::size_t> lastSearch_; ///< Per part, the last that met it.
    std::size_t searches_ = 0;
};

/// A seed's parts may lie apart. Those away from it are pieces of their own.
Partition piecesOfSeeds(const Region& region, const Partition& parts, const std::vector<int>& seeds,
                        const CancelFlag& cancel) {
    Partition pieces = partitionWhere(
        region,
        [&](int cell, int other) {
            const int seed = seeds[parts.pieceOfCell[cell]];
            return seed == noSeed ? parts.together(cell, other)
                                  : seed == seeds[parts.pieceOfCell[other]];
        },
        cancel);
    int named = 0;
    for (int cell = 0; cell < region.size(); ++cell) {
        const int part = parts.pieceOfCell[cell];
        const int piece = pieces.pieceOfCell[cell];
        if (piece == named || seeds[part] == part) {
            pieces.pieces[piece] = parts.pieces[part];
            named = std::max(named, piece + 1);
        }
    }
    return pieces;
}

/// How the pieces grow from the parts whose ids they have.
JoinRounds ringsOf(const Partition& parts, const Partition& pieces, std::vector<Contact> contacts) {
    std::vector<int> pieceOfPart(parts.pieces.size());
    for (std::size_t cell = 0; cell < parts.pieceOfCell.size(); ++cell) {
        pieceOfPart[parts.pieceOfCell[cell]] = pieces.pieceOfCell[cell];
    }
    std::erase_if(contacts, [&](const Contact& contact) {
        return pieceOfPart[contact.first] != pieceOfPart[contact.second];
    });
    const TouchingPieces touching(contacts, parts.size());
    std::vector<bool> isReached(parts.pieces.size(), false);
    std::vector<Join> ring;
    for (int part = 0; part < parts.size(); ++part) {
        if (parts.pieces[part].id == pieces.pieces[pieceOfPart[part]].id) {
            ring.push_back({part, part});
            isReached[part] = true;
        }
    }
    for (JoinRounds rings;; rings.push_back(ring)) {
        for (const Join& inner : std::exchange(ring, {})) {
            for (const int part : touching.of(inner.joined)) {
                if (!isReached[part]) {
                    isReached[part] = true;
                    ring.push_back({inner.keeper, part});
                }
            }
        }
        if (ring.empty()) {
            return rings;
        }
    }
}

} // namespace

Partition growPieces(const Region& region, const Partition& parts, const Heightfield& terrain,
                     const TargetOfPart& targetOf, float scrapArea, const CancelFlag& cancel,
                     JoinRounds* record) {
    if (parts.size() < 2) {
        return {parts.pieceOfCell, parts.pieces};
    }
    PieceGrower grower(region, parts, terrain, targetOf, cancel);
    Partition pieces = joinScraps(region, piecesOfSeeds(region, parts, grower.seedOfEach(), cancel),
                                  terrain, scrapArea, cancel);
    JoinRounds rings = ringsOf(parts, pieces, grower.contacts());
    pieces.joinRounds = static_cast<int>(rings.size());
    if (record != nullptr) {
        *record = std::move(rings);
    }
    return pieces;
}

} // namespace scarp
