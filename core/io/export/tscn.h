#pragma once

#include "core/io/export/changes.h"
#include "core/io/export/export_scene.h"

namespace scarp {

/// A Godot 4 scene, whatever the target engine. A prefab whose Godot asset is a scene gets a node
/// per rock, and any other a MultiMesh. The meshes of those with no asset are side files.
Encoded encodeTscn(const ExportScene& scene);

Fingerprints fingerprintsOfTscn(std::string_view bytes);

} // namespace scarp
