#include "core/io/export/fbx_objects.h"

#include "core/base/text.h"

#include <QString>

#include <cmath>

namespace scarp {
namespace {

/// The bytes 0 and 1 divide a name from its class, and "::" does the same inside readers.
std::string fbxName(std::string_view name, std::string_view objectClass) {
    QString plain = QString::fromUtf8(name.data(), std::ssize(name)).replace("::", "__");
    for (QChar& letter : plain) {
        letter = letter < u' ' ? u'_' : letter;
    }
    return plain.toStdString().append("\0\1", 2).append(objectClass);
}

template <class Vector>
std::vector<double> flattened(const std::vector<Vector>& vectors) {
    std::vector<double> numbers;
    for (const Vector& vector : vectors) {
        numbers.insert(numbers.end(), vector.begin(), vector.end());
    }
    return numbers;
}

void openLayerElement(FbxStream& out, std::string_view type, std::string_view name,
                      std::string_view mapping, std::string_view reference) {
    out.open(type, 0);
    out.leaf("Version", 101);
    out.leaf("Name", name);
    out.leaf("MappingInformationType", mapping);
    out.leaf("ReferenceInformationType", reference);
}

/// Normals and UVs go per corner, which is the one mapping that every importer takes. Only a mesh
/// the size of a terrain has its normals per vertex, which halves the file.
void writeLayer(FbxStream& out, const Mesh& mesh, const std::vector<std::int32_t>& corners,
                const std::vector<std::int32_t>& materialOfTriangle) {
    constexpr std::size_t manyCorners = 1'000'000;
    const bool perCorner = corners.size() < manyCorners;
    std::vector<std::string_view> elements{"LayerElementNormal"};
    std::vector<Vec3> normals(perCorner ? corners.size() : mesh.positions.size());
    for (std::size_t index = 0; index < normals.size(); ++index) {
        normals[index] = unitNormal(mesh, perCorner ? corners[index] : index);
    }
    openLayerElement(out, elements.back(), "", perCorner ? "ByPolygonVertex" : "ByVertice",
                     "Direct");
    out.leaf("Normals", flattened(normals));
    out.close();

    if (!mesh.uvs.empty()) {
        elements.emplace_back("LayerElementUV");
        openLayerElement(out, elements.back(), "UVMap", "ByPolygonVertex", "IndexToDirect");
        out.leaf("UV", flattened(mesh.uvs));
        out.leaf("UVIndex", corners);
        out.close();
    }

    if (!mesh.colours.empty()) {
        std::vector<Eigen::Vector4f> colours(mesh.colours.size());
        std::ranges::transform(mesh.colours, colours.begin(),
                               [](const Vec3& colour) -> Eigen::Vector4f {
                                   return colour.unaryExpr(&srgbFromLinear).homogeneous();
                               });
        elements.emplace_back("LayerElementColor");
        openLayerElement(out, elements.back(), "Colour", "ByPolygonVertex", "IndexToDirect");
        out.leaf("Colors", flattened(colours));
        out.leaf("ColorIndex", corners);
        out.close();
    }

    elements.emplace_back("LayerElementMaterial");
    const bool isAllSame = materialOfTriangle.empty() || materialOfTriangle.back() == 0;
    openLayerElement(out, elements.back(), "", isAllSame ? "AllSame" : "ByPolygon",
                     "IndexToDirect");
    out.leaf("Materials", isAllSame ? std::vector<std::int32_t>{0} : materialOfTriangle);
    out.close();

    out.open("Layer", 0);
    out.leaf("Version", 100);
    for (const std::string_view element : elements) {
        out.open("LayerElement");
        out.leaf("Type", element);
        out.leaf("TypedIndex", 0);
        out.close();
    }
    out.close();
}

void writeTransformPart(FbxStream& out, std::string_view name, const Eigen::Vector3d& value) {
    out.leaf("P", name, name, "", "A", value.x(), value.y(), value.z());
}

} // namespace

void writeFbxGeometry(FbxStream& out, FbxId id, const SceneMeshes::Entry& entry,
                      double unitsPerMetre) {
    const Mesh& mesh = *entry.mesh;
    std::vector<std::int32_t> corners;
    std::vector<std::int32_t> materialOfTriangle;
    for (std::int32_t part = 0; part < std::ssize(entry.parts); ++part) {
        for (const Triangle& triangle : entry.parts[part].triangles) {
            corners.insert(corners.end(), triangle.begin(), triangle.end());
        }
        materialOfTriangle.resize(corners.size() / 3, part);
    }
    std::vector<std::int32_t> polygons = corners;
    for (std::size_t last = 2; last < polygons.size(); last += 3) {
        polygons[last] = -1 - polygons[last];
    }
    std::vector<double> vertices = flattened(mesh.positions);
    for (double& coordinate : vertices) {
        coordinate *= unitsPerMetre;
    }
    out.open("Geometry", id, fbxName(entry.name, "Geometry"), "Mesh");
    out.leaf("GeometryVersion", 124);
    out.leaf("Vertices", vertices);
    out.leaf("PolygonVertexIndex", polygons);
    writeLayer(out, mesh, corners, materialOfTriangle);
    out.close();
}

void writeFbxMaterial(FbxStream& out, FbxId id, const SceneMeshes::Part& part) {
    const Eigen::Vector3d colour = part.colour.cast<double>();
    out.open("Material", id, fbxName(part.name, "Material"), "");
    out.leaf("Version", 102);
    out.leaf("ShadingModel", part.roughnessMap >= 0 ? "phong" : "lambert");
    out.leaf("MultiLayer", 0);
    out.open("Properties70");
    out.leaf("P", "DiffuseColor", "Color", "", "A", colour.x(), colour.y(), colour.z());
    out.leaf("P", "DiffuseFactor", "Number", "", "A", 1.0);
    out.close();
    out.close();
}

void writeFbxTexture(FbxStream& out, FbxId texture, FbxId video,
                     const SceneMeshes::Texture& image) {
    // Importers unpack a picture under this name, so it must differ for different pictures.
    const std::string name =
        "rock_" + formatId(hashText(image.bytes())) + '_' + std::string(image.use);
    const std::string file = name + image.extension();

    out.open("Video", video, fbxName(name, "Video"), "Clip");
    out.leaf("Type", "Clip");
    out.open("Properties70");
    // Without this, Autodesk's reader does not unpack the picture.
    out.leaf("P", "Path", "KString", "XRefUrl", "", file);
    out.close();
    out.leaf("UseMipMap", 0);
    out.leaf("Filename", file);
    out.leaf("RelativeFilename", file);
    out.leaf("Content", FbxStream::Bytes{image.bytes()});
    out.close();

    out.open("Texture", texture, fbxName(name, "Texture"), "");
    out.leaf("Type", "TextureVideoClip");
    out.leaf("Version", 202);
    out.leaf("TextureName", fbxName(name, "Texture"));
    out.leaf("Media", fbxName(name, "Video"));
    out.leaf("FileName", file);
    out.leaf("RelativeFilename", file);
    out.close();
}

void writeFbxModel(FbxStream& out, FbxId id, const SceneNode& node) {
    const bool hasMesh = node.entry >= 0;
    out.open("Model", id, fbxName(node.name, "Model"), hasMesh ? "Mesh" : "Null");
    out.leaf("Version", 232);
    out.open("Properties70");
    if (hasMesh) {
        // Without this, Autodesk's reader gives the node no mesh.
        out.leaf("P", "DefaultAttributeIndex", "int", "Integer", "", 0);
    }
    out.leaf("P", "InheritType", "enum", "", "", 1);
    writeTransformPart(out, "Lcl Translation", node.pose.position);
    writeTransformPart(out, "Lcl Rotation", fbxEulerAngles(Quat(node.pose.rotation)));
    writeTransformPart(out, "Lcl Scaling", node.pose.scale.cast<double>());
    out.close();
    out.close();
}

Eigen::Vector3d fbxEulerAngles(const Quat& rotation) {
    const Eigen::Matrix3d turn = rotation.cast<double>().normalized().toRotationMatrix();
    const double level = std::hypot(turn(0, 0), turn(1, 0));
    const double aboutY = std::atan2(-turn(2, 0), level);
    // At the pole the turns about X and Z are the same turn, so Z takes all of it.
    const bool atPole = level < 1e-8;
    const double aboutX = atPole ? 0 : std::atan2(turn(2, 1), turn(2, 2));
    const double aboutZ =
        atPole ? std::atan2(-turn(0, 1), turn(1, 1)) : std::atan2(turn(1, 0), turn(0, 0));
    return Eigen::Vector3d(aboutX, aboutY, aboutZ) * (180 / std::numbers::pi);
}

} // namespace scarp
