#include "tests/core/io/meshes/mesh_files.h"

#include "tests/core/io/terrain/terrain_files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

#include <span>
#include <sstream>

namespace scarp::test {
namespace {

std::string listOf(const Vec3& vector, char separator) {
    std::ostringstream text;
    text << vector.x() << separator << vector.y() << separator << vector.z();
    return text.str();
}

QString dataUri(const char* type, std::span<const std::byte> bytes) {
    const QByteArray array(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
    return QString("data:%1;base64,%2").arg(type, array.toBase64());
}

} // namespace

std::string objText(const std::vector<TestObject>& objects) {
    std::ostringstream text;
    std::size_t first = 1;
    text << "vt 0 0\n";
    for (const TestObject& object : objects) {
        text << "o " << object.name << '\n';
        for (const Vec3& position : object.mesh.positions) {
            text << "v " << listOf(position, ' ') << '\n';
        }
        for (const auto& [a, b, c] : object.mesh.triangles) {
            text << "f " << first + a << "/1 " << first + b << "/1 " << first + c << "/1\n";
        }
        first += object.mesh.positions.size();
    }
    return text.str();
}

std::string gltfText(const std::vector<TestObject>& objects, const std::string& colourTexture) {
    QJsonArray buffers;
    QJsonArray views;
    QJsonArray accessors;
    const auto add = [&](const auto& values, int count, const char* type, int component) {
        const auto bytes = std::as_bytes(std::span(values));
        const auto length = static_cast<int>(bytes.size());
        const qsizetype index = buffers.size();
        buffers.append(QJsonObject{{"uri", dataUri("application/octet-stream", bytes)},
                                   {"byteLength", length}});
        views.append(QJsonObject{{"buffer", index}, {"byteLength", length}});
        accessors.append(QJsonObject{
            {"bufferView", index}, {"count", count}, {"type", type}, {"componentType", component}});
        return index;
    };
    const auto arrayOf = [](const Vec3& v) { return QJsonArray{v.x(), v.y(), v.z()}; };
    const auto childrenOf = [&](int parent) {
        QJsonArray children;
        for (int index = 0; index < std::ssize(objects); ++index) {
            if (objects[index].parent == parent) {
                children.append(index);
            }
        }
        return children;
    };
    constexpr int floatCode = 5126;
    constexpr int unsignedCode = 5125;
    QJsonArray meshes;
    QJsonArray nodes;
    for (const TestObject& object : objects) {
        QJsonObject node{{"name", object.name.c_str()},
                         {"translation", arrayOf(object.position)},
                         {"scale", arrayOf(object.scale)},
                         {"children", childrenOf(static_cast<int>(nodes.size()))}};
        const Mesh& mesh = object.mesh;
        if (const auto count = static_cast<int>(mesh.positions.size()); count > 0) {
            const QJsonObject attributes{
                {"POSITION", add(mesh.positions, count, "VEC3", floatCode)},
                {"TEXCOORD_0",
                 add(std::vector<Vec2>(count, Vec2(0.5, 0.25)), count, "VEC2", floatCode)}};
            const int corners = 3 * static_cast<int>(mesh.triangles.size());
            const QJsonObject primitive{
                {"attributes", attributes},
                {"material", 0},
                {"indices", add(mesh.triangles, corners, "SCALAR", unsignedCode)}};
            node["mesh"] = meshes.size();
            meshes.append(QJsonObject{{"primitives", QJsonArray{primitive}}});
        }
        nodes.append(node);
    }
    QJsonObject root{{"asset", QJsonObject{{"version", "2.0"}}},
                     {"scene", 0},
                     {"scenes", QJsonArray{QJsonObject{{"nodes", childrenOf(-1)}}}},
                     {"nodes", nodes},
                     {"meshes", meshes},
                     {"accessors", accessors},
                     {"bufferViews", views},
                     {"buffers", buffers}};
    QJsonObject surface;
    if (!colourTexture.empty()) {
        surface["baseColorTexture"] = QJsonObject{{"index", 0}};
        root["textures"] = QJsonArray{QJsonObject{{"source", 0}}};
        root["images"] = QJsonArray{
            QJsonObject{{"uri", dataUri("image/png", std::as_bytes(std::span(colourTexture)))}}};
    }
    root["materials"] = QJsonArray{QJsonObject{{"pbrMetallicRoughness", surface}}};
    return QJsonDocument(root).toJson(QJsonDocument::Compact).toStdString();
}

std::string glbBytes(const std::string& gltf) {
    QJsonObject root = QJsonDocument::fromJson(gltf.c_str()).object();
    QJsonArray buffers = root["buffers"].toArray();
    QJsonObject first = buffers[0].toObject();
    const std::string body =
        QByteArray::fromBase64(first.take("uri").toString().section(',', 1).toLatin1())
            .toStdString();
    buffers[0] = first;
    root["buffers"] = buffers;
    std::string json = QJsonDocument(root).toJson().toStdString();
    json.append(3 - (json.size() + 3) % 4, ' ');
    const auto word = [](std::size_t value) {
        std::string bytes(4, '\0');
        qToLittleEndian(static_cast<quint32>(value), bytes.data());
        return bytes;
    };
    return "glTF" + word(2) + word(28 + json.size() + body.size()) + word(json.size()) + "JSON" +
           json + word(body.size()) + "BIN" + '\0' + body;
}

std::string fbxText(const std::vector<TestObject>& objects, double centimetresPerUnit, bool zUp) {
    std::ostringstream text;
    text << "FBXHeaderExtension: {\nFBXVersion: 7400\n}\nGlobalSettings: {\nProperties70: {\n";
    for (const auto& [key, value] :
         std::vector<std::pair<const char*, int>>{{"UpAxis", zUp ? 2 : 1},
                                                  {"UpAxisSign", 1},
                                                  {"FrontAxis", zUp ? 1 : 2},
                                                  {"FrontAxisSign", zUp ? -1 : 1},
                                                  {"CoordAxis", 0},
                                                  {"CoordAxisSign", 1}}) {
        text << "P: \"" << key << R"(", "int", "Integer", "",)" << value << '\n';
    }
    text << R"(P: "UnitScaleFactor", "double", "Number", "",)" << centimetresPerUnit
         << "\n}\n}\nObjects: {\n";
    std::ostringstream connections;
    int id = 0;
    for (const TestObject& object : objects) {
        const Mesh& mesh = object.mesh;
        text << "Model: " << ++id << ", \"Model::" << object.name << "\", \"" << object.fbxClass
             << "\" {\nProperties70: {\n"
             << R"(P: "Lcl Translation", "Lcl Translation", "", "A",)"
             << listOf(object.position, ',') << '\n'
             << R"(P: "Lcl Scaling", "Lcl Scaling", "", "A",)" << listOf(object.scale, ',') << '\n';
        for (const auto& [key, value] : object.fbxProperties) {
            text << "P: \"" << key << R"(", "Vector3D", "Vector", "",)" << listOf(value, ',')
                 << '\n';
        }
        text << "}\n}\n";
        connections << "C: \"OO\"," << id << ',' << object.parent + 1 << '\n';
        if (mesh.positions.empty()) {
            continue;
        }
        connections << "C: \"OO\"," << 1000 + id << ',' << id << '\n';
        text << "Geometry: " << 1000 + id << ", \"Geometry::\", \"Mesh\" {\nVertices: *"
             << 3 * mesh.positions.size() << " {\na";
        for (const Vec3& position : mesh.positions) {
            text << (&position == mesh.positions.data() ? ": " : ",") << listOf(position, ',');
        }
        text << "\n}\nPolygonVertexIndex: *" << 3 * mesh.triangles.size() << " {\na";
        for (const Triangle& face : mesh.triangles) {
            text << (&face == mesh.triangles.data() ? ": " : ",") << face[0] << ',' << face[1]
                 << ",-" << face[2] + 1;
        }
        text << "\n}\n}\n";
    }
    text << "}\nConnections: {\n" << connections.str() << "}\n";
    return text.str();
}

