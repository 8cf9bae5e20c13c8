#include "core/model/edits/terrain_anchor.h"

#include "core/model/edits/height_signature.h"

namespace scarp {
namespace {

constexpr float cliffRise = 0.55F; ///< Per metre: about 29 degrees, averaged over a rock's width.
constexpr int stepsPerRadius = 3;
constexpr int searchSteps = 4 * stepsPerRadius;

// What a place costs besides the error of its shape.
constexpr float slideCost = 0.05F; ///< Per radius.
constexpr float climbCost = 0.25F; ///< Per radius both sideways and up: that is the next terrace.
constexpr float gainCost = 0.08F;  ///< Per factor of e in height.
constexpr float dearestSlide = 0.6F;
constexpr float exactError = 0.12F;

/// Of a tile set, that of one tile, which stays as it is when the world grows.
Vec2 mapSizeOf(const Heightfield& terrain) {
    const WorldPlace& place = terrain.place();
    const Eigen::Vector2i cells =
        place.tiles ? Eigen::Vector2i(place.tiles->tileCells.data()) : cellCountsOf(place.whole);
    return cells.cast<float>() * terrain.cellSize();
}

float sunkShare(const RockBox& box, const Heightfield& terrain) {
    constexpr int side = 5;
    constexpr int points = side * side * side;
    const OrientedBox oriented = box.oriented();
    const float layer = 2 * oriented.reach().y() / side;
    float sunk = 0;
    for (int index = 0; index < points; ++index) {
        const Eigen::Vector3i cell(index % side, index / side % side, index / side / side);
        const Vec3 point = oriented.pointAt((2 * cell.cast<float>().array() + 1) / side - 1);
        const float depth = terrain.heightAt(onMap(point)) - point.y();
        sunk += std::isnan(depth) ? 0 : std::clamp(0.5F + depth / layer, 0.0F, 1.0F);
    }
    return sunk / points;
}

/// Looks for a anchor's ground on a terrain whose map is `mapScale` times as large.
class PlaceFinder {
public:
    struct Place {
        Vec2 point;
        float cost;
        float error;
    };

    PlaceFinder(const TerrainAnchor& hold, const Heightfield& terrain, const Vec2& mapScale)
        : terrain_(terrain), before_(hold), radius_(hold.radius), mapScale_(mapScale),
          start_(onMap(hold.centre).cwiseProduct(mapScale)) {}

    HeightSignature signatureAt(const Vec2& point) const {
        return {terrain_, point, radius_, mapScale_};
    }

    Place best() const {
        Place unmoved = rated(Vec2::Zero());
        const Vec2 gradient = before_.gradient();
        // A boulder on a meadow rides up with it, however the meadow has changed.
        if (gradient.norm() < cliffRise || !signatureAt(start_).hasGround()) {
            return unmoved;
        }
        // Only across the face, or a rock whose cliff was cut away would slide to what is left.
        Vec2 slide = Vec2::Zero();
        for (int step = -searchSteps; step <= searchSteps; ++step) {
            keepCheaper(slide, gradient.normalized() * static_cast<float>(step) / stepsPerRadius);
        }
        Place found = rated(refined(slide));
        if (found.error > exactError && hasAllChanged()) {
            const Place anywhere = rated(refined(cheapestAnywhere()));
            found = anywhere.error <= exactError ? anywhere : found;
        }
        return found.cost < dearestSlide ? found : unmoved;
    }

private:
    /// `slide` is in radii.
    Place rated(const Vec2& slide) const {
        const Vec2 point = start_ + radius_ * mapScale_.cwiseProduct(slide);
        const HeightSignature signature = signatureAt(point);
        if (!signature.hasGround()) {
            return {point, std::numeric_limits<float>::max(), 1};
        }
        const HeightSignature::Likeness like = before_.likenessOf(signature);
        const float climb = std::abs(like.meanAfter - like.meanBefore) / radius_;
        return {point,
                like.error + gainCost * std::abs(std::log(like.gain)) + slideCost * slide.norm() +
                    climbCost * std::min(climb, std::max(0.0F, slide.norm() - 1)),
                like.error};
    }

    void keepCheaper(Vec2& slide, const Vec2& other) const {
        slide = rated(other).cost < rated(slide).cost ? other : slide;
    }

    Vec2 cheapestAnywhere() const {
        Vec2 slide = Vec2::Zero();
        for (int row = -searchSteps; row <= searchSteps; ++row) {
            for (int column = -searchSteps; column <= searchSteps; ++column) {
                keepCheaper(slide, Vec2(column, row) / stepsPerRadius);
            }
        }
        return slide;
    }

    Vec2 refined(Vec2 slide) const {
        for (int halving = 1; halving <= 6; ++halving) {
            const Vec2 middle = slide;
            const float step = std::ldexp(1.0F / stepsPerRadius, -halving);
            for (int index = 0; index < 9; ++index) {
                keepCheaper(slide, middle + step * Vec2(index % 3 - 1, index / 3 - 1));
            }
        }
        return slide;
    }

