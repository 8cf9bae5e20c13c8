#pragma once

#include "core/io/export/export_scene.h"

#include <string_view>

namespace scarp {

constexpr float plainRockGrey = 0.35F; ///< Linear; the colour of a mesh that has none.
constexpr float plainRoughness = 0.9F; ///< Of a mesh that has no roughness map.
constexpr int maxReferenceSamples = 1025;

/// The meshes that a file holds and their pictures, each once.
class SceneMeshes {
public:
    struct Texture {
        EncodedImage image;
        std::string_view use; ///< Such as "normal". Importers tell a map's kind by its file's name.

        std::string_view bytes() const { return *image; }
        const char* extension() const;
    };

    /// The triangles of one material.
    struct Part {
        std::string name;
        std::vector<Triangle> triangles;
        Vec3 colour;   ///< Linear. It tints the colour map and the vertex colours.
        int colourMap; ///< Each is an index into the textures, or -1.
        int normalMap;
        int roughnessMap; ///< In its green channel.
    };

    struct Entry {
        std::string_view name;
        const Mesh* mesh;
        std::vector<Part> parts; ///< At least one.
    };

    /// For a format that cannot name a channel of a map.
    enum class Roughness { InGreen, InGrey };

    /// Those of the prefabs that have a rock, unless `terrainOnly`; then the terrain, if wanted.
    explicit SceneMeshes(const ExportScene& scene, bool terrainOnly = false,
                         Roughness roughness = Roughness::InGreen);
    SceneMeshes(const SceneMeshes&) = delete;
    SceneMeshes& operator=(const SceneMeshes&) = delete;
    ~SceneMeshes() = default;

    const std::vector<Entry>& entries() const { return entries_; }
    const std::vector<Texture>& textures() const { return textures_; }

    /// Indices into the entries, or -1.
    int entryOf(int prefab) const { return entryOfPrefab_.at(prefab); }
    int terrainEntry() const { return terrainEntry_; }

private:
    Part partOf(std::string name, const Mesh& mesh, std::vector<Triangle> triangles,
                const Material& material);
    int addTexture(const EncodedImage& image, std::string_view use);

    Roughness roughness_;
    Mesh terrain_;
    std::map<EncodedImage, EncodedImage> greyOfPacked_;
    std::vector<Entry> entries_;
    std::vector<Texture> textures_;
    std::vector<int> entryOfPrefab_;
    int terrainEntry_ = -1;
};

/// Without its holes, and thinned to maxReferenceSamples a side. Its UVs span the rock mask.
Mesh referenceMeshOf(const Heightfield& terrain);

/// Of length one, whatever the mesh holds.
Vec3 unitNormal(const Mesh& mesh, std::size_t vertex);

/// A node of an FBX or a glb.
struct SceneNode {
    std::string name;
    int parent = -1; ///< An index into the nodes, or -1.
    int entry = -1;  ///< An index into the meshes, or -1.
    FramedPose pose = {};
};

/// The streaming cells, the rocks, then the terrain. A locator is named PREFAB_ID.
std::vector<SceneNode> sceneNodesOf(const ExportScene& scene, const SceneMeshes& meshes,
                                    const Frame& frame);

/// Adds one of the textures beside the file, and returns its path; or nothing for the index -1.
std::string addTextureFile(Encoded& file, const SceneMeshes& meshes, int texture);

} // namespace scarp
