#pragma once

#include "core/geometry/prefab.h"
#include "core/terrain/heightfield.h"

#include <functional>
#include <memory>

// Made-up terrains and rocks whose right answers are known in advance.
namespace scarp::test {

using TerrainPtr = std::shared_ptr<const Heightfield>;

/// Samples `height`(x, z), in metres.
TerrainPtr terrainOf(int columns, int rows, const std::function<float(float, float)>& height,
                     double cellSize = 1);

/// 0 before `from`, 1 after `to`, and straight between.
float ramp(float value, float from, float to);

/// A wall along x whose toe is at z = 20 and whose lip is `depth` metres behind.
TerrainPtr straightWall(int length, float height, float depth);

/// A round mesa in the middle of a 129 m square.
TerrainPtr roundMesa(float topRadius, float height, float depth);

/// Ragged hills and cliffs, different for each seed.
TerrainPtr roughTerrain(int side, Hash seed);

Mesh boxMesh(const Vec3& size, const Vec3& centre = Vec3::Zero());

/// A box with its corners rounded off.
Mesh boulderMesh(const Vec3& size, const Vec3& centre = Vec3::Zero());

std::shared_ptr<const Library> libraryOf(const std::vector<Mesh>& meshes);

} // namespace scarp::test
