#include "core/placement/edging/road_index.h"

#include "core/model/markup/markup_edits.h"

namespace scarp {

RoadIndex::RoadIndex(std::span<const GuideLine> roads, float rockSize) {
    constexpr float mostPartsOfLeg = 1024;
    const float longestLeg = 8 * rockSize;
    std::vector<Vec3> starts;
    for (const GuideLine& road : roads) {
        for (std::size_t point = 0; point < road.points.size(); ++point) {
            const Vec2& start = road.points[point];
            const Vec2 way = road.points[std::min(point + 1, road.points.size() - 1)] - start;
            const float parts =
                std::clamp(std::ceil(way.norm() / longestLeg), 1.0F, mostPartsOfLeg);
            for (int part = 0; part < static_cast<int>(parts); ++part) {
                const Vec2 from = start + way * (static_cast<float>(part) / parts);
                legs_.push_back({from, from + way / parts, road.halfWidth});
                starts.emplace_back(from.x(), 0, from.y());
            }
            reach_ = std::max(reach_, way.norm() / parts + road.halfWidth);
        }
    }
    index_ = PointIndex(starts, std::max(reach_, longestLeg));
}

bool RoadIndex::isOnRoad(const Vec2& place) const {
    if (legs_.empty()) {
        return false;
    }
    bool isOn = false;
    index_.forNear({place.x(), 0, place.y()}, reach_, [&](int index) {
        const Leg& leg = legs_[index];
        isOn = isOn || (nearestOnLeg(leg.from, leg.to, place) - place).norm() < leg.halfWidth;
    });
    return isOn;
}

} // namespace scarp
