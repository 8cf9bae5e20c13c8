#include "core/io/meshes/mesh_file.h"

#include "core/io/meshes/mesh_names.h"

#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <algorithm>
#include <climits>
#include <map>

namespace scarp {
namespace {

/// Serves the mesh under a name with the extension of its true format, since that is how Assimp
/// picks a reader, and the files it refers to from the mesh's folder.
class MeshFolder : public Assimp::IOSystem {
public:
    MeshFolder(Path folder, const std::string& name, std::string bytes)
        : folder_(std::move(folder)) {
        files_[name] = std::move(bytes);
    }

    bool Exists(const char* name) const override { return find(name) != nullptr; }
    char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        const std::string* bytes = find(name);
        if (bytes == nullptr) {
            return nullptr;
        }
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes->data()),
                                          bytes->size());
    }

private:
    const std::string* find(std::string name) const {
        std::replace(name.begin(), name.end(), '\\', '/');
        if (!files_.contains(name)) {
            try {
                files_[name] =
                    InputFile(folder_ / pathFromText(name)).readAll(maxMeshFileMegabytes);
            } catch (const std::exception&) {
                return nullptr;
            }
        }
        return &files_[name];
    }

    Path folder_;
    mutable std::map<std::string, std::string> files_;
};

/// Assimp's versions disagree on whether to apply an FBX file's axes and unit to the root node, so
/// we ignore that node's transform and read them ourselves.
Eigen::Affine3d fbxAxes(const aiScene& scene) {
    Eigen::Affine3d axes = Eigen::Affine3d::Identity();
    if (scene.mMetaData == nullptr) {
        return axes;
    }
    axes.linear().setZero();
    int row = 0;
    for (const std::string key : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        std::int32_t axis = row;
        std::int32_t sign = 1;
        scene.mMetaData->Get(key, axis);
        scene.mMetaData->Get(key + "Sign", sign);
        axes.linear()(row++, std::clamp(axis, 0, 2)) = sign < 0 ? -1 : 1;
    }
    if (axes.linear().determinant() == 0) {
        throw Error("its up, front and side axes contradict each other");
    }
    return axes;
}

double fbxMetresPerUnit(const aiScene& scene) {
    float single = 1;
    double centimetres = 1;
    if (scene.mMetaData != nullptr && !scene.mMetaData->Get("UnitScaleFactor", centimetres)) {
        scene.mMetaData->Get("UnitScaleFactor", single);
        centimetres = single;
    }
    if (!(centimetres > 0) || !std::isfinite(centimetres)) {
        throw Error("its unit of length is not a positive number");
    }
    return centimetres / 100;
}

Eigen::Affine3d transformOf(const aiNode& node) {
    using RowMajor = Eigen::Matrix<ai_real, 4, 4, Eigen::RowMajor>;
    return Eigen::Affine3d(Eigen::Map<const RowMajor>(&node.mTransformation.a1).cast<double>());
}

Mesh bakedMesh(const aiMesh& source, const Eigen::Affine3d& transform) {
    const auto vectorOf = [](const aiVector3D& v) { return Eigen::Vector3d(v.x, v.y, v.z); };
    const Eigen::Matrix3d normalTransform = transform.linear().inverse().transpose();
    Mesh mesh;
    for (unsigned index = 0; index < source.mNumVertices; ++index) {
        mesh.positions.emplace_back((transform * vectorOf(source.mVertices[index])).cast<float>());
        if (!mesh.positions.back().allFinite()) {
            throw Error("a vertex has a position that is not a number");
        }
        Vec3 normal = Vec3::Zero();
        if (source.HasNormals()) {
            normal =
                (normalTransform * vectorOf(source.mNormals[index])).normalized().cast<float>();
        }
        mesh.normals.push_back(normal.allFinite() ? normal : Vec3::Zero());
        if (source.HasTextureCoords(0)) {
            const Vec2 uv(source.mTextureCoords[0][index].x, source.mTextureCoords[0][index].y);
            mesh.uvs.push_back(uv.allFinite() ? uv : Vec2::Zero());
        }
    }
    const bool mirrored = transform.linear().determinant() < 0;
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
        if (face.mNumIndices != 3) {
            continue;
        }
        const unsigned* corners = face.mIndices;
        if (*std::max_element(corners, corners + 3) >= source.mNumVertices) {
            throw Error("a face uses a vertex that is not there");
        }
        mesh.triangles.push_back(
            {corners[0], corners[mirrored ? 2 : 1], corners[mirrored ? 1 : 2]});
    }
    return mesh;
}

class SceneBaker {
public:
    explicit SceneBaker(const aiScene& scene) : scene_(scene) {}

    MeshNode bake(const Eigen::Affine3d& rootTransform, std::uint64_t maxTriangles) {
        countTriangles(*scene_.mRootNode, 0, 0);
        if (trianglesByLevel_.empty()) {
            throw Error(sawCollision_ ? "it holds only collision meshes" : "it has no triangles");
        }
        const auto [finest, triangles] = *trianglesByLevel_.begin();
        checkTriangleCount(triangles, maxTriangles);
        finest_ = finest;
        return bakeNode(*scene_.mRootNode, rootTransform, 0);
    }

private:
    static constexpr int collisionLevel = INT_MAX;

