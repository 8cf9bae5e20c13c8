#include "core/io/export/usda_mesh.h"
#include "core/base/append.h"
#include "core/base/text.h"
#include <algorithm>

namespace scarp {
namespace {

/// One input of a UsdPreviewSurface, and the map that may feed it.
struct UsdInput {
    std::string declaration;
    std::string plainValue; ///< Without a map; empty to leave it out.
    std::string shader;
    std::string file; ///< Or empty.
    std::string output;
    std::vector<std::string> settings;
};

template <class Reals>
std::string usdTuple(const Reals& numbers) {
    std::string text;
    UsdaWriter::appendTuple(text, numbers);
    return text;
}

void writeUsdTexture(UsdaWriter& out, const std::string& material, const UsdInput& input) {
    out.open("def Shader " + inQuotes(input.shader));
    out.line(R"(uniform token info:id = "UsdUVTexture")");
    out.line("asset inputs:file = @./" + input.file + '@');
    for (const std::string& setting : input.settings) {
        out.line(setting);
    }
    out.line("float2 inputs:st.connect = <" + material + "/uv.outputs:result>");
    out.line(R"(token inputs:wrapS = "repeat")");
    out.line(R"(token inputs:wrapT = "repeat")");
    out.line((input.output == "rgb" ? "float3 outputs:" : "float outputs:") + input.output);
    out.close();
}

std::vector<UsdInput> usdInputsOf(const SceneMeshes& meshes, const SceneMeshes::Part& part,
                                  Encoded& file) {
    const std::string raw = R"(token inputs:sourceColorSpace = "raw")";
    return {{"color3f inputs:diffuseColor",
             usdTuple(part.colour),
             "picture",
             addTextureFile(file, meshes, part.colourMap),
             "rgb",
             {R"(token inputs:sourceColorSpace = "sRGB")",
              "float4 inputs:scale = " + usdTuple(Eigen::Vector4f(part.colour.homogeneous()))}},
            {"normal3f inputs:normal",
             {},
             "normal",
             addTextureFile(file, meshes, part.normalMap),
             "rgb",
             {raw, "float4 inputs:scale = (2, 2, 2, 1)", "float4 inputs:bias = (-1, -1, -1, 0)"}},
            {"float inputs:roughness",
             formatNumber(plainRoughness),
             "roughness",
             addTextureFile(file, meshes, part.roughnessMap),
             "g",
             {raw}}};
}

std::string usdMaterialName(std::size_t part) {
    return part == 0 ? "material" : "material_" + std::to_string(part + 1);
}

void writeUsdMaterial(UsdaWriter& out, const std::string& owner, const std::string& name,
                      const std::vector<UsdInput>& inputs) {
    const std::string path = owner + '/' + name;
    out.open("def Material " + inQuotes(name));
    out.line("token outputs:surface.connect = <" + path + "/surface.outputs:surface>");
    out.open(R"(def Shader "surface")");
    out.line(R"(uniform token info:id = "UsdPreviewSurface")");
    for (const UsdInput& input : inputs) {
        if (!input.file.empty()) {
            out.line(input.declaration + ".connect = <" + path + '/' + input.shader +
                     ".outputs:" + input.output + '>');
        } else if (!input.plainValue.empty()) {
            out.line(input.declaration + " = " + input.plainValue);
        }
    }
    out.line("token outputs:surface");
    out.close();
    if (!std::ranges::all_of(inputs, std::ranges::empty, &UsdInput::file)) {
        out.open(R"(def Shader "uv")");
        out.line(R"(uniform token info:id = "UsdPrimvarReader_float2")");
        out.line(R"(string inputs:varname = "st")");
        out.line("float2 outputs:result");
        out.close();
    }
    for (const UsdInput& input : inputs) {
        if (!input.file.empty()) {
            writeUsdTexture(out, path, input);
        }
    }
    out.close();
}

/// The mesh has the triangles of the parts in their order.
void writeUsdSubsets(UsdaWriter& out, const std::string& owner,
                     const std::vector<SceneMeshes::Part>& parts) {
    out.line(R"(uniform token subsetFamily:materialBind:familyType = "partition")");
    std::size_t first = 0;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        out.open("def GeomSubset " + inQuotes("part_" + std::to_string(part + 1)) +
                 R"( (prepend apiSchemas = ["MaterialBindingAPI"]))");
        out.line(R"(uniform token elementType = "face")");
        out.line(R"(uniform token familyName = "materialBind")");
        out.list(
            "int[] indices", parts[part].triangles.size(),
            [first](std::string& text, std::size_t at) { text += std::to_string(first + at); });
        out.line("rel material:binding = <" + owner + '/' + usdMaterialName(part) + '>');
        out.close();
        first += parts[part].triangles.size();
    }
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

void writeUsdMesh(UsdaWriter& out, const std::string& owner, const SceneMeshes& meshes, int entry,
                  Encoded& file) {
    const Mesh& mesh = *meshes.entries()[entry].mesh;
    const std::vector<SceneMeshes::Part>& parts = meshes.entries()[entry].parts;
    std::vector<Triangle> triangles;
    for (const SceneMeshes::Part& part : parts) {
        append(triangles, part.triangles);
    }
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
    out.list("int[] faceVertexIndices", 3 * mesh.triangles.size(),
             [&](Text text, std::size_t at) { text += std::to_string(triangles[at / 3][at % 3]); });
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
    if (parts.size() > 1) {
        writeUsdSubsets(out, owner, parts);
    }
    out.close();
    for (std::size_t part = 0; part < parts.size(); ++part) {
        writeUsdMaterial(out, owner, usdMaterialName(part), usdInputsOf(meshes, parts[part], file));
    }
}

} // namespace scarp
