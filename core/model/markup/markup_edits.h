#pragma once

#include "core/model/markup/markup.h"

namespace scarp {

constexpr double widestBrush = 1e9; ///< Metres.

/// To a tenth of a millimetre, which keeps files short.
double roundedForMarks(double metres);

/// From a place on the map, or the nearest on it; and back.
MapPoint mapPointOf(const Heightfield& terrain, const Vec2& metres);
Vec2 metresOf(const Heightfield& terrain, const MapPoint& point);

/// The point from `from` to `to` that is nearest to `point`.
Vec2 nearestOnLeg(const Vec2& from, const Vec2& to, const Vec2& point);

/// Keeps only those points of a stroke that its shape needs. As the stroke grows, none but the last
/// ever changes, so the ground behind the brush is not worked out again.
class PolylineSimplifier {
public:
    /// Metres that a dropped point may lie from the line.
    explicit PolylineSimplifier(float tolerance) : tolerance_(tolerance) {}

    void add(const Vec2& point);
    Polyline polylineOn(const Heightfield& terrain) const;

private:
    float tolerance_;
    std::vector<Vec2> kept_;
    std::vector<Vec2> since_; ///< All after the last that is kept.
};

/// With its strokes and masks. Zones count from 1.
void removeZone(Markup& markup, std::uint8_t zone);

} // namespace scarp
