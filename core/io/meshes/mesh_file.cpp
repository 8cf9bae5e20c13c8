#include "core/io/meshes/mesh_file.h"

#include "core/base/cancel.h"
#include "core/base/message.h"
#include "core/io/meshes/far_vertices.h"
#include "core/io/meshes/fbx_facts.h"
#include "core/io/meshes/plain_gltf.h"
#include "core/io/meshes/scene_baker.h"
#include "core/io/meshes/texture_search.h"

#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/ProgressHandler.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <algorithm>
#include <map>

namespace scarp {
namespace {

/// Serves the mesh under a name with the extension of its true format, since that is how Assimp
/// picks a reader, and the files it refers to from the mesh's folder.
class MeshFolder : public Assimp::IOSystem {
public:
    MeshFolder(Path folder, std::map<std::string, std::string> files)
        : folder_(std::move(folder)), files_(std::move(files)) {}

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

/// Assimp's readers pay no heed to a refusal to go on, but it takes an exception for a failure.
class CancelPoller : public Assimp::ProgressHandler {
public:
    bool Update(float /*percentage*/) override {
        CancelFlag::current().throwIfCancelled();
        return true;
    }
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
        throw Error(Message::tr("its up, front and side axes contradict each other"));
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
        throw Error(Message::tr("its unit of length is not a positive number"));
    }
    return centimetres / 100;
}

/// From the first of the slots that is in use.
TextureSource textureOf(const aiScene& scene, const aiMaterial& material,
                        std::initializer_list<aiTextureType> kinds) {
    aiString path;
    if (std::ranges::none_of(kinds, [&](aiTextureType slot) {
            return material.GetTexture(slot, 0, &path) == aiReturn_SUCCESS;
        })) {
        return {};
    }
    const aiTexture* embedded = scene.GetEmbeddedTexture(path.C_Str());
    // A height of zero marks the bytes of a picture file, as opposed to decoded pixels.
    if (embedded != nullptr && embedded->mHeight == 0 && embedded->pcData != nullptr) {
        return {{reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth}, path.C_Str()};
    }
    return {{}, path.C_Str()};
}

MaterialSource materialOf(const aiScene& scene, const aiMaterial& material, bool isGltf) {
    // OBJ and FBX put several kinds of map into these slots, so only the name tells.
    const auto mapOf = [&](MapKind kind, aiTextureType own, aiTextureType shared) {
        TextureSource source = textureOf(scene, material, {own});
        if (source.path.empty()) {
            source = textureOf(scene, material, {shared});
            return isGltf || isNamedAs(kind, source.path) ? source : TextureSource();
        }
        return source;
    };
    aiColor3D stated(1, 1, 1);
    material.Get(AI_MATKEY_COLOR_DIFFUSE, stated);
    const Vec3 colour = Vec3(stated.r, stated.g, stated.b).unaryExpr([](float channel) {
        return channel > 0 ? std::min(channel, 1.0F) : 0;
    });
    return {material.GetName().C_Str(),
            textureOf(scene, material, {aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE}),
            mapOf(MapKind::Normal, aiTextureType_NORMALS, aiTextureType_HEIGHT),
            mapOf(MapKind::Roughness, aiTextureType_DIFFUSE_ROUGHNESS,
                  isGltf ? aiTextureType_UNKNOWN : aiTextureType_SHININESS),
            colour};
}

UvMapping uvMappingOf(const aiMaterial& material, const PlainGltf& gltf) {
    if (const auto found = gltf.uvMappings.find(material.GetName().C_Str());
        found != gltf.uvMappings.end()) {
        return found->second;
    }
    UvMapping mapping;
    material.Get(AI_MATKEY_UVWSRC_DIFFUSE(0), mapping.set);
    return mapping;
}

std::string nameForAssimp(FileKind kind) {
    const std::map<FileKind, std::string> names{
        {FileKind::Fbx, "mesh.fbx"},  {FileKind::Obj, "mesh.obj"}, {FileKind::Gltf, "mesh.gltf"},
        {FileKind::Glb, "mesh.gltf"}, {FileKind::Ply, "mesh.ply"}, {FileKind::Collada, "mesh.dae"},
        {FileKind::Stl, "mesh.stl"}};
    return names.at(kind);
}

} // namespace

std::size_t MeshObject::triangles() const {
    std::size_t count = 0;
    for (const MeshPart& part : parts) {
        count += part.mesh.triangles.size();
    }
    return count;
}

Bounds MeshObject::bounds() const {
    Bounds box;
    for (const MeshPart& part : parts) {
        box.extend(part.mesh.bounds());
    }
    return box;
}

MeshFile readMeshFile(InputFile& file, FileKind kind, MeshUse use) {
    const bool isGltf = kind == FileKind::Gltf || kind == FileKind::Glb;
    const Path folder = file.path().parent_path();
    BakingRules rules{.maxTriangles =
                          use == MeshUse::Rocks ? maxRockFileTriangles : maxTerrainMeshTriangles,
                      .movesNear = use == MeshUse::Terrain,
                      .hasLinearColours = isGltf};
    std::string bytes = file.readAll(maxMeshFileMegabytes);
    bytes.erase(0, bytes.size() - withoutByteOrderMark(bytes).size());
    checkMeshBytes(bytes, kind, rules.maxTriangles);

    const Eigen::Vector3d moved =
        rules.movesNear ? moveFarVertices(bytes, kind) : Eigen::Vector3d::Zero();
    if (kind == FileKind::Fbx) {
        rules.lodGroups = fbxLodGroups(bytes);
    }
    PlainGltf gltf;
    if (isGltf) {
        gltf = plainGltf(bytes, kind, folder);
        bytes = std::move(gltf.json);
    }
    auto files = std::move(gltf.buffers);
    files[nameForAssimp(kind)] = std::move(bytes);

    Assimp::Importer importer;
    importer.SetIOHandler(new MeshFolder(folder, std::move(files)));
    importer.SetProgressHandler(new CancelPoller);
    // Left to join an FBX node's transforms itself, Assimp gets two of them wrong.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    const aiScene* scene = importer.ReadFile(nameForAssimp(kind), aiProcess_Triangulate);
    // Cancelled work looks like a damaged mesh, or one without its materials.
    CancelFlag::current().throwIfCancelled();
    if (scene == nullptr || scene->mRootNode == nullptr) {
        throw Error(Message::tr("the mesh is damaged or incomplete: %1",
                                {excerpt(importer.GetErrorString())}));
    }

    const std::span materials(scene->mMaterials, scene->mNumMaterials);
    for (const aiMaterial* material : materials) {
        rules.uvMappings.push_back(uvMappingOf(*material, gltf));
    }
    double metresPerUnit = kind == FileKind::Fbx ? fbxMetresPerUnit(*scene) : 1;
    rules.root = kind == FileKind::Fbx ? fbxAxes(*scene) : transformOf(*scene->mRootNode);
    if (kind == FileKind::Collada) { // Assimp puts its unit into the root.
        metresPerUnit = std::cbrt(std::abs(rules.root.linear().determinant()));
        rules.root.prescale(1 / metresPerUnit);
    }
    MeshFile mesh = bakeScene(*scene, rules);
    mesh.metresPerUnit = metresPerUnit;
    mesh.coloursTintTexture = isGltf;
    mesh.offset += moved;
    for (const aiMaterial* material : materials) {
        mesh.materials.push_back(materialOf(*scene, *material, isGltf));
    }
    return mesh;
}

} // namespace scarp
