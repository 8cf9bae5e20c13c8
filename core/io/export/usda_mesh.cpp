#include "core/io/export/usda_mesh.h"

namespace scarp {
namespace {

void writeUsdTexture(UsdaWriter& out, const std::string& material, const std::string& image) {
    out.open(R"(def Shader "uv")");
    out.line(R"(uniform token info:id = "UsdPrimvarReader_float2")");
    out.line(R"(string inputs:varname = "st")");
    out.line("float2 outputs:result");
    out.close();
    out.open(R"(def Shader "picture")");
    out.line(R"(uniform token info:id = "UsdUVTexture")");
    out.line("asset inputs:file = @./" + image + '@');
    out.line(R"(token inputs:sourceColorSpace = "sRGB")");
    out.line("float2 inputs:st.connect = <" + material + "/uv.outputs:result>");
    out.line(R"(token inputs:wrapS = "repeat")");
    out.line(R"(token inputs:wrapT = "repeat")");
    out.line("float3 outputs:rgb");
    out.close();
}

void writeUsdMaterial(UsdaWriter& out, const std::string& path, const std::string& image) {
    out.open(R"(def Material "material")");
    out.line("token outputs:surface.connect = <" + path + "/surface.outputs:surface>");
    out.open(R"(def Shader "surface")");
    out.line(R"(uniform token info:id = "UsdPreviewSurface")");
    if (image.empty()) {
        std::string colour = "color3f inputs:diffuseColor = ";
        UsdaWriter::appendTuple(colour, Vec3(Vec3::Constant(plainRockGrey)));
        out.line(colour);
    } else {
        out.line("color3f inputs:diffuseColor.connect = <" + path + "/picture.outputs:rgb>");
    }
    out.line("float inputs:roughness = 0.9");
    out.line("token outputs:surface");
    out.close();
    if (!image.empty()) {
        writeUsdTexture(out, path, image);
    }
    out.close();
}

} // namespace

void UsdaWriter::line(std::string_view content) {
    text_.append(depth_ * indent, ' ').append(content).append("\n");
}

void UsdaWriter::open(std::string_view prim) {
    line(prim);
    line("{");
    ++depth_;
}

void UsdaWriter::close() {
    --depth_;
    line("}");
}

void UsdaWriter::list(std::string_view declaration, std::size_t count, const Item& item,
                      std::string_view metadata) {
    text_.append(depth_ * indent, ' ').append(declaration).append(" = [");
    appendEach(text_, count, ", ", item);
    text_.append("]").append(metadata).append("\n");
}

std::string usdText(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : asValidUtf8(text)) {
        if (const auto byte = static_cast<unsigned char>(letter); byte < ' ') {
            quoted.append("\\0").append(std::to_string(byte / 8)).append(std::to_string(byte % 8));
        } else {
            quoted.append(letter == '"' || letter == '\\' ? "\\" : "").push_back(letter);
        }
    }
    return quoted + '"';
}

void writeUsdMesh(UsdaWriter& out, const std::string& owner, const Mesh& mesh,
                  const std::string& image) {
    using Text = std::string&;
    constexpr std::string_view perVertex = R"( (interpolation = "vertex"))";
    const Bounds bounds = mesh.bounds();
    const std::size_t vertices = mesh.positions.size();
    out.open(R"(def Mesh "mesh" (prepend apiSchemas = ["MaterialBindingAPI"]))");
    out.list("float3[] extent", 2, [&](Text text, std::size_t corner) {
        UsdaWriter::appendTuple(text, corner == 0 ? bounds.min() : bounds.max());
    });
    out.list("int[] faceVertexCounts", mesh.triangles.size(),
             [](Text text, std::size_t /*face*/) { text += '3'; });
    out.list("int[] faceVertexIndices", 3 * mesh.triangles.size(), [&](Text text, std::size_t at) {
        text += std::to_string(mesh.triangles[at / 3][at % 3]);
    });
    out.list("point3f[] points", vertices,
             [&](Text text, std::size_t at) { UsdaWriter::appendTuple(text, mesh.positions[at]); });
    out.list(
        "normal3f[] normals", vertices,
        [&](Text text, std::size_t at) { UsdaWriter::appendTuple(text, unitNormal(mesh, at)); },
        perVertex);
    if (!mesh.uvs.empty()) {
        out.list(
            "texCoord2f[] primvars:st", vertices,
            [&](Text text, std::size_t at) { UsdaWriter::appendTuple(text, mesh.uvs[at]); },
            perVertex);
    }
    if (!mesh.colours.empty()) {
        out.list(
            "color3f[] primvars:displayColor", vertices,
            [&](Text text, std::size_t at) { UsdaWriter::appendTuple(text, mesh.colours[at]); },
            perVertex);
    }
    out.line(R"(uniform token subdivisionScheme = "none")");
    out.line("rel material:binding = <" + owner + "/material>");
    out.close();
    writeUsdMaterial(out, owner + "/material", image);
}

} // namespace scarp
