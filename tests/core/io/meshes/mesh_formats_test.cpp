#include "core/io/meshes/fbx_facts.h"
#include "tests/core/io/meshes/mesh_files.h"
#include "tests/core/io/meshes/rock_checks.h"
#include "tests/core/io/terrain/terrain_files.h"
#include "tests/support/shapes.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>
#include <meshoptimizer.h>

namespace scarp::test {
namespace {

/// The test rock as a glTF file that a test can add to.
class GltfDraft {
public:
    explicit GltfDraft(const std::string& texture = {})
        : root_(jsonObjectOf(gltfText({{"Rock", testRock()}}, texture))) {}

    void set(const char* key, const char* json) {
        root_[key] = QJsonDocument::fromJson(json).array();
    }

    /// Each vertex takes four components.
    template <class Stored>
    void setAttribute(const char* name, const char* type, int component, const SampleAt& value,
                      bool isCompressed = false) {
        const auto count = static_cast<int>(testRock().positions.size());
        const int stride = 4 * sizeof(Stored);
        std::string bytes = rawBytes<Stored>(4, count, value);
        QJsonObject view{{"buffer", root_["buffers"].toArray().size()},
                         {"byteLength", count * stride},
                         {"byteStride", stride}};
        if (isCompressed) {
            std::vector<unsigned char> packed(meshopt_encodeVertexBufferBound(count, stride));
            packed.resize(meshopt_encodeVertexBuffer(packed.data(), packed.size(), bytes.data(),
                                                     count, stride));
            bytes.assign(packed.begin(), packed.end());
            QJsonObject extension = view;
            extension["byteLength"] = static_cast<int>(bytes.size());
            extension["count"] = count;
            extension["mode"] = "ATTRIBUTES";
            view["extensions"] = QJsonObject{{"EXT_meshopt_compression", extension}};
        }
        add("buffers", {{"byteLength", static_cast<int>(bytes.size())},
                        {"uri", "data:application/octet-stream;base64," +
                                    QString(QByteArray::fromStdString(bytes).toBase64())}});
        attributes_[name] = add("accessors", {{"bufferView", add("bufferViews", view)},
                                              {"count", count},
                                              {"type", type},
                                              {"componentType", component},
                                              {"normalized", name != std::string("POSITION")}});
    }

    std::string text() const {
        QJsonObject root = root_;
        const QJsonObject primitive{{"attributes", attributes_}, {"indices", 2}, {"material", 0}};
        root["meshes"] = QJsonArray{QJsonObject{{"primitives", QJsonArray{primitive}}}};
        return QJsonDocument(root).toJson().toStdString();
    }

private:
    qsizetype add(const char* key, const QJsonObject& item) {
        QJsonArray items = root_[key].toArray();
        items.append(item);
        root_[key] = items;
        return items.size() - 1;
    }

    QJsonObject root_;
    QJsonObject attributes_{{"POSITION", 0}, {"TEXCOORD_0", 1}};
};

constexpr int gltfByte = 5120;
constexpr int gltfUnsignedByte = 5121;
constexpr int gltfShort = 5122;

} // namespace

class MeshFormatsTest : public QObject {
    Q_OBJECT

    InputFolder folder_;

private slots:
    void childrenDoNotInheritAGeometricTransform() {
        const std::vector<TestObject> objects{
            {.name = "Base",
             .mesh = boxMesh({6, 1, 4}),
             .fbxProperties = {{"GeometricTranslation", {1, 0.5, 0}},
                               {"GeometricRotation", {0, 90, 0}}}},
            {.name = "Cap", .mesh = boxMesh({1, 1, 1}), .position = {0, 1.5, 0}, .parent = 0}};
        QVERIFY(isTestRock(rocksAt(folder_.write("a.fbx", fbxText(objects, 100, false)))));
    }

    void postRotationIsInverted() {
        const Vec3 angles(20, 35, 50);
        const TestObject rock{
            .name = "Rock",
            .mesh = testRock(),
            .fbxProperties = {{"Lcl Rotation", angles}, {"PostRotation", angles}}};
        QVERIFY(isTestRock(rocksAt(folder_.write("a.fbx", fbxText({rock}, 100, false)))));
    }

    void lodGroupsAreFoundInBinaryFbx() {
        using namespace std::string_literals;
        const std::string node = "ModelL12345678S\13\0\0\0Crag\0\1ModelS\10\0\0\0LodGroup"s;
        QCOMPARE(fbxLodGroups("Kaydara FBX Binary" + node), std::set<std::string>{"Crag"});
    }

    void oldFbxIsRefusedWithTheWayOut() {
        using namespace std::string_literals;
        for (const std::string& bytes : {"FBXHeaderExtension: {\nFBXVersion: 6100\n}"s,
                                         "Kaydara FBX Binary  \0\x1a\0\xD4\x17\0\0"s}) {
            const QString refusal = rockRefusal(folder_.write("a.fbx", bytes));
            QVERIFY2(refusal.contains("FBX 6.1") && refusal.contains("Export it again"),
                     qPrintable(refusal));
        }
    }

