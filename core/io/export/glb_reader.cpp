#include "core/io/export/glb_reader.h"

#include "core/base/message.h"
#include "core/io/files/little_endian.h"
#include "core/io/meshes/gltf_json.h"

#include <nlohmann/json.hpp>

namespace scarp {

Fingerprints fingerprintsOfGlb(std::string_view bytes) {
    if (!takeBytes(bytes, 12).starts_with("glTF")) {
        throw Error(Message::tr("it is not binary glTF"));
    }
    const auto length = takeLittleEndian<std::uint32_t>(bytes);
    takeBytes(bytes, 4); // The chunk's type.

    struct Node {
        std::string name;
        double mesh;
        Hash transform = 0;
    };
    std::vector<Node> nodes;
    const auto addNode = [&](const JsonNode& node) {
        Node& added = nodes.emplace_back(
            Node{std::string(node["name"].string()), node["mesh"].number().value_or(-1)});
        for (const char* key : {"translation", "rotation", "scale"}) {
            for (const JsonNode& item : node[key].itemsIfAny()) {
                added.transform = hashOf(added.transform, hashReal(item.number().value_or(0)));
            }
        }
    };
    const JsonNode root =
        JsonNode::parse(takeBytes(bytes, length), gltfJsonLimits, {"nodes", addNode});
    const std::span<const JsonNode> meshes = root["meshes"].itemsIfAny();
    Fingerprints rocks;
    for (const Node& node : nodes) {
        if (node.mesh >= static_cast<double>(meshes.size())) {
            throw Error(Message::tr("it is not valid glTF"));
        }
        const std::string_view mesh =
            node.mesh < 0 ? "" : meshes[static_cast<std::size_t>(node.mesh)]["name"].string();
        if (const auto rock = fingerprintOfNode(node.name, mesh, node.transform)) {
            rocks.push_back(*rock);
        }
    }
    return rocks;
}

} // namespace scarp
