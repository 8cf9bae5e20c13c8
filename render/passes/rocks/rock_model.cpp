#include "render/passes/rocks/rock_model.h"

namespace scarp {
RockModel::RockModel(std::shared_ptr<const Prefab> source)
    : prefab(std::move(source)), detail(prefab->mesh, prefab->materialOfTriangle) {
    const Mesh& mesh = prefab->mesh;
    vertices.reserve(mesh.positions.size());
    for (std::size_t index = 0; index < mesh.positions.size(); ++index) {
        const Vec3& position = mesh.positions[index];
        const Vec3& normal = mesh.normals[index];
        const Vec2 uv = mesh.uvs.empty() ? Vec2::Zero() : mesh.uvs[index];
        const Vec3 colour = mesh.colours.empty()
                                ? Vec3::Ones()
                                : Vec3(mesh.colours[index].unaryExpr(&srgbFromLinear));
        vertices.push_back({{position.x(), position.y(), position.z()},
                            {normal.x(), normal.y(), normal.z()},
                            {uv.x(), uv.y()},
                            {colour.x(), colour.y(), colour.z()}});
    }
}

} // namespace scarp
