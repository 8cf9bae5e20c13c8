#include "core/io/export/obj.h"

#include "core/base/colour.h"
#include "core/io/export/export_text.h"
#include "core/io/export/scene_meshes.h"

namespace scarp {

std::string encodeObj(const Mesh& mesh, std::span<const ObjSurface> surfaces,
                      const std::string& materialFile) {
    const bool hasUvs = !mesh.uvs.empty();
    std::string text = "# Written by Scarp. Y up, in metres.\n";
    if (!materialFile.empty()) {
        text.append("mtllib ").append(materialFile).append("\n");
    }
    appendEach(text, mesh.positions.size(), "", [&](std::string& part, std::size_t vertex) {
        appendDecimals(part.append("v "), mesh.positions[vertex], " ");
        if (!mesh.colours.empty()) {
            appendDecimals(part.append(" "), Vec3(mesh.colours[vertex].unaryExpr(&srgbFromLinear)),
                           " ");
        }
        appendDecimals(part.append("\nvn "), unitNormal(mesh, vertex), " ");
        if (hasUvs) {
            appendDecimals(part.append("\nvt "), mesh.uvs[vertex], " ");
        }
        part += '\n';
    });
    const auto appendFaces = [&](std::span<const Triangle> triangles) {
        appendEach(text, triangles.size(), "", [&](std::string& part, std::size_t face) {
            part += 'f';
            for (const std::uint32_t corner : triangles[face]) {
                const std::string index = std::to_string(corner + 1);
                part.append(" ").append(index).append("/").append(hasUvs ? index : "");
                part.append("/").append(index);
            }
            part += '\n';
        });
    };
    if (surfaces.empty()) {
        appendFaces(mesh.triangles);
    }
    for (const ObjSurface& surface : surfaces) {
        text.append("usemtl ").append(surface.material).append("\n");
        appendFaces(surface.triangles);
    }
    return text;
}

} // namespace scarp
