#pragma once

#include "core/geometry/point_index.h"
#include "core/geometry/region.h"
#include "core/pipeline/results.h"
#include "core/pipeline/scene.h"
#include "core/seating/body.h"

#include <vector>

namespace scarp {

/// A fixed point of the steep surface, which a rock may cover.
struct Sample {
    Vec3 position;
    Vec3 normal;
    float area;          ///< The square metres it stands for.
    int group;           ///< See Ground::groupOf.
    std::uint32_t token; ///< Random, from its place.
    bool wanted;         ///< False on the share of the face that is to stay bare.
};

enum class Turf : std::uint8_t { Gentle, Margin, Steep, Dropped, Forbidden };

/// The ground as seating sees it.
class Ground {
public:
    /// The group of all regions too small to be a cliff.
    static constexpr int specks = -1;

    /// `coverage` runs from 0 to 1; `margin` is in cells.
    Ground(const Scene& scene, const Results& results, float coverage, int margin,
           const CancelFlag& cancel);

    const Heightfield& terrain() const { return *scene_.terrain; }
    float rockSize() const { return static_cast<float>(scene_.rockSize); }
    const std::vector<Sample>& samples() const { return samples_; }
    const PointIndex& index() const { return index_; }

    int groupOf(int region) const { return groups_[region]; }

    /// A rock looks only at its own cliff and at specks, so no cliff's rocks depend on another's.
    static bool sees(int group, const Sample& sample) {
        return sample.group == group || sample.group == specks;
    }

    bool isWanted(const Vec3& point) const;
    Turf zoneAt(const Vec2& point) const;

private:
    void markZones(const Region& region, int margin);
    std::vector<Sample> samplesOf(const Region& region, int group) const;

    const Scene& scene_;
    float coverage_;
    std::vector<int> groups_;
    Grid<Turf> zones_;
    std::vector<Sample> samples_;
    PointIndex index_;
};

inline bool isOnMap(const Heightfield& terrain, const Vec2& point) {
    return point.minCoeff() >= 0 && (onMap(terrain.bounds().max()) - point).minCoeff() >= 0;
}

/// Whether any of the rock shows on excluded ground.
bool trespasses(const Body& body, const Scene& scene);

} // namespace scarp
