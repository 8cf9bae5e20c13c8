#include "core/io/export/glb.h"

#include "core/base/cancel.h"
#include "core/io/export/export_text.h"
#include "core/io/export/scene_meshes.h"
#include "core/io/export/tangents.h"
#include "core/io/files/little_endian.h"
#include "core/io/files/picture.h"
#include "core/io/json/json_text.h"

namespace scarp {
namespace {

// Numbers that the glTF 2.0 specification assigns.
constexpr int gltfFloat = 5126;
constexpr int gltfUnsignedInt = 5125;
constexpr int gltfVertexTarget = 34962;
constexpr int gltfIndexTarget = 34963;
constexpr std::uint32_t glbVersion = 2;

void padToFourBytes(std::string& bytes, char filler) {
    bytes.append((4 - bytes.size() % 4) % 4, filler);
}

/// Returns the new item's index, as JSON.
std::string appendIndexed(std::vector<std::string>& items, const json::Members& item) {
    items.push_back(json::object(item));
    return std::to_string(items.size() - 1);
}

/// The binary part of a glb, and the JSON that describes it.
struct GlbBuffer {
    std::string bytes;
    std::vector<std::string> views;
    std::vector<std::string> accessors;

    std::string addView(std::string_view data, json::Members view = {}) {
        view.insert(view.end(), {{"buffer", "0"},
                                 {"byteOffset", std::to_string(bytes.size())},
                                 {"byteLength", std::to_string(data.size())}});
        bytes += data;
        padToFourBytes(bytes, '\0');
        return appendIndexed(views, view);
    }

    template <class Vector>
    std::string addVectors(const std::vector<Vector>& vectors, json::Members accessor = {}) {
        std::string data;
        for (const Vector& vector : vectors) {
            for (const float component : vector) {
                appendLittleEndian(data, component);
            }
        }
        accessor.insert(
            accessor.end(),
            {{"bufferView", addView(data, {{"target", std::to_string(gltfVertexTarget)}})},
             {"componentType", std::to_string(gltfFloat)},
             {"count", std::to_string(vectors.size())},
             {"type", json::text("VEC" + std::to_string(Vector::SizeAtCompileTime))}});
        return appendIndexed(accessors, accessor);
    }

