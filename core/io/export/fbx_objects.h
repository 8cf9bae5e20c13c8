#pragma once

#include "core/io/export/export_scene.h"
#include "core/io/export/fbx_stream.h"

// The records of an FBX file's "Objects" section.
namespace scarp {

using FbxId = std::int64_t;

void writeFbxGeometry(FbxStream& out, FbxId id, const Prefab& prefab);
void writeFbxMaterial(FbxStream& out, FbxId id, const UsedPrefabs::Entry& entry);
void writeFbxPicture(FbxStream& out, FbxId texture, FbxId video,
                     const UsedPrefabs::Picture& picture);
void writeFbxModel(FbxStream& out, FbxId id, const ExportScene& scene, const Placement& rock);

/// Degrees about X, Y and Z, turned in that order. Right also where Y is a quarter turn.
Eigen::Vector3d fbxEulerAngles(const Quat& rotation);

} // namespace scarp
