#pragma once

#include "core/base/cancel.h"
#include "core/geometry/point_index.h"
#include "core/placement/rock_volume.h"

#include <mutex>
#include <optional>
#include <span>

namespace scarp {

/// Finds placed rocks by the part of the map that they take up. Whatever asks which rocks are at a
/// place asks one of these.
class RockIndex {
public:
    /// `rockSize` is the usual one, in metres, and matters only to speed.
    RockIndex(const Library& library, std::span<const Placement> rocks, double rockSize);

    const RockVolume& volume(int rock) const { return volumes_[rock]; }

    /// Visits the index of each rock whose extent meets this one.
    template <class Visit>
    void forTouching(const Eigen::AlignedBox2f& extent, const Visit& visit) const {
        constexpr float roundingSlack = 1.01F;
        const Vec2 middle = extent.center();
        index_.forNear({middle.x(), 0, middle.y()},
                       Vec2(extent.sizes() / 2 + roundingSlack * widestReach_), [&](int rock) {
                           if (volumes_[rock].extent().intersects(extent)) {
                               visit(rock);
                           }
                       });
    }

    bool contains(const Vec3& point) const;

    /// For painting the map in parallel. Calls visit(volume, top, end) for each band of rows of
    /// samples
    /// and each rock within `slack` metres of it. No two threads have the same band.
    void forEachByRows(const Heightfield& terrain, float slack, const CancelFlag& cancel,
                       const std::function<void(const RockVolume&, int, int)>& visit) const;

    /// The rocks whose extents lie under the first `length` metres of a ray, and a few beside them;
    /// in rising order.
    std::vector<int> along(const Vec3& origin, const Vec3& direction, float length) const;

private:
    std::vector<RockVolume> volumes_;
    Vec2 widestReach_ = Vec2::Zero();
    Bounds bounds_;
    PointIndex index_;
};

/// Rocks whose index is made when it is first needed, on any thread, and then kept.
class IndexedRocks {
public:
    IndexedRocks(std::shared_ptr<const Library> library,
                 std::shared_ptr<const std::vector<Placement>> rocks, double rockSize)
        : library_(std::move(library)), rocks_(std::move(rocks)), rockSize_(rockSize) {}

    /// Empty if it was given null.
    std::span<const Placement> rocks() const {
        return rocks_ ? *rocks_ : std::span<const Placement>();
    }
    const RockIndex& index() const;

    /// Adds a hash of each rock to that of every tile that it reaches into.
    void addToTileHashes(Grid<Hash>& hashes, const Heightfield& terrain) const;

private:
    std::shared_ptr<const Library> library_;
    std::shared_ptr<const std::vector<Placement>> rocks_;
    double rockSize_;
    mutable std::once_flag isIndexed_;
    mutable std::optional<RockIndex> index_;
};

} // namespace scarp