    static int levelOf(const aiString& name, int inherited) {
        if (inherited == collisionLevel || isCollisionName(name.C_Str())) {
            return collisionLevel;
        }
        return splitLodName(name.C_Str()).level.value_or(inherited);
    }

    /// Calls `visit` with each mesh of triangles on the node, and its level of detail. The node's
    /// name outranks the mesh's, which is often left over from a copy.
    template <class Visit>
    void forMeshes(const aiNode& node, int level, const Visit& visit) const {
        const bool tagged = level != 0 || splitLodName(node.mName.C_Str()).level;
        for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
            const aiMesh* mesh = index < scene_.mNumMeshes ? scene_.mMeshes[index] : nullptr;
            if (mesh != nullptr && mesh->HasPositions() && mesh->HasFaces() &&
                std::any_of(mesh->mFaces, mesh->mFaces + mesh->mNumFaces,
                            [](const aiFace& face) { return face.mNumIndices == 3; })) {
                visit(*mesh, tagged ? level : levelOf(mesh->mName, level));
            }
        }
    }

    void countTriangles(const aiNode& node, int inherited, int depth) {
        checkNodeCount(++nodes_, depth);
        const int level = levelOf(node.mName, inherited);
        forMeshes(node, level, [&](const aiMesh& mesh, int meshLevel) {
            if (meshLevel == collisionLevel) {
                sawCollision_ = true;
            } else {
                trianglesByLevel_[meshLevel] += mesh.mNumFaces;
            }
        });
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
            countTriangles(*child, level, depth + 1);
        }
    }

    MeshNode bakeNode(const aiNode& node, const Eigen::Affine3d& transform, int inherited) const {
        MeshNode baked{node.mName.C_Str(), transform.translation().cast<float>(), {}, {}};
        const int level = levelOf(node.mName, inherited);
        forMeshes(node, level, [&](const aiMesh& mesh, int meshLevel) {
            if (meshLevel == finest_) {
                baked.parts.push_back(
                    {bakedMesh(mesh, transform), static_cast<int>(mesh.mMaterialIndex)});
            }
        });
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
            MeshNode below = bakeNode(*child, transform * transformOf(*child), level);
            if (!below.parts.empty() || !below.children.empty()) {
                baked.children.push_back(std::move(below));
            }
        }
        return baked;
    }

    const aiScene& scene_;
    std::map<int, std::size_t> trianglesByLevel_;
    std::size_t nodes_ = 0;
    bool sawCollision_ = false;
    int finest_ = 0;
};

TextureSource textureOf(const aiScene& scene, const aiMaterial& material) {
    aiString path;
    if (material.GetTexture(aiTextureType_BASE_COLOR, 0, &path) != aiReturn_SUCCESS &&
        material.GetTexture(aiTextureType_DIFFUSE, 0, &path) != aiReturn_SUCCESS) {
        return {};
    }
    const aiTexture* embedded = scene.GetEmbeddedTexture(path.C_Str());
    // A height of zero marks the bytes of a image file, as opposed to decoded pixels.
    if (embedded != nullptr && embedded->mHeight == 0 && embedded->pcData != nullptr) {
        return {{reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth}, path.C_Str()};
    }
    return {{}, path.C_Str()};
}

} // namespace

MeshFile readMeshFile(InputFile& file, FileKind kind, std::uint64_t maxTriangles) {
    const std::map<FileKind, std::string> names{{FileKind::Fbx, "mesh.fbx"},
                                                {FileKind::Obj, "mesh.obj"},
                                                {FileKind::Gltf, "mesh.gltf"},
                                                {FileKind::Glb, "mesh.glb"}};
    std::string bytes = file.readAll(maxMeshFileMegabytes);
    bytes.erase(0, bytes.size() - withoutByteOrderMark(bytes).size());

    checkMeshBytes(bytes, kind, maxTriangles);

    Assimp::Importer importer;
    importer.SetIOHandler(
        new MeshFolder(file.path().parent_path(), names.at(kind), std::move(bytes)));
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene = importer.ReadFile(names.at(kind), aiProcess_Triangulate);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        throw Error("the mesh is damaged or incomplete: " + excerpt(importer.GetErrorString()));
    }

    MeshFile mesh;
    const bool fbx = kind == FileKind::Fbx;
    mesh.root = SceneBaker(*scene).bake(fbx ? fbxAxes(*scene) : transformOf(*scene->mRootNode),
                                        maxTriangles);
    mesh.metresPerUnit = fbx ? fbxMetresPerUnit(*scene) : 1;
    for (const aiMaterial* material : std::span(scene->mMaterials, scene->mNumMaterials)) {
        mesh.textures.push_back(textureOf(*scene, *material));
    }
    return mesh;
}

std::vector<const MeshPart*> partsUnder(const MeshNode& node) {
    std::vector<const MeshPart*> parts;
    parts.reserve(node.parts.size());
    for (const MeshPart& part : node.parts) {
        parts.push_back(&part);
    }
    for (const MeshNode& child : node.children) {
        const std::vector<const MeshPart*> below = partsUnder(child);
        parts.insert(parts.end(), below.begin(), below.end());
    }
    return parts;
}

} // namespace scarp
