#include "core/io/export/export_scene.h"

#include <algorithm>

namespace scarp {
namespace {

/// Only the two kinds of picture that every reader of glb and FBX takes.
int addPicture(const Prefab& prefab, std::vector<UsedPrefabs::Picture>& pictures) {
    const std::string_view bytes(reinterpret_cast<const char*>(prefab.colourTexture.data()),
                                 prefab.colourTexture.size());
    const bool isPng = bytes.starts_with("\x89PNG");
    if (prefab.mesh.uvs.empty() || !(isPng || bytes.starts_with("\xFF\xD8\xFF"))) {
        return -1;
    }
    const auto same = std::find_if(pictures.begin(), pictures.end(),
                                   [&](const auto& picture) { return picture.bytes == bytes; });
    const auto index = static_cast<int>(same - pictures.begin());
    if (same == pictures.end()) {
        pictures.push_back({bytes, isPng ? "png" : "jpeg"});
    }
    return index;
}

} // namespace

Eigen::Vector3d ExportScene::positionOf(const Placement& rock) const {
    constexpr double stepsPerMetre = 10000;
    return ((origin + rock.position.cast<double>()) * stepsPerMetre).array().round() /
           stepsPerMetre;
}

UsedPrefabs::UsedPrefabs(const ExportScene& scene) : entryOfPrefab(scene.library.size(), -1) {
    std::vector<bool> used(scene.library.size());
    for (const Placement& rock : scene.rocks) {
        used.at(rock.prefab) = true;
    }
    for (std::size_t index = 0; index < used.size(); ++index) {
        if (used[index]) {
            const Prefab& prefab = *scene.library[index];
            entryOfPrefab[index] = static_cast<int>(entries.size());
            entries.push_back({&prefab, addPicture(prefab, pictures)});
        }
    }
}

Vec3 unitNormal(const Mesh& mesh, std::size_t vertex) {
    const Vec3& normal = mesh.normals.at(vertex);
    const float length = normal.norm();
    return std::isnormal(length) ? Vec3(normal / length) : Vec3::UnitY();
}

} // namespace scarp
