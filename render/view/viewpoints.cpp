#include "render/view/viewpoints.h"

#include "core/level/area_bounds.h"

#include <algorithm>

namespace scarp {
namespace {

// In rock sizes.
constexpr float widestWholeMap = 32;
constexpr float cliffDistance = 19;
constexpr float cliffWidth = 16; ///< About what is then in view.
constexpr float dropSpan = 2;    ///< Either side of a place, over which its drop is measured.
constexpr float heightSpan = 7;  ///< The same for the whole height of its cliff.

constexpr float distancePerHeight = 2.2F; ///< So that a tall cliff shows its foot and its lip.
constexpr float leastCliffRise = 0.7F;    ///< Metres a metre, over that span.
constexpr float rakingLight =
    0.5F; ///< The cosine from a wall to the sun that shows its relief best.
constexpr int cliffTriesPerSide = 64;
constexpr std::size_t mostCliffsCompared = 60;
constexpr std::array cliffPitches{radians(14), radians(30), radians(45)};

struct CliffPlace {
    Vec3 centre;
    Vec2 outwards;
    float merit;
};

/// Down the slope, as long as the metres that the ground drops.
Vec2 dropAt(const Heightfield& terrain, const Vec2& place, float span) {
    const auto along = [&](const Vec2& way) {
        return terrain.heightAt(place - way * span) - terrain.heightAt(place + way * span);
    };
    const Vec2 drop(along(Vec2::UnitX()), along(Vec2::UnitY()));
    return drop.allFinite() ? drop : Vec2::Zero();
}

/// The best first: tall, sunlit, and with more cliff to either side.
std::vector<CliffPlace> cliffPlacesOf(const Heightfield& terrain, const Bounds& area,
                                      float rockSize, const Sun& sun) {
    std::vector<CliffPlace> places;
    const Vec2 light = onMap(towardsSun(sun)).normalized();
    const float span = dropSpan * rockSize;
    for (int index = 0; index < cliffTriesPerSide * cliffTriesPerSide; ++index) {
        const Vec2 share = (Eigen::Vector2i(index % cliffTriesPerSide, index / cliffTriesPerSide)
                                .cast<float>()
                                .array() +
                            0.5F) /
                           cliffTriesPerSide;
        // The middle three quarters, so that the picture has ground all round.
        const Vec2 place = onMap(area.min()) +
                           onMap(area.sizes()).cwiseProduct(Vec2(0.125F + 0.75F * share.array()));
        const Vec2 drop = dropAt(terrain, place, span);
        const Vec3 centre = terrain.onGround(place);
        if (drop.isZero() || centre.hasNaN() ||
            !(terrain.groundAt(place).gradient.norm() > leastCliffRise)) {
            continue;
        }
        const Vec2 outwards = drop.normalized();
        const Vec2 aside = Vec2(-outwards.y(), outwards.x()) * (cliffWidth / 4 * rockSize);
        const float beside = dropAt(terrain, place - aside, span).dot(outwards) +
                             dropAt(terrain, place + aside, span).dot(outwards);
        places.push_back({centre, outwards,
                          (drop.norm() + std::max(0.0F, beside)) *
                              (2 - std::abs(outwards.dot(light) - rakingLight))});
    }
    std::ranges::stable_sort(places, std::greater(), &CliffPlace::merit);
    places.resize(std::min(places.size(), mostCliffsCompared));
    return places;
}

/// Whether no hill hides the cliff, in the middle of the picture or to either side.
bool seesCliff(const Camera& camera, const Heightfield& terrain) {
    const Vec3& eye = camera.eye();
    if (!terrain.extent().contains(onMap(eye)) || terrain.heightAt(onMap(eye)) > eye.y()) {
        return false;
    }
    return std::ranges::all_of(std::array{-0.25F, 0.0F, 0.25F}, [&](float aside) {
        const Vec3 sight =
            (camera.forward() + aside * camera.right() - 0.1F * camera.up()).normalized();
        const auto hit = terrain.hit(eye, sight);
        return !hit || (*hit - eye).norm() > 0.7F * camera.distance();
    });
}

} // namespace

Vec3 towardsSun(const Sun& sun) {
    Camera facing;
    facing.lookAt(Vec3::Zero(), 1, radians(sun.bearing),
                  -radians(std::clamp(sun.elevation, lowestSun, 89.0F)));
    return facing.forward();
}

Sun sunBehind(const Camera& camera) {
    constexpr float turnFromSight = 240; // Degrees.
    return {std::fmod(std::round(degrees(camera.yaw())) + turnFromSight, 360.0F)};
}

Bookmark bookmarkOf(std::string name, const Camera& camera, const Sun& sun,
                    const Heightfield& terrain) {
    const Eigen::Vector2d place = terrain.datumPlace() + onMap(camera.eye()).cast<double>();
    return {std::move(name),       {place.x(), camera.eye().y(), place.y()},
            degrees(camera.yaw()), std::clamp(degrees(camera.pitch()), -90.0F, 90.0F),
            camera.distance(),     sun};
}

void goToBookmark(Camera& camera, const Bookmark& bookmark, const Heightfield& terrain) {
    const auto [x, y, z] = bookmark.eye;
    const Eigen::Vector3d eye(x - terrain.datumPlace().x(), y, z - terrain.datumPlace().y());
    const float yaw = radians(bookmark.yaw);
    const float pitch = radians(bookmark.pitch);
    camera.lookAt(Vec3::Zero(), bookmark.distance, yaw, pitch);
    camera.lookAt(eye.cast<float>() - camera.eye(), bookmark.distance, yaw, pitch);
}

void viewCliff(Camera& camera, const Scene& scene, const Sun& sun) {
    const Bounds area = boundsOfArea(scene);
    const auto rockSize = static_cast<float>(scene.rockSize);
    if (onMap(area.sizes()).maxCoeff() > widestWholeMap * rockSize) {
        const std::vector<CliffPlace> places = cliffPlacesOf(*scene.terrain, area, rockSize, sun);
        for (const float pitch : cliffPitches) {
            for (const CliffPlace& place : places) {
                const float height =
                    dropAt(*scene.terrain, onMap(place.centre), heightSpan * rockSize).norm();
                camera.lookAt(place.centre + rockSize * Vec3::UnitY(),
                              std::max(cliffDistance * rockSize, distancePerHeight * height),
                              std::atan2(-place.outwards.x(), place.outwards.y()), pitch);
                if (seesCliff(camera, *scene.terrain)) {
                    return;
                }
            }
        }
    }
    camera.viewFromAir(area);
}

} // namespace scarp
