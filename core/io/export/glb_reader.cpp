#include "core/io/export/glb_reader.h"

#include "core/io/export/json_items.h"
#include "core/io/files/little_endian.h"

#include <nlohmann/json.hpp>

namespace scarp {

Fingerprints fingerprintsOfGlb(std::string_view bytes) {
    if (!takeBytes(bytes, 12).starts_with("glTF")) {
        throw Error("it is not binary glTF");
    }
    const auto length = takeLittleEndian<std::uint32_t>(bytes);
    takeBytes(bytes, 4); // The chunk's type.

    struct Node {
        std::string name;
        int mesh;
        Hash transform = 0;
    };
    std::vector<Node> nodes;
    const auto addNode = [&](const nlohmann::json& node) {
        Node& added = nodes.emplace_back(Node{node.value("name", ""), node.value("mesh", -1)});
        for (const char* key : {"translation", "rotation", "scale"}) {
            for (const double number : node.value(key, std::vector<double>())) {
                added.transform = hashOf(added.transform, hashReal(number));
            }
        }
    };
    try {
        const nlohmann::json root = parseVisiting(takeBytes(bytes, length), "nodes", addNode);
        Fingerprints rocks;
        for (const Node& node : nodes) {
            const std::string mesh =
                node.mesh < 0 ? "" : root.at("meshes").at(node.mesh).value("name", "");
            if (const auto rock = fingerprintOfNode(node.name, mesh, node.transform)) {
                rocks.push_back(*rock);
            }
        }
        return rocks;
    } catch (const nlohmann::json::exception&) {
        throw Error("it is not valid glTF");
    }
}

} // namespace scarp
