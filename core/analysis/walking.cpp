#include "core/analysis/walking.h"

namespace scarp {
namespace {

Vec2 keptOnMap(const Heightfield& terrain, const Vec2& place) {
    return place.cwiseMax(terrain.extent().min()).cwiseMin(terrain.extent().max());
}

/// Also false in a hole.
bool isGentleAround(const Heightfield& terrain, const Vec2& place, float room) {
    constexpr int probes = 4; // Each way from the middle.
    const float steepest = std::tan(radians(30));
    for (int down = -probes; down <= probes; ++down) {
        for (int across = -probes; across <= probes; ++across) {
            const Vec2 offset = Eigen::Vector2i(across, down).cast<float>() * (room / probes);
            if (!(terrain.groundAt(place + offset).gradient.norm() < steepest)) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

Vec2 standingPlaceNear(const Heightfield& terrain, const Vec2& place, const Vec2& back,
                       float room) {
    constexpr int rings = 60;
    constexpr int bearings = 16;
    const float spacing = std::max(room / 2, terrain.cellSize());
    for (int ring = 0; ring < rings; ++ring) {
        for (int bearing = 0; bearing < bearings; ++bearing) {
            const int turns = (bearing + 1) / 2 * (bearing % 2 == 0 ? 1 : -1);
            const Eigen::Rotation2Df turn(2 * pi * static_cast<float>(turns) / bearings);
            Vec2 tried = keptOnMap(terrain, place + turn * back.normalized() *
                                                        (spacing * static_cast<float>(ring)));
            if (isGentleAround(terrain, tried, room)) {
                return tried;
            }
        }
    }
    return keptOnMap(terrain, place);
}

Vec2 stepFrom(const Heightfield& terrain, const Vec2& place, const Vec2& step) {
    const Vec2 end = keptOnMap(terrain, place + step);
    return std::isnan(terrain.heightAt(end)) && !std::isnan(terrain.heightAt(place)) ? place : end;
}

} // namespace scarp