    /// As when a whole hill was moved, or the map was cropped.
    bool hasAllChanged() const {
        constexpr int outermost = TerrainAnchor::rings - 1;
        return before_.changesIn(signatureAt(start_), outermost, outermost) >
               TerrainAnchor::spokes / 2;
    }

    const Heightfield& terrain_;
    HeightSignature before_;
    float radius_;
    Vec2 mapScale_;
    Vec2 start_;
};

struct FoundGround {
    Vec2 point;
    Vec2 mapScale;
};

// A map of another size was either stretched, or cropped or extended. The ground says which.
FoundGround findGround(const TerrainAnchor& hold, const Heightfield& terrain) {
    constexpr float favour = 0.1F;
    const Vec2 mapScale = mapSizeOf(terrain).cwiseQuotient(hold.mapSize);
    const PlaceFinder::Place plain = PlaceFinder(hold, terrain, Vec2::Ones()).best();
    if (mapScale.isOnes(1e-4F)) {
        return {plain.point, Vec2::Ones()};
    }
    const PlaceFinder::Place stretched = PlaceFinder(hold, terrain, mapScale).best();
    const bool isEven = std::abs(mapScale.x() / mapScale.y() - 1) < 0.02F;
    const bool wasRescaled = isEven ? stretched.cost < std::min(plain.cost, 1e6F) + favour
                                    : stretched.cost < std::min(plain.cost - favour, dearestSlide);
    return wasRescaled ? FoundGround{stretched.point, mapScale}
                       : FoundGround{plain.point, Vec2::Ones()};
}

/// Metres out of the ground that leave the box as deep in it as it was.
float liftFor(const TerrainAnchor& hold, const RockBox& box, const Vec3& normal,
              const Heightfield& terrain) {
    constexpr float slack = 0.03F;
    const auto shareAt = [&](float lift) {
        return sunkShare({box.centre + lift * normal, box.rotation, box.size}, terrain);
    };
    if (hold.sunk < slack || hold.sunk > 1 - slack || std::abs(shareAt(0) - hold.sunk) < slack) {
        return 0;
    }
    const float lift = depthFor(hold.sunk, hold.radius, shareAt);
    return std::abs(shareAt(lift) - hold.sunk) < slack ? lift : 0;
}

} // namespace

std::optional<TerrainAnchor> anchorOf(const RockBox& box, const Heightfield& terrain,
                                      float rockSize) {
    const float radius = std::max({box.size.maxCoeff() / 2, 0.6F * rockSize, terrain.cellSize()});
    const HeightSignature signature(terrain, onMap(box.centre), radius);
    if (!signature.hasGround()) {
        return std::nullopt;
    }
    return TerrainAnchor{box.centre, radius, mapSizeOf(terrain), sunkShare(box, terrain),
                         signature.storedAbove(box.centre.y())};
}

GroundShift followGround(const TerrainAnchor& anchor, const RockBox& box,
                         const Heightfield& terrain) {
    using Fate = GroundShift::Fate;
    const HeightSignature before(anchor);
    const HeightSignature inPlace(terrain, onMap(anchor.centre), anchor.radius);
    const bool looksSame = inPlace.hasGround() && before.changesIn(inPlace, 0, 1) == 0;
    if (looksSame &&
        (terrain.place().tiles || anchor.mapSize.isApprox(mapSizeOf(terrain), 1e-4F))) {
        return {};
    }
    const auto [point, mapScale] = findGround(anchor, terrain);
    if (looksSame && mapScale.isOnes()) {
        return {};
    }
    const HeightSignature after(terrain, point, anchor.radius, mapScale);
    GroundShift shift{Fate::Moved, anchor.centre, {point.x(), anchor.centre.y(), point.y()}};
    if (!after.hasGround()) {
        shift.fate = mapHolds(terrain, point) ? Fate::NoGround : Fate::OffMap;
        return shift;
    }

    const Vec2 was = before.gradient();
    const Vec2 now = after.gradient();
    const bool wasCliff = was.norm() >= cliffRise;
    const HeightSignature::Likeness like = before.likenessOf(after, wasCliff ? 2 : 1);
    shift.to.y() = like.meanAfter + (wasCliff ? like.gain : 1) * (shift.from.y() - like.meanBefore);
    if (wasCliff && now.norm() < std::min(cliffRise, was.norm() / 2)) {
        shift.fate = Fate::NoCliff;
    } else if (wasCliff) {
        const float swing = std::atan2(was.y() * now.x() - was.x() * now.y(), was.dot(now));
        if (std::abs(swing) > radians(3)) {
            shift.turn = Eigen::AngleAxisf(swing, Vec3::UnitY());
        }
    }
    const Vec3 normal = normalOf(now);
    shift.to +=
        normal * liftFor(anchor, {shift.carried(box.centre), shift.carried(box.rotation), box.size},
                         normal, terrain);
    return shift;
}

} // namespace scarp
