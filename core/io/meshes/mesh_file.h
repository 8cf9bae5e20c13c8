#pragma once

#include "core/geometry/mesh.h"
#include "core/io/meshes/mesh_limits.h"

#include <string>
#include <vector>

namespace scarp {

/// Triangles of one material. A normal is zero where the file gives none.
struct MeshPart {
    Mesh mesh;
    int material = 0;
};

/// All positions are in the frame of the whole file, turned Y up, in the file's units.
struct MeshObject {
    std::string name;
    std::string meshName; ///< Often left over from a copy.
    int parent = -1;
    Vec3 pivot = Vec3::Zero();
    std::vector<MeshPart> parts = {};
    bool isLodGroup = false; ///< Its children are levels of detail, the finest first.

    std::size_t triangles() const;
    Bounds bounds() const;
};

/// A material's picture: embedded, named, or neither.
struct TextureSource {
    std::string bytes;
    std::string path;
};

struct MaterialSource {
    std::string name = {};
    TextureSource colourMap = {};
    TextureSource normalMap = {};
    TextureSource roughnessMap = {};
    Vec3 colour = Vec3::Ones(); ///< Linear.
};

struct MeshFile {
    std::vector<MeshObject> objects; ///< The root, and then each before its children.
    double metresPerUnit = 1;
    std::vector<MaterialSource> materials;
    bool coloursTintTexture = false; ///< Elsewhere, those of a textured mesh are mostly masks.

    Eigen::Vector3d offset = Eigen::Vector3d::Zero(); ///< What was taken off every position.
    double largestFloat = 0; ///< Of the coordinates that were read with single precision.
};

enum class MeshUse { Rocks, Terrain };

/// Has at least one triangle, and all are finite. Only a terrain is given an offset. Errors give
/// the cause without the file's name.
MeshFile readMeshFile(InputFile& file, FileKind kind, MeshUse use);

} // namespace scarp
