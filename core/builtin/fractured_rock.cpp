#include "core/builtin/fractured_rock.h"

#include "core/builtin/convex.h"

namespace scarp {
namespace {

/// Draws in a fixed order, which a call's arguments do not have.
Vec3 scatter(Random& random, const Vec3& reach) {
    Vec3 offset;
    for (int axis = 0; axis < 3; ++axis) {
        offset[axis] = random.between(-reach[axis], reach[axis]);
    }
    return offset;
}

/// Slices off `share` of the solid's thickness along `direction`.
void chip(Convex& solid, const Vec3& direction, float share) {
    const Vec3 normal = direction.normalized();
    const float reach = solid.reach(normal);
    solid.slice(normal, reach - share * (reach + solid.reach(-normal)));
}

Convex outlineOf(const RockForm& form, Random& random) {
    Convex outline(Bounds(-Vec3::Ones(), Vec3::Ones()));
    for (const float x : {-1.0F, 1.0F}) {
        for (const float other : {-1.0F, 1.0F}) {
            for (const Vec3& edge : {Vec3(x, 0, other), Vec3(x, other, 0), Vec3(0, x, other)}) {
                const Vec3 direction = edge + scatter(random, Vec3::Constant(0.45F));
                // An undercut base makes a loose boulder of what should be bedrock.
                const float wear = edge.y() < 0 ? form.roundness * form.roundness : form.roundness;
                chip(outline, direction, wear * random.between(0.08F, 0.22F));
            }
        }
    }
    if (form.taper > 0) {
        const Vec3 normal = Vec3(form.taper, 1, 0).normalized();
        outline.slice(normal, normal.dot(Vec3(-0.7F, 1, 0)));
    }
    outline.transform(Eigen::Affine3f(Eigen::Scaling(form.size / 2)));
    return outline;
}

/// Splits again and again, so that some cracks run through the rock and others end on those.
void fracture(const Convex& solid, const RockForm& form, Random& random,
              std::vector<Convex>& chunks) {
    const Bounds box = solid.bounds();
    const Vec3 usual = form.size.cwiseProduct(Vec3(form.joint, form.bed, 1.3F));
    const Vec3 excess = box.sizes().cwiseQuotient(usual).cwiseProduct(
        Vec3::Ones() + scatter(random, Vec3::Constant(0.35F)));
    int axis = 0;
    if (excess.maxCoeff(&axis) < 1.5F) {
        chunks.push_back(solid);
        return;
    }
    const Vec3 skew = axis == 1 ? Vec3(0.06F, 0, 0.08F) : Vec3(0.3F, 0.2F, 0.5F);
    const Vec3 normal = (Vec3::Unit(axis) + scatter(random, skew)).normalized();
    const float at =
        std::lerp(-solid.reach(-normal), solid.reach(normal), random.between(0.3F, 0.7F));
    const float overlap = 0.07F * usual[axis];
    for (const float side : {-1.0F, 1.0F}) {
        Convex part = solid;
        part.slice(side * normal, side * at + overlap);
        fracture(part, form, random, chunks);
    }
}

/// Gives a chunk faces of its own, and sets it proud of its neighbours or back from them.
void weather(Convex& chunk, const RockForm& form, Random& random) {
    const Bounds box = chunk.bounds();
    const Vec3 perSize = box.sizes().cwiseInverse() * box.sizes().minCoeff();
    const Vec3 blunt = perSize.cwiseSqrt();
    for (const float z : {-1.0F, 1.0F}) {
        // Only faces that show are worth triangles.
        if (chunk.reach({0, 0, z}) < 0.2F * form.size.z()) {
            continue;
        }
        for (const float x : {-1.0F, 1.0F}) {
            const Vec3 facet = Vec3(0.45F * x, 0.1F, z) + scatter(random, {0.35F, 0.35F, 0});
            chip(chunk, facet, random.between(0.07F, 0.18F));
            const Vec3 corner = Vec3(x, 0, z) + scatter(random, {0.5F, 1.2F, 0.3F});
            chip(chunk, corner.cwiseProduct(blunt), random.between(0.04F, 0.13F));
        }
        const Vec3 brow = Vec3(0, 1, z) + scatter(random, {0.4F, 0.4F, 0.3F});
        chip(chunk, brow.cwiseProduct(blunt), random.between(0.04F, 0.1F));
    }
    const float relief = 0.09F * form.size.z();
    const Vec3 shift = scatter(random, {0.6F * relief, 0.45F * relief, relief});
    // Turned a little, so that no two chunks have faces in one plane.
    const Vec3 turn = scatter(random, {0.07F, 0.14F, 0.03F});
    chunk.transform(Eigen::Translation3f(box.center() + shift) *
                    Eigen::AngleAxisf(turn.norm(), turn.normalized()) *
                    Eigen::Translation3f(-box.center()));
}

void addFaces(const Convex& solid, Mesh& mesh) {
    for (const Convex::Face& face : solid.faces()) {
        const auto first = static_cast<std::uint32_t>(mesh.positions.size());
        mesh.positions.insert(mesh.positions.end(), face.begin(), face.end());
        for (auto index = first + 2; index < mesh.positions.size(); ++index) {
            mesh.triangles.push_back({first, index - 1, index});
        }
    }
}

} // namespace

Mesh fracturedRock(const RockForm& form, Hash seed) {
    Random random(seed);
    Convex core = outlineOf(form, random);
    std::vector<Convex> chunks;
    fracture(core, form, random, chunks);

    Mesh mesh;
    for (Convex& chunk : chunks) {
        weather(chunk, form, random);
        addFaces(chunk, mesh);
    }
    // No daylight shows through the cracks.
    core.transform(Eigen::Affine3f(Eigen::Scaling(0.88F, 0.85F, 0.55F)));
    addFaces(core, mesh);

    const Bounds box = mesh.bounds();
    const Vec3 pivot(box.center().x(), box.min().y(), box.center().z());
    for (Vec3& position : mesh.positions) {
        position = (position - pivot).cwiseProduct(form.size.cwiseQuotient(box.sizes()));
    }
    mesh.normals.assign(mesh.positions.size(), Vec3::Zero());
    for (const Triangle& triangle : mesh.triangles) {
        for (const std::uint32_t corner : triangle) {
            mesh.normals[corner] += mesh.areaNormal(triangle);
        }
    }
    for (Vec3& normal : mesh.normals) {
        normal.normalize();
    }
    return mesh;
}

} // namespace scarp
