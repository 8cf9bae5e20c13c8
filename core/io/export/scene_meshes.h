#pragma once

#include "core/io/export/export_scene.h"

#include <string_view>

namespace scarp {

constexpr float plainRockGrey = 0.35F; ///< Linear; the colour of a mesh that has no picture.
constexpr int maxReferenceSamples = 1025;

/// The meshes that a file holds and their pictures, each once.
class SceneMeshes {
public:
    struct Texture {
        std::string_view bytes;
        bool isPng; ///< Or else JPEG.

        const char* extension() const { return isPng ? ".png" : ".jpg"; }
    };
    struct Entry {
        std::string_view name;
        const Mesh* mesh;
        int image; ///< An index into the pictures, or -1.
    };

    /// Those of the prefabs that have a rock, unless `terrainOnly`; then the terrain, if wanted.
    explicit SceneMeshes(const ExportScene& scene, bool terrainOnly = false);
    SceneMeshes(const SceneMeshes&) = delete;
    SceneMeshes& operator=(const SceneMeshes&) = delete;
    ~SceneMeshes() = default;

    const std::vector<Entry>& entries() const { return entries_; }
    const std::vector<Texture>& textures() const { return textures_; }

    /// Indices into the entries, or -1.
    int entryOf(int prefab) const { return entryOfPrefab_.at(prefab); }
    int terrainEntry() const { return terrainEntry_; }

private:
    int addTexture(const Prefab& prefab);

    Mesh terrain_;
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

} // namespace scarp
