#pragma once

#include "core/geometry/mesh.h"

#include <map>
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
    std::map<std::string, Vec3> fbxProperties = {};
    std::string fbxClass = "Mesh";
};

/// Without transforms, and with UVs.
std::string objText(const std::vector<TestObject>& objects);

/// With UVs, and with `colourTexture` embedded if there is one.
std::string gltfText(const std::vector<TestObject>& objects, const std::string& colourTexture = {});

/// The same file as a glb.
std::string glbBytes(const std::string& gltf);

std::string fbxText(const std::vector<TestObject>& objects, double centimetresPerUnit, bool zUp);

/// Every vertex has the colour 200, 100, 50.
std::string plyText(const Mesh& mesh);

std::string stlBytes(const Mesh& mesh);

/// Z up, in centimetres. `inNode` is XML for its one node, whose id is "n".
std::string colladaText(const Mesh& mesh, const std::string& inNode = {});

} // namespace scarp::test
