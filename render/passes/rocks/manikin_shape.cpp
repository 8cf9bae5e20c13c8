#include "render/passes/rocks/manikin_shape.h"

#include "render/view/display_options.h"

namespace scarp {
namespace {

/// Two balls, one above the other, and the taper between them.
void addLimb(Mesh& mesh, const Vec3& top, float topRadius, const Vec3& bottom, float bottomRadius) {
    constexpr std::uint32_t around = 10;
    constexpr std::uint32_t rings = 8;
    const auto first = static_cast<std::uint32_t>(mesh.positions.size());
    for (std::uint32_t ring = 0; ring < rings; ++ring) {
        const bool isUpper = ring < rings / 2;
        const float down = pi * static_cast<float>(isUpper ? ring : ring - 1) / (rings - 2);
        for (std::uint32_t step = 0; step < around; ++step) {
            const float turn = 2 * pi * static_cast<float>(step) / around;
            const Vec3 out(std::sin(down) * std::sin(turn), std::cos(down),
                           std::sin(down) * std::cos(turn));
            mesh.positions.emplace_back((isUpper ? top : bottom) +
                                        out * (isUpper ? topRadius : bottomRadius));
            mesh.normals.push_back(out);
            if (ring > 0) {
                const std::uint32_t here = first + ring * around + step;
                const std::uint32_t next = first + ring * around + (step + 1) % around;
                mesh.triangles.push_back({here - around, here, next});
                mesh.triangles.push_back({here - around, next, next - around});
            }
        }
    }
}

Mesh manikinMesh() {
    constexpr float head = 0.1F;
    Mesh mesh;
    addLimb(mesh, {0, Manikin::height - head, 0}, head, {0, 1.63F, 0.01F}, 0.08F);
    addLimb(mesh, {0, 1.6F, 0}, 0.05F, {0, 1.45F, 0}, 0.06F);
    for (const float side : {-1.0F, 1.0F}) {
        addLimb(mesh, {0.075F * side, 1.38F, 0}, 0.125F, {0.05F * side, 1, 0}, 0.11F);
        addLimb(mesh, {0.2F * side, 1.42F, 0}, 0.06F, {0.29F * side, 0.82F, 0}, 0.035F);
        addLimb(mesh, {0.085F * side, 0.92F, 0}, 0.095F, {0.13F * side, 0.05F, 0}, 0.05F);
    }
    return mesh;
}

} // namespace

const std::shared_ptr<const Prefab>& manikinShape() {
    static const auto shape = std::make_shared<const Prefab>("", "", manikinMesh());
    return shape;
}

} // namespace scarp