    std::string addTriangles(const std::vector<Triangle>& triangles) {
        std::string data;
        for (const Triangle& triangle : triangles) {
            for (const std::uint32_t corner : triangle) {
                appendLittleEndian(data, corner);
            }
        }
        return appendIndexed(
            accessors,
            {{"bufferView", addView(data, {{"target", std::to_string(gltfIndexTarget)}})},
             {"componentType", std::to_string(gltfUnsignedInt)},
             {"count", std::to_string(3 * triangles.size())},
             {"type", json::text("SCALAR")}});
    }
};

json::Members glbAttributes(const Mesh& mesh, GlbBuffer& buffer) {
    const Bounds bounds = mesh.bounds();
    json::Members attributes;
    attributes.emplace_back(
        "POSITION", buffer.addVectors(mesh.positions, {{"min", json::numbers(bounds.min())},
                                                       {"max", json::numbers(bounds.max())}}));
    std::vector<Vec3> normals(mesh.positions.size());
    for (std::size_t vertex = 0; vertex < normals.size(); ++vertex) {
        normals[vertex] = unitNormal(mesh, vertex);
    }
    attributes.emplace_back("NORMAL", buffer.addVectors(normals));
    if (!mesh.uvs.empty()) {
        std::vector<Vec2> uvs = mesh.uvs;
        for (Vec2& uv : uvs) {
            uv.y() = 1 - uv.y(); // In glTF, V runs downwards.
        }
        attributes.emplace_back("TEXCOORD_0", buffer.addVectors(uvs));
    }
    if (!mesh.colours.empty()) {
        attributes.emplace_back("COLOR_0", buffer.addVectors(mesh.colours));
    }
    return attributes;
}

json::Members glbMaterial(const SceneMeshes::Part& part) {
    const auto addMap = [](json::Members& owner, const char* key, int texture) {
        if (texture >= 0) {
            owner.emplace_back(key, json::object({{"index", std::to_string(texture)}}));
        }
    };
    json::Members surface{
        {"metallicFactor", "0"},
        {"roughnessFactor", formatNumber(part.roughnessMap >= 0 ? 1 : plainRoughness)}};
    addMap(surface, "baseColorTexture", part.colourMap);
    addMap(surface, "metallicRoughnessTexture", part.roughnessMap);
    if (part.colour != Vec3::Ones()) {
        surface.emplace_back("baseColorFactor",
                             json::numbers(Eigen::Vector4f(part.colour.homogeneous())));
    }
    json::Members material{{"name", json::text(part.name)},
                           {"pbrMetallicRoughness", json::object(surface)}};
    addMap(material, "normalTexture", part.normalMap);
    return material;
}

void appendGlbNode(std::string& text, const SceneNode& node,
                   const std::vector<std::string>& children) {
    text.append(R"({"name": )").append(json::text(node.name));
    if (!children.empty()) {
        text.append(R"(, "children": )").append(json::list(children)).append("}");
        return;
    }
    if (node.entry >= 0) {
        text.append(R"(, "mesh": )").append(std::to_string(node.entry));
    }
    appendDecimals(text.append(R"(, "translation": [)"), node.pose.position);
    appendDecimals(text.append(R"(], "rotation": [)"), node.pose.rotation);
    appendDecimals(text.append(R"(], "scale": [)"), node.pose.scale);
    text.append("]}");
}

/// glTF forbids empty lists.
void addUnlessEmpty(json::Members& members, const char* key,
                    const std::vector<std::string>& items) {
    if (!items.empty()) {
        members.emplace_back(key, json::list(items));
    }
}

void describeNodes(const std::vector<SceneNode>& nodes, json::Members& root) {
    std::vector<std::string> roots;
    std::vector<std::vector<std::string>> children(nodes.size());
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        CancelFlag::current().throwIfCancelled();
        const int parent = nodes[index].parent;
        (parent < 0 ? roots : children[parent]).push_back(std::to_string(index));
    }
    json::Members onlyScene{{"name", json::text("Rocks")}};
    addUnlessEmpty(onlyScene, "nodes", roots);
    root.emplace_back("scene", "0");
    root.emplace_back("scenes", json::list({json::object(onlyScene)}));
    if (!nodes.empty()) {
        std::string list = "[";
        appendEach(list, nodes.size(), ", ", [&](std::string& text, std::size_t index) {
            appendGlbNode(text, nodes[index], children[index]);
        });
        root.emplace_back("nodes", std::move(list.append("]")));
    }
}

void describeMeshes(const SceneMeshes& used, GlbBuffer& buffer, json::Members& root) {
    std::vector<std::string> meshes;
    std::vector<std::string> materials;
    for (const SceneMeshes::Entry& entry : used.entries()) {
        std::optional<MeshWithTangents> split;
        if (!entry.mesh->uvs.empty() && std::ranges::any_of(entry.parts, [](const auto& part) {
                return part.normalMap >= 0;
            })) {
            split.emplace(*entry.mesh);
        }
        json::Members attributes = glbAttributes(split ? split->vertices() : *entry.mesh, buffer);
        if (split) {
            attributes.emplace_back("TANGENT", buffer.addVectors(split->tangents()));
        }
        std::vector<std::string> primitives;
        for (const SceneMeshes::Part& part : entry.parts) {
            appendIndexed(primitives,
                          {{"attributes", json::object(attributes)},
                           {"indices", buffer.addTriangles(split ? split->renumbered(part.triangles)
                                                                 : part.triangles)},
                           {"material", appendIndexed(materials, glbMaterial(part))}});
        }
        appendIndexed(meshes,
                      {{"name", json::text(entry.name)}, {"primitives", json::list(primitives)}});
    }
    std::vector<std::string> images;
    std::vector<std::string> textures;
    for (const SceneMeshes::Texture& image : used.textures()) {
        const std::string index = appendIndexed(
            images, {{"bufferView", buffer.addView(image.bytes())},
                     {"mimeType", json::text(isPng(image.bytes()) ? "image/png" : "image/jpeg")}});
        appendIndexed(textures, {{"source", index}});
    }
    addUnlessEmpty(root, "meshes", meshes);
    addUnlessEmpty(root, "materials", materials);
    addUnlessEmpty(root, "textures", textures);
    addUnlessEmpty(root, "images", images);
}

std::string glbContainer(std::string description, const std::string& binary) {
    constexpr std::size_t headerSize = 12;
    constexpr std::size_t chunkHeaderSize = 8;
    padToFourBytes(description, ' ');
    std::string file = "glTF";
    appendLittleEndian(file, glbVersion);
    appendSize32(file, headerSize + chunkHeaderSize + description.size() +
                           (binary.empty() ? 0 : chunkHeaderSize + binary.size()));
    appendSize32(file, description.size());
    file.append("JSON").append(description);
    if (!binary.empty()) {
        appendSize32(file, binary.size());
        file.append("BIN\0", 4).append(binary);
    }
    return file;
}

} // namespace

Encoded encodeGlb(const ExportScene& scene) {
    const ExportSetup& setup = scene.setup();
    const SceneMeshes used(scene, setup.locators);
    GlbBuffer buffer;
    json::Members root{{"asset", json::object({{"version", json::text("2.0")},
                                               {"generator", json::text("Scarp")}})}};
    describeNodes(sceneNodesOf(scene, used, Frame::ofScene(setup.engine, setup.locators)), root);
    describeMeshes(used, buffer, root);
    addUnlessEmpty(root, "accessors", buffer.accessors);
    addUnlessEmpty(root, "bufferViews", buffer.views);
    if (!buffer.bytes.empty()) {
        addUnlessEmpty(root, "buffers",
                       {json::object({{"byteLength", std::to_string(buffer.bytes.size())}})});
    }
    return {glbContainer(json::object(root), buffer.bytes)};
}

} // namespace scarp
