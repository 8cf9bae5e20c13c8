#include "core/io/export/scene_meshes.h"

#include "core/base/text.h"
#include "core/io/files/picture.h"

#include <QImage>
#include <algorithm>

namespace scarp {
namespace {

/// Every `stride`th of `count` samples, and the last.
std::vector<int> thinnedSamples(int count, int stride) {
    std::vector<int> kept;
    for (int sample = 0; sample < count - 1; sample += stride) {
        kept.push_back(sample);
    }
    kept.push_back(count - 1);
    return kept;
}

/// Null for a picture that cannot be decoded.
EncodedImage greenAsGrey(const std::string& bytes) {
    const QImage packed =
        QImage::fromData(QByteArrayView(bytes)).convertToFormat(QImage::Format_RGB888);
    QImage grey(packed.size(), QImage::Format_Grayscale8);
    for (int row = 0; row < grey.height(); ++row) {
        uchar* pixels = grey.scanLine(row);
        const uchar* channels = packed.scanLine(row);
        for (int column = 0; column < grey.width(); ++column) {
            pixels[column] = channels[3 * column + 1];
        }
    }
    return grey.isNull() ? nullptr : std::make_shared<const std::string>(encodePng(grey));
}

void addUnlessHoled(Mesh& mesh, const std::array<int, 3>& corners) {
    if (*std::min_element(corners.begin(), corners.end()) < 0) {
        return;
    }
    Triangle& triangle = mesh.triangles.emplace_back();
    std::copy(corners.begin(), corners.end(), triangle.begin());
    for (const std::uint32_t corner : triangle) {
        mesh.normals[corner] += mesh.areaNormal(triangle);
    }
}

} // namespace

SceneMeshes::SceneMeshes(const ExportScene& scene, bool terrainOnly, Roughness roughness)
    : roughness_(roughness), entryOfPrefab_(scene.library().size(), -1) {
    std::vector<bool> used(scene.library().size());
    for (const Placement& rock : scene.rocks()) {
        used.at(rock.prefab) = !terrainOnly;
    }
    for (std::size_t index = 0; index < used.size(); ++index) {
        if (used[index]) {
            const Prefab& prefab = *scene.library()[index];
            entryOfPrefab_[index] = static_cast<int>(entries_.size());
            std::vector<Part> parts(prefab.materials.size());
            for (std::size_t part = 0; part < parts.size(); ++part) {
                parts[part] = partOf(prefab.name + (part > 0 ? '_' + std::to_string(part + 1) : ""),
                                     prefab.mesh, prefab.trianglesOf(part), prefab.materials[part]);
            }
            entries_.push_back({prefab.name, &prefab.mesh, std::move(parts)});
        }
    }
    if (scene.setup().terrainMesh) {
        terrain_ = referenceMeshOf(scene.terrain());
    }
    if (!terrain_.triangles.empty()) {
        terrainEntry_ = static_cast<int>(entries_.size());
        entries_.push_back(
            {"terrain",
             &terrain_,
             {partOf("terrain", terrain_, terrain_.triangles, {scene.colourMap()})}});
    }
}

const char* SceneMeshes::Texture::extension() const {
    return isPng(*image) ? ".png" : ".jpg";
}

SceneMeshes::Part SceneMeshes::partOf(std::string name, const Mesh& mesh,
                                      std::vector<Triangle> triangles, const Material& material) {
    EncodedImage roughnessMap = material.roughnessMap;
    if (material.isRoughnessPacked && roughness_ == Roughness::InGrey) {
        EncodedImage& grey = greyOfPacked_[roughnessMap];
        roughnessMap = grey = grey ? grey : greenAsGrey(*roughnessMap);
    }
    const bool isColoured = material.colourMap || !mesh.colours.empty();
    return {std::move(name),
            std::move(triangles),
            material.colour.value_or(Vec3::Constant(isColoured ? 1 : plainRockGrey)),
            addTexture(material.colourMap, "colour"),
            addTexture(material.normalMap, "normal"),
            addTexture(roughnessMap, "roughness")};
}

int SceneMeshes::addTexture(const EncodedImage& image, std::string_view use) {
    if (!image) {
        return -1;
    }
    const auto same = std::ranges::find_if(textures_, [&](const Texture& texture) {
        return texture.use == use && (texture.image == image || *texture.image == *image);
    });
    const auto index = static_cast<int>(same - textures_.begin());
    if (same == textures_.end()) {
        textures_.push_back({image, use});
    }
    return index;
}

Mesh referenceMeshOf(const Heightfield& terrain) {
    const int cells = std::max(terrain.columns(), terrain.rows()) - 1;
    const int stride = (cells - 1) / (maxReferenceSamples - 1) + 1;
    const std::vector<int> columns = thinnedSamples(terrain.columns(), stride);
    const Vec2 samples(terrain.columns(), terrain.rows());
    Mesh mesh;
    std::vector<int> above; // The vertices of the row before; -1 for a hole.
    for (const int row : thinnedSamples(terrain.rows(), stride)) {
        std::vector<int> here;
        for (const int column : columns) {
            const float height = terrain.heights().at(column, row);
            here.push_back(std::isnan(height) ? -1 : static_cast<int>(mesh.positions.size()));
            if (here.back() >= 0) {
                const Vec2 sample(column, row);
                const Vec2 place = terrain.placeOfSample(column, row);
                const Vec2 pixel = (sample + Vec2::Constant(0.5F)).cwiseQuotient(samples);
                mesh.positions.emplace_back(place.x(), height, place.y());
                mesh.normals.emplace_back(Vec3::Zero());
                mesh.uvs.emplace_back(pixel.x(), 1 - pixel.y());
            }
        }
        for (std::size_t right = 1; right < above.size(); ++right) {
            addUnlessHoled(mesh, {above[right - 1], here[right - 1], above[right]});
            addUnlessHoled(mesh, {above[right], here[right - 1], here[right]});
        }
        above = std::move(here);
    }
    return mesh;
}

Vec3 unitNormal(const Mesh& mesh, std::size_t vertex) {
    const Vec3& normal = mesh.normals.at(vertex);
    const float length = normal.norm();
    return std::isnormal(length) ? Vec3(normal / length) : Vec3::UnitY();
}

std::vector<SceneNode> sceneNodesOf(const ExportScene& scene, const SceneMeshes& meshes,
                                    const Frame& frame) {
    const FrameMap map = scene.mapTo(frame);
    const std::vector<RockGroup> groups = scene.groups();
    const bool hasGroups = scene.hasGroups();
    std::vector<SceneNode> nodes;
    nodes.reserve(groups.size() + scene.rocks().size() + 1);
    for (std::size_t group = 0; hasGroups && group < groups.size(); ++group) {
        nodes.push_back({groups[group].name});
    }
    for (std::size_t group = 0; group < groups.size(); ++group) {
        for (const std::size_t index : groups[group].rocks) {
            const Placement& rock = scene.rocks()[index];
            const int entry = meshes.entryOf(rock.prefab);
            const std::string& prefab = scene.library()[rock.prefab]->name;
            const std::string prefix = entry < 0 ? prefab + '_' : "";
            nodes.push_back({scene.isPack ? prefab : prefix + formatId(rock.id),
                             hasGroups ? static_cast<int>(group) : -1, entry,
                             scene.poseOf(rock, map)});
        }
    }
    if (meshes.terrainEntry() >= 0) {
        nodes.push_back({"terrain", -1, meshes.terrainEntry(), map.poseOf({})});
    }
    return nodes;
}

std::string addTextureFile(Encoded& file, const SceneMeshes& meshes, int texture) {
    if (texture < 0) {
        return {};
    }
    const SceneMeshes::Texture& map = meshes.textures()[texture];
    return file.addSideFile(map.use == "colour" ? "rock" : map.use, map.extension(), *map.image);
}

} // namespace scarp