    void quantisedAndCompressedGltfIsRead() {
        const Mesh rock = testRock();
        for (const bool isCompressed : {false, true}) {
            GltfDraft draft;
            draft.setAttribute<std::int16_t>(
                "POSITION", "VEC3", gltfShort,
                [&](int axis, int vertex) { return 1000 * rock.positions[vertex][axis % 3]; },
                isCompressed);
            draft.setAttribute<std::int8_t>(
                "NORMAL", "VEC3", gltfByte, [](int axis, int) { return axis == 1 ? -127 : 0; },
                isCompressed);
            draft.set("nodes", R"([{"mesh": 0, "scale": [0.001, 0.001, 0.001]}])");
            for (const std::string& bytes : {draft.text(), glbBytes(draft.text())}) {
                const Library library = rocksAt(folder_.write("a.gltf", bytes));
                QVERIFY(isTestRock(library) &&
                        library[0]->mesh.normals.at(0).isApprox(-Vec3::UnitY()));
            }
        }
    }

    void aTextureKeepsItsUvSetAndTransform() {
        GltfDraft draft(pngBytes({2, 2, 8, {wholeHill(255)}}));
        draft.setAttribute<std::uint8_t>("TEXCOORD_1", "VEC2", gltfUnsignedByte,
                                         [](int axis, int) { return axis == 0 ? 255 : 0; });
        draft.set(
            "materials",
            R"([{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0, "texCoord": 1, "extensions":
            {"KHR_texture_transform": {"offset": [0.25, 0.75], "scale": [0.5, 2], "rotation": 1.5707963}}}}}])");
        // A quarter turn takes the file's U up the picture, to (0.25, 0.25).
        QVERIFY(rocksAt(folder_.write("a.gltf", draft.text()))
                    .at(0)
                    ->mesh.uvs.at(0)
                    .isApprox(Vec2(0.25, 0.75), 1e-4F));
    }

    void vertexColoursAreKept() {
        GltfDraft draft;
        draft.setAttribute<std::uint8_t>("COLOR_0", "VEC4", gltfUnsignedByte,
                                         [](int channel, int) { return channel == 1 ? 51 : 255; });
        QVERIFY(rocksAt(folder_.write("a.gltf", draft.text()))
                    .at(0)
                    ->mesh.colours.at(0)
                    .isApprox(Vec3(1, 0.2F, 1)));
        QVERIFY(rocksAt(folder_.write("a.ply", plyText(testRock()))).at(0)->meanColour ==
                (Colour{200, 100, 50}));
    }

    void tgaAndWebPTexturesBecomePng() {
        const std::vector<SampleAt> colour{[](int, int) { return 200; },
                                           [](int, int) { return 100; },
                                           [](int, int) { return 50; }};
        GltfDraft draft(convertedPicture(pngBytes({4, 4, 8, colour}), "WEBP", 100));
        draft.set("textures", R"([{"extensions": {"EXT_texture_webp": {"source": 0}}}])");
        folder_.write("granite_d.tga", tgaBytes(4, 4, colour));
        for (const Path& file :
             {folder_.write("a.gltf", draft.text()), folder_.write("granite.obj", rockObj())}) {
            QVERIFY(textureAt(file).starts_with("\x89PNG"));
            QVERIFY(rocksAt(file).at(0)->meanColour == (Colour{200, 100, 50}));
        }
    }

    void plyStlAndColladaAreReadWholeOrRefused() {
        for (const auto& [name, bytes] :
             std::map<std::string, std::string>{{"a.ply", plyText(testRock())},
                                                {"a.STL", stlBytes(testRock())},
                                                {"a.dae", colladaText(testRock())}}) {
            QVERIFY2(isTestRock(rocksAt(folder_.write(name, bytes))), name.c_str());
            SCARP_VERIFY_CONTAINS(
                rockRefusal(folder_.write(name, bytes.substr(0, bytes.size() - 40))), "cut short");
        }
        Mesh points = testRock();
        points.triangles.clear();
        SCARP_VERIFY_CONTAINS(rockRefusal(folder_.write("a.ply", plyText(points))),
                              "cloud of points");
        SCARP_VERIFY_CONTAINS(
            rockRefusal(
                folder_.write("a.dae", colladaText(testRock(), R"(<instance_node url="#n"/>)"))),
            "nested");
        SCARP_VERIFY_CONTAINS(rockRefusal(folder_.write("a.usda", "#usda 1.0")), "USD format");
    }
};

SCARP_SUITE(MeshFormatsTest)

} // namespace scarp::test

#include "mesh_formats_test.moc"
