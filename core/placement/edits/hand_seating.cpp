#include "core/placement/edits/hand_seating.h"

#include "core/model/edits/height_signature.h"
#include "core/placement/edits/resolved_edit.h"
#include "core/placement/rock_volume.h"

namespace scarp {
namespace {

constexpr float heroLean = 0.35F; ///< The share of a face's tilt by which a rock lies back.

Vec3 vectorOfAxis(Axis axis) {
    const auto index = static_cast<int>(axis);
    return Vec3::Unit(index / 2) * (index % 2 == 0 ? 1 : -1);
}

/// The side that has to face out, if one has.
std::optional<Vec3> frontOfPrefab(const Scene& scene, int prefab) {
    const PrefabRules& prefabRules = scene.prefabRulesOf(prefab);
    if (prefabRules.front) {
        return vectorOfAxis(*prefabRules.front);
    }
    const RockShape& shape = (*scene.library)[prefab]->shape;
    if (shape.opening()) {
        const Vec3 opening = shape.box().axes.transpose() * *shape.opening();
        int axis = 0;
        opening.cwiseAbs().maxCoeff(&axis);
        if (vectorOfAxis(prefabRules.up)[axis] == 0) {
            return Vec3::Unit(axis) * (opening[axis] > 0 ? -1 : 1);
        }
    }
    return std::nullopt;
}

/// From a prefab's axes to those of a face. Without a front it shows its broad side.
Mat3 faceFromPrefab(const Scene& scene, int prefab) {
    const Vec3 up = vectorOfAxis(scene.prefabRulesOf(prefab).up);
    const OrientedBox& box = (*scene.library)[prefab]->shape.box();
    const Vec3& sizes = box.size;
    int thinnest = 0;
    (sizes + sizes.sum() * up.cwiseAbs()).minCoeff(&thinnest);
    const Vec3 out = frontOfPrefab(scene, prefab).value_or(Vec3::Unit(thinnest));
    Mat3 axes;
    axes << up.cross(out), up, out;
    return (box.axes * axes).transpose();
}

Placement centredAt(const Scene& scene, Placement rock, const Vec3& centre) {
    rock.position += centre - boxOf(*scene.library, rock).centre;
    return rock;
}

float bearingOf(const Vec3& normal) {
    return std::atan2(normal.x(), normal.z());
}

} // namespace

Vec3 groundNormal(const Heightfield& terrain, const Vec2& place, float radius) {
    return normalOf(
        HeightSignature(terrain, place, std::max(radius, terrain.cellSize())).gradient());
}

Vec3 groundBehind(const Heightfield& terrain, const Vec3& centre, float radius) {
    const Vec3 normal = groundNormal(terrain, onMap(centre), radius);
    const auto depthAt = [&](float lift) {
        const Vec3 point = centre + lift * normal;
        return terrain.heightAt(onMap(point)) - point.y();
    };
    if (depthAt(-2 * radius) > 0 && depthAt(2 * radius) < 0) {
        return centre + depthFor(0, 2 * radius, depthAt) * normal;
    }
    const Vec3 below = terrain.onGround(onMap(centre));
    return below.hasNaN() ? centre : below;
}

Placement seatHero(const Scene& scene, int prefab, const Vec3& ground, const HeroRules& rules) {
    const Prefab& mesh = *(*scene.library)[prefab];
    const auto size = static_cast<float>(scene.prefabRulesOf(prefab).allowedSize(rules.size));
    const Vec3 normal = groundNormal(*scene.terrain, onMap(ground), size / 2);
    const float slope = std::acos(std::min(1.0F, normal.y()));
    // It sits square on a gentle slope, and leans back only a little on a face.
    const float steepness = std::clamp((slope - radians(20)) / radians(25), 0.0F, 1.0F);
    const float lean = std::lerp(slope, -heroLean * (pi / 2 - slope), steepness);
    const Mat3 axes = turnAbout(Vec3::UnitY(), bearingOf(normal)) * turnAbout(Vec3::UnitX(), lean) *
                      turnAbout(Vec3::UnitY(), rules.turn) * faceFromPrefab(scene, prefab);
    const Placement rock{0, prefab, Vec3::Zero(), Quat(axes).normalized(),
                         Vec3::Constant(size / mesh.shape.bounds().sizes().maxCoeff())};
    const auto liftedBy = [&](float lift) {
        return centredAt(scene, rock, ground + lift * normal);
    };
    return liftedBy(depthFor(rules.sink, 0.6F * size, [&](float lift) {
        return undergroundShare(RockVolume(mesh, liftedBy(lift)), *scene.terrain);
    }));
}

Placement slid(const Scene& scene, const Placement& rock, const Vec3& from, const Vec3& to,
               float radius) {
    const Vec3 before = groundNormal(*scene.terrain, onMap(from), radius);
    const Vec3 after = groundNormal(*scene.terrain, onMap(to), radius);
    // Gentle ground faces no way in particular, so the turn fades out on it.
    const float facing = std::min(onMap(before).norm(), onMap(after).norm());
    const float swing = std::remainder(bearingOf(after) - bearingOf(before), 2 * pi) *
                        std::clamp(4 * facing - 1, 0.0F, 1.0F);
    const Quat turn(Eigen::AngleAxisf(swing, Vec3::UnitY()));
    Placement moved = rock;
    moved.position = to + turn * (rock.position - from);
    moved.rotation = (turn * rock.rotation).normalized();

    return sunkLike(scene, moved, rock);
}

Placement sunkLike(const Scene& scene, Placement rock, const Placement& model) {
    const float sunk =
        undergroundShare(RockVolume(*(*scene.library)[model.prefab], model), *scene.terrain);
    if (sunk < floatingShare || sunk > 1 - floatingShare) {
        return rock;
    }
    const RockBox box = boxOf(*scene.library, rock);
    const float reach = box.size.maxCoeff();
    const Vec3 normal = groundNormal(*scene.terrain, onMap(box.centre), reach / 2);
    rock.position += normal * depthFor(sunk, reach, [&](float lift) {
                         RockVolume volume(*(*scene.library)[rock.prefab], rock);
                         volume.centre += lift * normal;
                         return undergroundShare(volume, *scene.terrain);
                     });
    return rock;
}

} // namespace scarp
