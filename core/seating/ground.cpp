#include "core/seating/ground.h"

#include "core/base/parallel.h"
#include "core/geometry/noise.h"
#include "core/pipeline/products.h"

namespace scarp {
namespace {

/// Samples per rock size squared. Specks take more, or the smallest would have none.
constexpr float cliffDensity = 48;
constexpr float speckDensity = 100;
constexpr float largestSpeck = 3.0F; ///< Rock sizes squared.
constexpr float outcropSize = 3.5F;  ///< Rock sizes.

/// Steps of the plastic number, which spread points evenly over a square.
constexpr double firstStride = 0.7548776662466927;
constexpr double secondStride = 0.5698402909980532;

float fractionOf(double value) {
    return static_cast<float>(value - std::floor(value));
}

} // namespace

Ground::Ground(const Scene& scene, const Results& results, float coverage, int margin,
               const CancelFlag& cancel)
    : scene_(scene), coverage_(coverage),
      zones_(terrain().columns() - 1, terrain().rows() - 1, Turf::Gentle) {
    const std::vector<Region>& regions = *results.regions;
    for (const Region& region : regions) {
        cancel.throwIfCancelled();
        const bool isSpeck = region.surfaceArea < largestSpeck * rockSize() * rockSize();
        groups_.push_back(isSpeck ? specks : static_cast<int>(groups_.size()));
        markZones(region, margin);
    }
    for (std::size_t block = 0; results.blocks && block < results.blocks->size(); ++block) {
        for (const Cell cell : (*results.blocks)[block].bareCells) {
            zones_.at(cell.column, cell.row) = Turf::Dropped;
        }
    }
    samples_ = parallelConcat(regions.size(), cancel, [&](std::size_t region) {
        return samplesOf(regions[region], groups_[region]);
    });
    std::vector<Vec3> positions;
    positions.reserve(samples_.size());
    for (const Sample& sample : samples_) {
        positions.push_back(sample.position);
    }
    index_ = PointIndex(positions, rockSize() / 3);
}

void Ground::markZones(const Region& region, int margin) {
    for (int index = 0; index < region.size(); ++index) {
        const Cell cell = region.cells[index];
        zones_.at(cell.column, cell.row) = Turf::Steep;
        const auto& neighbours = region.neighbours[index];
        if (std::find(neighbours.begin(), neighbours.end(), noCell) == neighbours.end()) {
            continue;
        }
        for (int down = -margin; down <= margin; ++down) {
            const int across = static_cast<int>(std::sqrt(margin * margin - down * down));
            for (int column = cell.column - across; column <= cell.column + across; ++column) {
                if (zones_.contains(column, cell.row + down)) {
                    Turf& zone = zones_.at(column, cell.row + down);
                    zone = std::max(zone, Turf::Margin);
                }
            }
        }
    }
}

std::vector<Sample> Ground::samplesOf(const Region& region, int group) const {
    const float areaEach =
        rockSize() * rockSize() / (group == specks ? speckDensity : cliffDensity);
    std::vector<Sample> samples;
    for (const Cell cell : region.cells) {
        const float dither = fractionOf(cell.column * firstStride + cell.row * secondStride);
        const int count = static_cast<int>(terrain().surfaceArea(cell) / areaEach + dither);
        if (count == 0) {
            continue;
        }
        Random random(cell.place());
        const double u = random.uniform();
        const double v = random.uniform();
        const Vec3 normal = normalOf(terrain().gradient(cell));
        for (int index = 0; index < count; ++index) {
            const Vec2 inCell(fractionOf(u + index * firstStride),
                              fractionOf(v + index * secondStride));
            const Vec3 position = terrain().onGround(
                (Vec2(cell.column, cell.row) + 0.98F * inCell + Vec2::Constant(0.01F)) *
                terrain().cellSize());
            samples.push_back({position, normal, areaEach, group,
                               static_cast<std::uint32_t>(hashOf(cell.place(), index)),
                               isWanted(position)});
        }
    }
    return samples;
}

bool Ground::isWanted(const Vec3& point) const {
    if (zoneAt(onMap(point)) == Turf::Dropped) {
        return false;
    }
    // Height slants the pattern, or a tall wall would have outcrops in vertical bands.
    const Vec2 place = onMap(point) + Vec2(0.7F, 0.5F) * point.y();
    return coverage_ >= 1 || evenNoise(place / (outcropSize * rockSize()),
                                       hashOf(scene_.seed, hashText("outcrops"))) < coverage_;
}

Turf Ground::zoneAt(const Vec2& point) const {
    const Cell cell = terrain().cellAt(point);
    return scene_.excludes(cell) ? Turf::Forbidden : zones_.at(cell.column, cell.row);
}

bool trespasses(const Body& body, const Scene& scene) {
    if (!scene.plan) {
        return false;
    }
    const Heightfield& terrain = *scene.terrain;
    const Vec3 reach = body.reach();
    const Cell low = terrain.cellAt(onMap(body.centre - reach));
    const Cell high = terrain.cellAt(onMap(body.centre + reach));
    for (Cell cell = low; cell.row <= high.row; ++cell.row) {
        for (cell.column = low.column; cell.column <= high.column; ++cell.column) {
            if (scene.excludes(cell) && body.meets(terrain.centre(cell), Vec3::UnitY(),
                                                   std::numeric_limits<float>::max())) {
                return true;
            }
        }
    }
    const auto showsThere = [&](const Vec3& unit) {
        const Vec3 point = body.worldOf(unit);
        const Cell cell = terrain.cellAt(onMap(point));
        return scene.excludes(cell) && point.y() > terrain.heightAt(onMap(point));
    };
    return std::ranges::any_of(body.shape->tips(), showsThere) ||
           std::ranges::any_of(body.shape->probes(), showsThere, &RockShape::Probe::point);
}

} // namespace scarp
