#include "render/passes/rocks/rock_model.h"

namespace scarp {
namespace {

QImage colourTextureOf(const Prefab& prefab, int largestSide) {
    if (prefab.colourTexture.empty() || prefab.mesh.uvs.empty()) {
        return {};
    }
    const QImage image = QImage::fromData(QByteArrayView(prefab.colourTexture));
    if (image.isNull()) {
        return {};
    }
    return image
        .scaled(image.size().boundedTo({largestSide, largestSide}), Qt::IgnoreAspectRatio,
                Qt::SmoothTransformation)
        .convertToFormat(QImage::Format_RGBA8888)
        .mirrored();
}

} // namespace

RockModel::RockModel(std::shared_ptr<const Prefab> source, int largestSide)
    : prefab(std::move(source)), detail(prefab->mesh),
      texture(colourTextureOf(*prefab, largestSide)) {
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
