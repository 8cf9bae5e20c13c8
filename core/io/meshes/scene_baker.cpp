#include "core/io/meshes/scene_baker.h"

#include "core/base/colour.h"
#include "core/base/message.h"
#include "core/io/meshes/far_vertices.h"

#include <assimp/scene.h>

#include <algorithm>

namespace scarp {
namespace {

/// Coarser levels of detail and helpers may add this many times the limit.
constexpr std::uint64_t allLevelsPerFinest = 3;

Eigen::Vector3d vectorOf(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

bool hasTriangles(const aiMesh& mesh) {
    return mesh.HasPositions() && mesh.HasFaces() &&
           std::any_of(mesh.mFaces, mesh.mFaces + mesh.mNumFaces,
                       [](const aiFace& face) { return face.mNumIndices == 3; });
}

Mesh bakedMesh(const aiMesh& source, const Eigen::Affine3d& transform) {
    const Eigen::Matrix3d normalTransform = transform.linear().inverse().transpose();
    Mesh mesh;
    for (unsigned index = 0; index < source.mNumVertices; ++index) {
        mesh.positions.emplace_back((transform * vectorOf(source.mVertices[index])).cast<float>());
        if (!mesh.positions.back().allFinite()) {
            throw Error(Message::tr("a vertex has a position that is not a number"));
        }
        Vec3 normal = Vec3::Zero();
        if (source.HasNormals()) {
            normal =
                (normalTransform * vectorOf(source.mNormals[index])).normalized().cast<float>();
        }
        mesh.normals.push_back(normal.allFinite() ? normal : Vec3::Zero());
    }
    const bool mirrored = transform.linear().determinant() < 0;
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
        if (face.mNumIndices != 3) {
            continue;
        }
        const unsigned* corners = face.mIndices;
        if (*std::max_element(corners, corners + 3) >= source.mNumVertices) {
            throw Error(Message::tr("a face uses a vertex that is not there"));
        }
        mesh.triangles.push_back(
            {corners[0], corners[mirrored ? 2 : 1], corners[mirrored ? 1 : 2]});
    }
    return mesh;
}

std::vector<Vec2> bakedUvs(const aiMesh& source, const UvMapping& mapping) {
    const unsigned set = source.HasTextureCoords(mapping.set) ? mapping.set : 0;
    std::vector<Vec2> uvs;
    for (unsigned index = 0; source.HasTextureCoords(set) && index < source.mNumVertices; ++index) {
        Vec2 uv(source.mTextureCoords[set][index].x, source.mTextureCoords[set][index].y);
        if (mapping.transform) {
            uv = *mapping.transform * uv;
        }
        uvs.push_back(uv.allFinite() ? uv : Vec2::Zero());
    }
    return uvs;
}

std::vector<Vec3> bakedColours(const aiMesh& source, bool isLinear) {
    const auto channel = [isLinear](float value) {
        const float share = value > 0 ? std::min(value, 1.0F) : 0;
        return isLinear ? share : linearFromSrgb(share);
    };
    std::vector<Vec3> colours;
    for (unsigned index = 0; source.HasVertexColors(0) && index < source.mNumVertices; ++index) {
        const aiColor4D& colour = source.mColors[0][index];
        colours.emplace_back(channel(colour.r), channel(colour.g), channel(colour.b));
    }
    return colours;
}

class SceneBaker {
public:
    SceneBaker(const aiScene& scene, const BakingRules& rules) : scene_(scene), rules_(rules) {}

    MeshFile bake() {
        addObject(*scene_.mRootNode, {.transform = rules_.root});
        if (triangles_ == 0) {
            throw Error(Message::tr("it has no triangles"));
        }
        return std::move(file_);
    }

private:
    struct Place {
        Eigen::Affine3d transform;
        /// Of FBX, where it moves a node's own mesh and not its children.
        Eigen::Affine3d geometric = Eigen::Affine3d::Identity();
        int parent = -1;
        std::size_t depth = 0;
    };

    /// Assimp makes a node for each step of an FBX node's transform, and names it after the step.
    void visit(const aiNode& node, Place place) {
        constexpr std::string_view stepMark = "_$AssimpFbx$_";
        const std::string_view name = node.mName.C_Str();
        const std::size_t mark = name.rfind(stepMark);
        const std::string_view step =
            mark == std::string_view::npos ? "" : name.substr(mark + stepMark.size());
        if (!step.starts_with("Geometric")) {
            place.transform = place.transform * transformOf(node);
        } else if (!step.ends_with("Inverse")) {
            place.geometric = place.geometric * transformOf(node);
        }
        noteFloats(transformOf(node).translation());
        if (step.empty()) {
            addObject(node, place);
            return;
        }
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
            visit(*child, place);
        }
    }

    void addObject(const aiNode& node, const Place& place) {
        checkNodeCount(file_.objects.size() + 1, place.depth);
        MeshObject object{
            node.mName.C_Str(), {}, place.parent, place.transform.translation().cast<float>()};
        object.isLodGroup = rules_.lodGroups.contains(object.name);
        for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
            const aiMesh* mesh = index < scene_.mNumMeshes ? scene_.mMeshes[index] : nullptr;
            if (mesh != nullptr && hasTriangles(*mesh)) {
                if (object.parts.empty()) {
                    object.meshName = mesh->mName.C_Str();
                }
                object.parts.push_back(bakedPart(*mesh, place.transform * place.geometric));
            }
        }
        const auto self = static_cast<int>(file_.objects.size());
        file_.objects.push_back(std::move(object));
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
            visit(*child, {.transform = place.transform, .parent = self, .depth = place.depth + 1});
        }
    }

    MeshPart bakedPart(const aiMesh& source, Eigen::Affine3d transform) {
        const Eigen::Vector3d first = vectorOf(source.mVertices[0]);
        noteFloats(first);
        if (rules_.movesNear) {
            if (triangles_ == 0) {
                file_.offset = offsetToBringNear(transform * first);
            }
            transform.pretranslate(-file_.offset);
        }
        triangles_ += source.mNumFaces;
        checkTriangleCount(triangles_ / allLevelsPerFinest, rules_.maxTriangles);

        const unsigned material = source.mMaterialIndex;
        MeshPart part{bakedMesh(source, transform), static_cast<int>(material)};
        part.mesh.uvs =
            bakedUvs(source, material < rules_.uvMappings.size() ? rules_.uvMappings[material]
                                                                 : UvMapping());
        part.mesh.colours = bakedColours(source, rules_.hasLinearColours);
        return part;
    }

    void noteFloats(const Eigen::Vector3d& point) {
        file_.largestFloat = std::max(file_.largestFloat, point.cwiseAbs().maxCoeff());
    }

    const aiScene& scene_;
    const BakingRules& rules_;
    MeshFile file_;
    std::uint64_t triangles_ = 0;
};

} // namespace

Eigen::Affine3d transformOf(const aiNode& node) {
    using RowMajor = Eigen::Matrix<ai_real, 4, 4, Eigen::RowMajor>;
    return Eigen::Affine3d(Eigen::Map<const RowMajor>(&node.mTransformation.a1).cast<double>());
}

MeshFile bakeScene(const aiScene& scene, const BakingRules& rules) {
    return SceneBaker(scene, rules).bake();
}

} // namespace scarp
