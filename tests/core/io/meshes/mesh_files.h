#pragma once

#include "core/geometry/mesh.h"

#include <string>
#include <vector>

// Writes the mesh files that the rock reader's tests open.
namespace scarp::test {

struct TestObject {
    std::string name;
    Mesh mesh;
    Vec3 position = Vec3::Zero();
    Vec3 scale = Vec3::Ones();
    int parent = -1; ///< The index of an earlier object.
};

/// Without transforms, and with UVs.
std::string objText(const std::vector<TestObject>& objects);

/// With UVs, and with `colourTexture` embedded if there is one.
std::string gltfText(const std::vector<TestObject>& objects, const std::string& colourTexture = {});

/// The same file as a glb.
std::string glbBytes(const std::string& gltf);

std::string fbxText(const std::vector<TestObject>& objects, double centimetresPerUnit, bool zUp);

} // namespace scarp::test
