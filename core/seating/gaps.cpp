#include "core/seating/gaps.h"

#include "core/base/parallel.h"

namespace scarp {

std::vector<Gap> findGaps(const Ground& ground, const std::vector<int>& bare, float radius,
                          Hash seed, const CancelFlag& cancel) {
    const auto sampleAt = [&](std::size_t at) -> const Sample& {
        return ground.samples()[bare[at]];
    };
    std::vector<Vec3> positions;
    positions.reserve(bare.size());
    for (std::size_t at = 0; at < bare.size(); ++at) {
        positions.push_back(sampleAt(at).position);
    }
    const PointIndex index(positions, radius);
    const auto forAround = [&](std::size_t at, float reach, const auto& visit) {
        index.forNear(positions[at], reach, [&](int other) {
            const float away = (positions[other] - positions[at]).squaredNorm() / (reach * reach);
            if (away < 1 && sampleAt(other).group == sampleAt(at).group &&
                sampleAt(other).normal.dot(sampleAt(at).normal) > 0) {
                visit(other, 1 - away);
            }
        });
    };
    const auto bareness = parallelMap(bare.size(), cancel, [&](std::size_t at) {
        float sum = 0;
        forAround(at, radius, [&](int, float nearness) { sum += nearness; });
        return std::pair(sum, sampleAt(at).token);
    });
    return parallelConcat(bare.size(), cancel, [&](std::size_t at) {
        bool barest = true;
        forAround(at, 1.5F * radius,
                  [&](int other, float) { barest = barest && bareness[other] <= bareness[at]; });
        std::vector<Gap> found;
        if (!barest) {
            return found;
        }
        const Sample& centre = sampleAt(at);
        Moments patch;
        forAround(at, radius, [&](int other, float) {
            patch.addPoint(positions[other], sampleAt(other).normal, sampleAt(other).area);
        });
        OrientedBox box = patch.faceBox();
        box.size.head<2>().array() += std::sqrt(centre.area);
        const Cell cell = ground.terrain().cellAt(onMap(centre.position));
        const Site site{hashOf(cell.place(), centre.token, seed), box, 0, Site::Role::Filler};
        found.push_back({site, centre.group, patch.area()});
        return found;
    });
}

} // namespace scarp
