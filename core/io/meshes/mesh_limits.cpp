#include "core/io/meshes/mesh_limits.h"

#include "core/io/meshes/gltf_json.h"

#include <QtEndian>

#include <algorithm>

namespace scarp {
namespace {

constexpr std::size_t maxNodes = 10'000;
constexpr std::size_t maxNodeDepth = 100;

std::uint64_t objTriangles(std::string_view text) {
    std::uint64_t triangles = 0;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        if (line.starts_with("f ")) {
            std::uint64_t corners = 0;
            for (std::size_t at = 1; at < line.size() && line[at] != '\r'; ++at) {
                corners += line[at - 1] == ' ' && line[at] != ' ' ? 1 : 0;
            }
            triangles += std::max<std::uint64_t>(corners, 2) - 2;
        }
    }
    return triangles;
}

void checkTextFbxNesting(std::string_view text) {
    std::size_t depth = 0;
    for (const char letter : text) {
        if (letter == '{') {
            checkNodeCount(0, ++depth);
        } else if (letter == '}' && depth > 0) {
            --depth;
        }
    }
}

/// After a header of 12 bytes come chunks of length, type and data; the first is JSON.
std::string_view jsonOfGlb(std::string_view bytes) {
    if (bytes.size() < 20 || qFromLittleEndian<quint32>(&bytes[8]) > bytes.size()) {
        throw Error("the file is cut short");
    }
    const std::string_view json = bytes.substr(20, qFromLittleEndian<quint32>(&bytes[12]));
    for (std::uint64_t at = 12; at + 8 <= qFromLittleEndian<quint32>(&bytes[8]);) {
        at += std::uint64_t{8} + qFromLittleEndian<quint32>(&bytes[at]);
        if (at > bytes.size()) {
            throw Error("the file is cut short");
        }
    }
    return json.substr(0, json.find_last_of('}') + 1);
}

void checkGltfNodes(std::span<const JsonNode> nodes) {
    checkNodeCount(nodes.size(), 0);
    std::vector<int> parents(nodes.size(), -1);
    for (int node = 0; node < std::ssize(nodes); ++node) {
        for (const JsonNode& entry : nodes[node]["children"].itemsIfAny()) {
            const auto child =
                static_cast<int>(std::clamp<double>(entry.number().value_or(-1), -1, maxNodes));
            if (child < 0 || child >= std::ssize(nodes) || parents[child] >= 0) {
                throw Error("the glTF is damaged: its objects do not form a tree");
            }
            parents[child] = node;
        }
    }
    for (int node : parents) {
        for (std::size_t depth = 1; node >= 0; node = parents[node]) {
            checkNodeCount(0, depth++);
        }
    }
}

JsonNode parseGltf(std::string_view json) {
    try {
        return JsonNode::parse(json, gltfJsonLimits);
    } catch (const Error& error) {
        throw Error(std::string("the glTF is damaged or cut short: ") + error.what());
    }
}

void checkGltf(std::string_view json, std::uint64_t maxTriangles) {
    const JsonNode root = parseGltf(json);
    if (!root["asset"]["version"].string().starts_with('2')) {
        throw Error("it is not glTF 2.0; export it again in that version");
    }
    checkGltfNodes(root["nodes"].itemsIfAny());
    for (const JsonNode& accessor : root["accessors"].itemsIfAny()) {
        const double count = std::clamp(accessor["count"].number().value_or(0), 0.0, 1e15);
        checkTriangleCount(static_cast<std::uint64_t>(count / 3), maxTriangles);
    }
}

} // namespace

void checkTriangleCount(std::uint64_t count, std::uint64_t most) {
    if (count > most) {
        throw Error("it has " + std::to_string(count) + " triangles or more; the limit is " +
                    std::to_string(most));
    }
}

void checkNodeCount(std::size_t count, std::size_t depth) {
    if (count > maxNodes) {
        throw Error("it has too many objects; the limit is " + std::to_string(maxNodes));
    }
    if (depth > maxNodeDepth) {
        throw Error("its objects are nested too deeply; the limit is " +
                    std::to_string(maxNodeDepth) + " levels");
    }
}

void checkMeshBytes(std::string_view bytes, FileKind kind, std::uint64_t maxTriangles) {
    if (kind == FileKind::Obj) {
        checkTriangleCount(objTriangles(bytes), maxTriangles);
    } else if (kind != FileKind::Fbx) {
        checkGltf(kind == FileKind::Glb ? jsonOfGlb(bytes) : bytes, maxTriangles);
    } else if (!bytes.starts_with("Kaydara")) {
        checkTextFbxNesting(bytes);
    }
}

} // namespace scarp
