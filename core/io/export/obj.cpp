#include "core/io/export/obj.h"

#include "core/io/export/export_text.h"
#include "core/io/export/scene_meshes.h"

namespace scarp {

std::string encodeObj(const Mesh& mesh) {
    const bool hasUvs = !mesh.uvs.empty();
    std::string text = "# Written by Scarp. Y up, in metres.\n";
    appendEach(text, mesh.positions.size(), "", [&](std::string& part, std::size_t vertex) {
        appendDecimals(part.append("v "), mesh.positions[vertex], " ");
        appendDecimals(part.append("\nvn "), unitNormal(mesh, vertex), " ");
        if (hasUvs) {
            appendDecimals(part.append("\nvt "), mesh.uvs[vertex], " ");
        }
        part += '\n';
    });
    appendEach(text, mesh.triangles.size(), "", [&](std::string& part, std::size_t face) {
        part += 'f';
        for (const std::uint32_t corner : mesh.triangles[face]) {
            const std::string index = std::to_string(corner + 1);
            part.append(" ").append(index).append("/").append(hasUvs ? index : "");
            part.append("/").append(index);
        }
        part += '\n';
    });
    return text;
}

} // namespace scarp
