#pragma once

#include "core/io/export/fbx_stream.h"
#include "core/io/export/scene_meshes.h"

// The records of an FBX file's "Objects" section.
namespace scarp {

using FbxId = std::int64_t;

void writeFbxGeometry(FbxStream& out, FbxId id, const SceneMeshes::Entry& entry,
                      double unitsPerMetre);
void writeFbxMaterial(FbxStream& out, FbxId id, const SceneMeshes::Part& part);
void writeFbxTexture(FbxStream& out, FbxId texture, FbxId video, const SceneMeshes::Texture& image);
void writeFbxModel(FbxStream& out, FbxId id, const SceneNode& node);

/// Degrees about X, Y and Z, turned in that order. Right also where Y is a quarter turn.
Eigen::Vector3d fbxEulerAngles(const Quat& rotation);

} // namespace scarp
