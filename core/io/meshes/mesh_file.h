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
struct MeshNode {
    std::string name;
    Vec3 pivot = Vec3::Zero();
    std::vector<MeshPart> parts;
    std::vector<MeshNode> children;
};

/// A material's colour texture: embedded, named, or neither.
struct TextureSource {
    std::string bytes;
    std::string path;
};

struct MeshFile {
    MeshNode root;
    double metresPerUnit = 1;
    std::vector<TextureSource> textures; ///< By material.
};

/// The visible geometry at its finest level of detail: at least one triangle, and all finite.
/// Errors give the cause without the file's name.
MeshFile readMeshFile(InputFile& file, FileKind kind, std::uint64_t maxTriangles);

/// The parts of a node and of all below it.
std::vector<const MeshPart*> partsUnder(const MeshNode& node);

} // namespace scarp
