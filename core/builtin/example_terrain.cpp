#include "core/base/parallel.h"
#include "core/builtin/builtin.h"
#include "core/geometry/noise.h"

// Every landform is an outline, given as the metres that a point lies inside it, and a scarp
// raised along that outline.
namespace scarp {
namespace {

constexpr int exampleSide = 513;

template <class Height>
Heightfield sampledEvery(int metres, const Height& height) {
    const int side = (exampleSide - 1) / metres + 1;
    Grid<float> heights(side, side);
    parallelFor(side, CancelFlag::never(), [&](std::size_t index) {
        const auto row = static_cast<int>(index);
        for (int column = 0; column < side; ++column) {
            heights.at(column, row) = height(Vec2(column * metres, row * metres));
        }
    });
    return {std::move(heights), static_cast<double>(metres)};
}

/// Noise is slow and smooth, so it is sampled coarsely. Each octave is under half the one before.
Heightfield noiseField(float wavelength, int octaves, Hash seed) {
    return sampledEvery(4, [&](const Vec2& point) {
        float sum = 0;
        float scale = 1;
        for (int octave = 0; octave < octaves; ++octave) {
            sum += scale * smoothNoise(point / (scale * wavelength), hashOf(seed, octave));
            scale *= 0.42F;
        }
        return sum;
    });
}

float eased(float value, float from, float to) {
    const float share = std::clamp((value - from) / (to - from), 0.0F, 1.0F);
    return share * share * (3 - 2 * share);
}

float insideDisc(const Vec2& point, const Vec2& centre, float radius) {
    return radius - (point - centre).norm();
}

float insideBar(const Vec2& point, const Vec2& from, const Vec2& to, float radius) {
    const Vec2 along = to - from;
    const float share = std::clamp((point - from).dot(along) / along.squaredNorm(), 0.0F, 1.0F);
    return insideDisc(point, from + share * along, radius);
}

/// A cliff of some 70 degrees, with a slope of scree below it and a slight dome above.
float scarpHeight(float inside, float cliff, float scree) {
    const float apron = std::max(0.0F, 1 + std::min(0.0F, inside) / (4.2F * scree));
    return scree * apron * apron + cliff * eased(inside, -1, 2.5F + 0.36F * cliff) +
           0.1F * cliff * eased(inside, 0, 45);
}

/// Metres from the middle of the dry river, which runs down the map.
float fromRiver(const Vec2& point) {
    const float phase = point.y() / 46;
    const float middle = 318 + 34 * std::sin(phase) - 0.05F * point.y();
    const float drift = 34.0F / 46 * std::cos(phase);
    return std::abs(point.x() - middle) / std::sqrt(1 + drift * drift);
}

class ExampleLand {
public:
    float operator()(const Vec2& point) const {
        const float swell = swell_.heightAt(point);
        const float river = fromRiver(point);
        return 12 + 0.012F * (exampleSide - point.y()) + 1.1F * swell +
               2.2F * eased(river + 2 * swell, 3, 17) + plateau(point, river) + mesas(point) +
               ledges(point, river);
    }

private:
    float plateau(const Vec2& point, float river) const {
        const float bays = bays_.heightAt(point);
        const float front = 205 + 38 * std::cos(point.x() / 52 - 4.2F) - point.y() + 13 * bays;
        const float headland = insideBar(point, {70, 170}, {52, 262}, 27) + 5 * bays;
        const float canyon = river - 17 - 0.05F * point.y() + 2.5F * bays;
        const float lower =
            std::min(std::max(front, headland), canyon) + 2.6F * ragged_.heightAt(point);
        // The bench between the two cliffs comes and goes; without it they make one tall wall.
        const float bench = std::max(7.0F, 30 + 17 * bench_.heightAt(point));
        const float upperCliff = 17 * eased(point.x(), 500, 330);
        return scarpHeight(lower, 25, 7) + scarpHeight(lower - bench, upperCliff, 1.5F);
    }

    float mesas(const Vec2& point) const {
        const float ragged = 2.6F * ragged_.heightAt(point) + 3 * bays_.heightAt(point);
        const float table = std::max({insideBar(point, {92, 388}, {122, 368}, 44),
                                      insideBar(point, {130, 372}, {200, 345}, 12),
                                      insideDisc(point, {208, 342}, 27)});
        const float butte = insideBar(point, {424, 312}, {440, 296}, 31);
        const float stack = insideDisc(point, {384, 372}, 15);
        return scarpHeight(table + ragged, 19, 5) + scarpHeight(table + ragged - 27, 8, 1) +
               scarpHeight(butte + ragged, 36, 8) + scarpHeight(stack + 0.5F * ragged, 17, 4);
    }

    /// Low steps that sink into the plain.
    float ledges(const Vec2& point, float river) const {
        const float ragged = 2 * ragged_.heightAt(point) + 7 * bays_.heightAt(point);
        const float west = insideBar(point, {150, 420}, {215, 440}, 42);
        const float east = insideBar(point, {400, 420}, {520, 385}, 52);
        const float inside = std::min(std::max(west, east) + ragged, river - 16);
        return scarpHeight(inside, 8, 1.5F) * eased(point.y(), 365, 465);
    }

    Heightfield swell_ = noiseField(70, 3, 1);
    Heightfield bays_ = noiseField(44, 1, 2);
    Heightfield ragged_ = noiseField(17, 2, 3);
    Heightfield bench_ = noiseField(56, 2, 4);
};

} // namespace

std::shared_ptr<const Heightfield> exampleTerrain() {
    static const auto terrain = std::make_shared<const Heightfield>(sampledEvery(1, ExampleLand()));
    return terrain;
}

} // namespace scarp
