#include "core/io/meshes/obstacle_file.h"

#include "core/base/message.h"
#include "core/io/files/file_kind.h"
#include "core/io/files/input_file.h"
#include "core/io/meshes/object_roles.h"
#include "core/io/meshes/rock_mesh.h"

namespace scarp {

namespace {

Eigen::Matrix3d scarpFrameFrom(Engine engine) {
    switch (engine) {
    case Engine::Unity:
        return Eigen::Matrix3d{{1, 0, 0}, {0, 1, 0}, {0, 0, -1}};
    case Engine::Unreal:
        return Eigen::Matrix3d{{1, 0, 0}, {0, 0, 1}, {0, 1, 0}} / 100;
    case Engine::Blender:
        return Eigen::Matrix3d{{1, 0, 0}, {0, 0, 1}, {0, -1, 0}};
    case Engine::None:
    case Engine::Godot:
        break;
    }
    return Eigen::Matrix3d::Identity();
}

/// The engines differ in which way round a front face runs. Most of what is high up faces up.
void turnFacesOutwards(Mesh& mesh) {
    float lowest = std::numeric_limits<float>::infinity();
    for (const Vec3& position : mesh.positions) {
        lowest = std::min(lowest, position.y());
    }
    double volume = 0;
    for (const Triangle& triangle : mesh.triangles) {
        for (const std::uint32_t corner : triangle) {
            volume += mesh.areaNormal(triangle).y() * (mesh.positions[corner].y() - lowest);
        }
    }
    std::ranges::fill(mesh.normals, Vec3::Zero());
    for (Triangle& triangle : mesh.triangles) {
        if (volume < 0) {
            std::swap(triangle[1], triangle[2]);
        }
        for (const std::uint32_t corner : triangle) {
            mesh.normals[corner] += mesh.areaNormal(triangle);
        }
    }
    std::ranges::for_each(mesh.normals, [](Vec3& normal) { normal.normalize(); });
}

} // namespace

std::shared_ptr<const Prefab> loadObstacle(const Path& file, const std::array<double, 3>& origin,
                                           Engine engine) {
    return namingFile(file, [&] {
        InputFile input(file);
        const FileKind kind = kindOf(input);
        if (!isMesh(kind)) {
            throw Error(Message::tr("an obstacle must be an FBX, OBJ, glTF, PLY, DAE or STL mesh"));
        }
        const MeshFile read = readMeshFile(input, kind, MeshUse::Terrain);
        const ObjectChoices choices = chooseObjects(read, {}, MeshUse::Terrain);
        RockParts all;
        Bounds bounds;
        for (std::size_t index = 0; index < read.objects.size(); ++index) {
            if (choices.objects[index].role == ObjectRole::Used) {
                bounds.extend(read.objects[index].bounds());
                for (const MeshPart& part : read.objects[index].parts) {
                    all.parts.push_back(&part);
                }
            }
        }
        all.pivot = bounds.center();
        Mesh mesh = rockMeshOf(all, read.metresPerUnit, false);
        const Eigen::Matrix3d toScarp = scarpFrameFrom(engine);
        const Eigen::Vector3d shift =
            toScarp * (all.pivot.cast<double>() + read.offset) * read.metresPerUnit -
            Eigen::Vector3d(origin.data());
        for (Vec3& position : mesh.positions) {
            position = (toScarp * position.cast<double>() + shift).cast<float>();
        }
        if (engine != Engine::None) {
            turnFacesOutwards(mesh);
        }
        return std::make_shared<const Prefab>(pathText(file.filename()), "", std::move(mesh));
    });
}

} // namespace scarp
