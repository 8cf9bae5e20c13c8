#include "core/placement/edits/hand_seating.h"

#include "core/model/edits/height_signature.h"
#include "core/placement/edits/resolved_edit.h"
#include "core/placement/rock_volume.h"

namespace scarp {
namespace {

constexpr float heroLean = 0.35F;   ///< The share of a face's tilt by which a rock lies back.
constexpr double handStretch = 1.6; ///< For a prefab with no limit of its own.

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
    if (const auto& opening = (*scene.library)[prefab]->shape.opening()) {
        int axis = 0;
        opening->cwiseAbs().maxCoeff(&axis);
        if (vectorOfAxis(prefabRules.up)[axis] == 0) {
            return Vec3::Unit(axis) * ((*opening)[axis] > 0 ? -1 : 1);
        }
    }
    return std::nullopt;
}

/// From a prefab's axes to those of a face. Without a front it shows its broad side.
Mat3 faceFromPrefab(const Scene& scene, int prefab) {
    const Vec3 up = vectorOfAxis(scene.prefabRulesOf(prefab).up);
    const Vec3 sizes = (*scene.library)[prefab]->shape.bounds().sizes();
    int thinnest = 0;
    (sizes + sizes.sum() * up.cwiseAbs()).minCoeff(&thinnest);
    const Vec3 out = frontOfPrefab(scene, prefab).value_or(Vec3::Unit(thinnest));
    Mat3 axes;
    axes << up.cross(out), up, out;
    return axes.transpose();
}

/// The rock's box, with its axes named as those of the face that it stands on.
OrientedBox boxOnFace(const Scene& scene, const Placement& rock) {
    const OrientedBox own = boxOf(*scene.library, rock).oriented();
    const Vec3 normal = groundNormal(*scene.terrain, onMap(own.centre), own.size.maxCoeff() / 2);
    const Vec3 upness = own.axes.row(1);
    const Vec3 outness = own.axes.transpose() * Vec3(normal.x(), 0, normal.z());
    int up = 0;
    upness.cwiseAbs().maxCoeff(&up);
    int out = 0;
    (outness.cwiseAbs() - 2 * Vec3::Unit(up)).maxCoeff(&out);
    const Vec3 upwards = own.axes.col(up) * std::copysign(1.0F, upness[up]);
    const Vec3 outwards = own.axes.col(out) * std::copysign(1.0F, outness[out]);
    OrientedBox box{own.centre, {}, {own.size[3 - up - out], own.size[up], own.size[out]}};
    box.axes << upwards.cross(outwards), upwards, outwards;
    return box;
}

Placement centredAt(const Scene& scene, Placement rock, const Vec3& centre) {
    rock.position += centre - boxOf(*scene.library, rock).centre;
    return rock;
}

struct BoxFit {
    Placement rock;
    float misfit; ///< The logarithms of its sides' ratios to the box's, summed.
};

BoxFit fittedInto(const Scene& scene, const OrientedBox& box, Hash id, int prefab, int quarters) {
    const Prefab& mesh = *(*scene.library)[prefab];
    const Mat3 turn =
        Mat3(turnAbout(Vec3::UnitY(), static_cast<float>(quarters) * pi / 2).array().round()) *
        faceFromPrefab(scene, prefab);
    const Vec3 natural = turn.cwiseAbs() * mesh.shape.bounds().sizes();
    const Eigen::Array3f wanted = box.size.cwiseQuotient(natural).array().log();
    const double limit =
        mesh.isAssembly() ? 1 : scene.prefabRulesOf(prefab).stretch.value_or(handStretch);
    // Length and height are what shows.
    const float middle = wanted.head<2>().mean();
    const auto slack = static_cast<float>(std::log(limit) / 2);
    const Eigen::Array3f allowed = wanted.max(middle - slack).min(middle + slack);
    const Vec3 scale = allowed.unaryExpr([](float power) { return std::exp(power); });
    const float setBack = (scale.z() * natural.z() - box.size.z()) / 2;
    const Placement rock{id, prefab, Vec3::Zero(), Quat(Mat3(box.axes * turn)).normalized(),
                         turn.cwiseAbs().transpose() * scale};
    return {centredAt(scene, rock, box.centre - setBack * box.axes.col(2)),
            (wanted - allowed).abs().sum()};
}

int sidesOfPrefab(const Scene& scene, int prefab) {
    return frontOfPrefab(scene, prefab) ? 1 : 4;
}

std::vector<BoxFit> fitsOf(const Scene& scene, const OrientedBox& box, Hash id, int prefab) {
    std::vector<BoxFit> fits;
    const int sides = sidesOfPrefab(scene, prefab);
    fits.reserve(sides);
    for (int quarters = 0; quarters < sides; ++quarters) {
        fits.push_back(fittedInto(scene, box, id, prefab, quarters));
    }
    return fits;
}

/// The rock's other sides, and the prefabs that the generator might have put on a face.
std::vector<BoxFit> alternativesTo(const Scene& scene, const Placement& rock) {
    const Library& library = *scene.library;
    const OrientedBox box = boxOnFace(scene, rock);
    std::vector<BoxFit> fits;
    for (int prefab = 0; prefab < std::ssize(library); ++prefab) {
        const PrefabRules& prefabRules = scene.prefabRulesOf(prefab);
        const bool suits = (prefabRules.roles.face || prefabRules.roles.mass) &&
                           (!library[prefab]->isAssembly() || library[rock.prefab]->isAssembly());
        if (prefabRules.weight > 0 && (suits || prefab == rock.prefab)) {
            std::ranges::copy_if(fitsOf(scene, box, rock.id, prefab), std::back_inserter(fits),
                                 [&](const BoxFit& fit) {
                                     return prefab != rock.prefab ||
                                            fit.rock.rotation.angularDistance(rock.rotation) > 0.1F;
                                 });
        }
    }
    return fits;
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
    const Vec3 normal = groundNormal(*scene.terrain, onMap(ground), rules.size / 2);
    const float slope = std::acos(std::min(1.0F, normal.y()));
    // It sits square on a gentle slope, and leans back only a little on a face.
    const float steepness = std::clamp((slope - radians(20)) / radians(25), 0.0F, 1.0F);
    const float lean = std::lerp(slope, -heroLean * (pi / 2 - slope), steepness);
    const Mat3 axes = turnAbout(Vec3::UnitY(), bearingOf(normal)) * turnAbout(Vec3::UnitX(), lean) *
                      turnAbout(Vec3::UnitY(), rules.turn) * faceFromPrefab(scene, prefab);
    const Placement rock{0, prefab, Vec3::Zero(), Quat(axes).normalized(),
                         Vec3::Constant(rules.size / mesh.shape.bounds().sizes().maxCoeff())};
    const auto liftedBy = [&](float lift) {
        return centredAt(scene, rock, ground + lift * normal);
    };
    return liftedBy(depthFor(rules.sink, 0.6F * rules.size, [&](float lift) {
        return undergroundShare(RockVolume(mesh, liftedBy(lift)), *scene.terrain);
    }));
}

Placement withPrefab(const Scene& scene, const Placement& rock, int prefab) {
    if (prefab == rock.prefab) {
        return rock;
    }
    return std::ranges::min(fitsOf(scene, boxOnFace(scene, rock), rock.id, prefab), {},
                            &BoxFit::misfit)
        .rock;
}

Placement rerolled(const Scene& scene, const Placement& rock, Hash draw) {
    constexpr float tolerance = 0.5F; // Of misfit, beyond that of the best.
    const std::vector<BoxFit> fits = alternativesTo(scene, rock);
    if (fits.empty()) {
        return rock;
    }
    const float best = std::ranges::min(fits, {}, &BoxFit::misfit).misfit;
    Random random(hashOf(rock.id, draw));
    Placement chosen = rock;
    double total = 0;
    for (const auto& [other, misfit] : fits) {
        const double weight = scene.prefabRulesOf(other.prefab).weight *
                              std::max(0.0F, 1 - (misfit - best) / tolerance) /
                              sidesOfPrefab(scene, other.prefab);
        total += weight;
        chosen = random.uniform() * total < weight ? other : chosen;
    }
    return chosen;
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

    const Prefab& prefab = *(*scene.library)[rock.prefab];
    const float sunk = undergroundShare(RockVolume(prefab, rock), *scene.terrain);
    if (sunk < floatingShare || sunk > 1 - floatingShare) {
        return moved;
    }
    const RockBox box = boxOf(*scene.library, moved);
    const float reach = box.size.maxCoeff();
    const Vec3 normal = groundNormal(*scene.terrain, onMap(box.centre), reach / 2);
    moved.position += normal * depthFor(sunk, reach, [&](float lift) {
                          RockVolume volume(prefab, moved);
                          volume.centre += lift * normal;
                          return undergroundShare(volume, *scene.terrain);
                      });
    return moved;
}

} // namespace scarp