std::string plyText(const Mesh& mesh) {
    std::ostringstream text;
    text << "ply\nformat ascii 1.0\nelement vertex " << mesh.positions.size()
         << "\nproperty float x\nproperty float y\nproperty float z\nproperty uchar red\nproperty "
            "uchar green\n"
            "property uchar blue\nelement face "
         << mesh.triangles.size() << "\nproperty list uchar int vertex_indices\nend_header\n";
    for (const Vec3& point : mesh.positions) {
        text << point.x() << ' ' << point.y() << ' ' << point.z() << " 200 100 50\n";
    }
    for (const auto& [a, b, c] : mesh.triangles) {
        text << "3 " << a << ' ' << b << ' ' << c << '\n';
    }
    return text.str();
}

std::string stlBytes(const Mesh& mesh) {
    std::string bytes = std::string(80, ' ') + rawBytes<std::uint32_t>(1, 1, [&](int, int) {
                            return static_cast<double>(mesh.triangles.size());
                        });
    for (const Triangle& triangle : mesh.triangles) {
        bytes += std::string(12, '\0') +
                 rawBytes<float>(3, 3,
                                 [&](int axis, int corner) {
                                     return mesh.positions[triangle.at(corner)][axis];
                                 }) +
                 std::string(2, '\0');
    }
    return bytes;
}

std::string colladaText(const Mesh& mesh, const std::string& inNode) {
    std::ostringstream text;
    text
        << R"(<COLLADA version="1.4.1"><asset><unit meter="0.01"/><up_axis>Z_UP</up_axis></asset><library_geometries>)"
        << R"(<geometry id="g"><mesh><source id="p"><float_array id="a" count=")"
        << 3 * mesh.positions.size() << "\">";
    for (const Vec3& point : mesh.positions) {
        text << 100 * point.x() << ' ' << -100 * point.z() << ' ' << 100 * point.y() << ' ';
    }
    text
        << R"(</float_array><technique_common><accessor source="#a" stride="3" count=")"
        << mesh.positions.size()
        << R"("><param name="X" type="float"/><param name="Y" type="float"/><param name="Z" type="float"/></accessor>)"
        << R"(</technique_common></source><vertices id="v"><input semantic="POSITION" source="#p"/></vertices>)"
        << "<triangles count=\"" << mesh.triangles.size()
        << R"("><input semantic="VERTEX" source="#v" offset="0"/><p>)";
    for (const auto& [a, b, c] : mesh.triangles) {
        text << a << ' ' << b << ' ' << c << ' ';
    }
    text
        << R"(</p></triangles></mesh></geometry></library_geometries><library_visual_scenes><visual_scene id="s">)"
        << R"(<node id="n"><instance_geometry url="#g"/>)" << inNode
        << R"(</node></visual_scene></library_visual_scenes><scene><instance_visual_scene url="#s"/></scene></COLLADA>)";
    return text.str();
}

} // namespace scarp::test
