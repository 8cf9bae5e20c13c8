#include "core/io/meshes/mesh_limits.h"

#include "core/base/message.h"
#include "core/io/meshes/collada_limits.h"
#include "core/io/meshes/fbx_facts.h"
#include "core/io/meshes/gltf_json.h"
#include "core/io/meshes/ply_header.h"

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

/// A binary one may begin with "solid" too.
void checkStl(std::string_view bytes, std::uint64_t maxTriangles) {
    constexpr std::size_t headerBytes = 84;
    constexpr std::size_t triangleBytes = 50;
    if (bytes.find('\0') == std::string_view::npos) {
        if (bytes.find("endsolid") == std::string_view::npos) {
            throw Error(Message::tr("the STL is damaged or cut short"));
        }
        return;
    }
    const std::uint64_t count =
        bytes.size() < headerBytes ? 0 : qFromLittleEndian<quint32>(&bytes[headerBytes - 4]);
    if (bytes.size() != headerBytes + triangleBytes * count) {
        throw Error(Message::tr("the STL is damaged or cut short"));
    }
    checkTriangleCount(count, maxTriangles);
}

void checkGltfNodes(std::span<const JsonNode> nodes) {
    checkNodeCount(nodes.size(), 0);
    std::vector<int> parents(nodes.size(), -1);
    for (int node = 0; node < std::ssize(nodes); ++node) {
        for (const JsonNode& entry : nodes[node]["children"].itemsIfAny()) {
            const auto child =
                static_cast<int>(std::clamp<double>(entry.number().value_or(-1), -1, maxNodes));
            if (child < 0 || child >= std::ssize(nodes) || parents[child] >= 0) {
                throw Error(Message::tr("the glTF is damaged: its objects do not form a tree"));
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
        throw Error(Message::tr("the glTF is damaged or cut short: %1", {error.what()}));
    }
}

void checkGltf(std::string_view json, std::uint64_t maxTriangles) {
    const JsonNode root = parseGltf(json);
    if (!root["asset"]["version"].string().starts_with('2')) {
        throw Error(Message::tr("it is not glTF 2.0; export it again in that version"));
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
        throw Error(Message::tr("it has %1 triangles or more; the limit is %2",
                                {std::to_string(count), std::to_string(most)}));
    }
}

void checkNodeCount(std::size_t count, std::size_t depth) {
    if (count > maxNodes) {
        throw Error(
            Message::tr("it has too many objects; the limit is %1", {std::to_string(maxNodes)}));
    }
    if (depth > maxNodeDepth) {
        throw Error(Message::tr("its objects are nested too deeply; the limit is %1 levels",
                                {std::to_string(maxNodeDepth)}));
    }
}

void checkMeshBytes(std::string_view bytes, FileKind kind, std::uint64_t maxTriangles) {
    if (kind == FileKind::Obj) {
        checkTriangleCount(objTriangles(bytes), maxTriangles);
    } else if (kind == FileKind::Ply) {
        for (const PlyElement& element : checkedPlyHeader(bytes).elements) {
            checkTriangleCount(element.name == "face" ? element.count : element.count / 3,
                               maxTriangles);
        }
    } else if (kind == FileKind::Stl) {
        checkStl(bytes, maxTriangles);
    } else if (kind == FileKind::Collada) {
        checkCollada(bytes);
    } else if (kind == FileKind::Fbx) {
        checkFbxVersion(bytes);
        checkTextFbxNesting(bytes.starts_with("Kaydara") ? "" : bytes);
    } else {
        checkGltf(chunksOfGltf(bytes, kind).json, maxTriangles);
    }
}

} // namespace scarp
