#include "core/placement/seating/gaps.h"

#include "core/base/parallel.h"

namespace scarp {
namespace {

constexpr float gapSpacing = 1.5F;  ///< Radii: no two gaps of one pass are nearer.
constexpr int likelyNeighbours = 4; ///< Samples each way, in their order.

} // namespace

std::vector<Gap> findGaps(const SampleSet& ground, const std::vector<int>& bare, float radius,
                          float leastArea, Hash seed, const CancelFlag& cancel) {
    const SampleSet open = ground.subset(bare);
    const std::vector<Sample>& samples = open.samples();
    const auto nearness = [&](const Sample& centre, int other, float reach) {
        const float away = (samples[other].position - centre.position).squaredNorm();
        return samples[other].normal.dot(centre.normal) > 0
                   ? std::max(0.0F, 1 - away * (1 / (reach * reach)))
                   : 0;
    };
    const auto forAround = [&](const Sample& centre, float reach, const auto& visit) {
        open.forNear(centre.position, Vec3::Constant(reach), [&](int begin, int end) {
            for (int other = begin; other < end; ++other) {
                visit(other);
            }
        });
    };
    constexpr std::size_t chunk = 1024;
    std::vector<std::pair<float, std::uint32_t>> bareness(samples.size());
    parallelChunks(samples.size(), chunk, cancel, [&](std::size_t begin, std::size_t end) {
        for (std::size_t at = begin; at < end; ++at) {
            float sum = 0;
            forAround(samples[at], radius,
                      [&](int other) { sum += nearness(samples[at], other, radius); });
            bareness[at] = {sum, samples[at].token};
        }
    });
    const auto isBarest = [&](int at) {
        const auto beats = [&](int other) {
            return bareness[other] > bareness[at] &&
                   nearness(samples[at], other, gapSpacing * radius) > 0;
        };
        // The samples next in order are usually neighbours, and settle it.
        for (int other = std::max(0, at - likelyNeighbours);
             other < std::min<int>(at + likelyNeighbours + 1, std::ssize(samples)); ++other) {
            if (beats(other)) {
                return false;
            }
        }
        bool barest = true;
        forAround(samples[at], gapSpacing * radius,
                  [&](int other) { barest = barest && !beats(other); });
        return barest;
    };
    return parallelConcat((samples.size() + chunk - 1) / chunk, cancel, [&](std::size_t index) {
        std::vector<Gap> found;
        for (std::size_t at = index * chunk; at < std::min(samples.size(), (index + 1) * chunk);
             ++at) {
            if (!isBarest(static_cast<int>(at))) {
                continue;
            }
            const Sample& centre = samples[at];
            Moments patch;
            // The least token near it names the gap, as the barest sample changes too easily.
            const Sample* namer = &centre;
            forAround(centre, radius, [&](int other) {
                if (nearness(centre, other, radius) > 0) {
                    patch.addPoint(samples[other].position, samples[other].normal, open.areaEach());
                }
                if (nearness(centre, other, radius) > 0 && samples[other].token < namer->token) {
                    namer = &samples[other];
                }
            });
            if (patch.area() > 0 && patch.area() >= leastArea) {
                OrientedBox box = patch.faceBox();
                box.size.head<2>().array() += std::sqrt(open.areaEach());
                const Hash place = hashOf(std::bit_cast<std::uint32_t>(namer->position.x()),
                                          std::bit_cast<std::uint32_t>(namer->position.z()));
                found.push_back(
                    {{hashOf(place, namer->token, seed), box, Site::Role::Filler}, patch.area()});
            }
        }
        return found;
    });
}

} // namespace scarp
