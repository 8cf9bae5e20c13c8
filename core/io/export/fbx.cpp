#include "core/io/export/fbx.h"

#include "core/io/export/fbx_objects.h"

namespace scarp {
namespace {

constexpr FbxId fbxRootId = 0;

enum class FbxClass { Document = 1, Geometry, Material, Texture, Video, Model };

FbxId fbxId(FbxClass objectClass, std::size_t index) {
    return (static_cast<FbxId>(objectClass) << 32U) + static_cast<FbxId>(index);
}

void writeFbxHeader(FbxStream& out) {
    out.open("FBXHeaderExtension");
    out.leaf("FBXHeaderVersion", 1003);
    out.leaf("FBXVersion", FbxStream::version);
    out.leaf("EncryptionType", 0);
    out.open("CreationTimeStamp"); // Fixed, so that the same rocks give the same bytes.
    out.leaf("Version", 1000);
    out.leaf("Year", 1970);
    out.leaf("Month", 1);
    out.leaf("Day", 1);
    out.leaf("Hour", 10);
    out.leaf("Minute", 0);
    out.leaf("Second", 0);
    out.leaf("Millisecond", 0);
    out.close();
    out.leaf("Creator", "Scarp");
    out.close();
    out.writeFileIdAndTime();
    out.leaf("Creator", "Scarp");
}

void writeFbxSettings(FbxStream& out) {
    constexpr double centimetresPerUnit = 100;
    out.open("GlobalSettings");
    out.leaf("Version", 1000);
    out.open("Properties70");
    for (const auto& [name, axis] : {std::pair{"UpAxis", 1}, {"FrontAxis", 2}, {"CoordAxis", 0}}) {
        out.leaf("P", name, "int", "Integer", "", axis);
        out.leaf("P", std::string(name) + "Sign", "int", "Integer", "", 1);
    }
    out.leaf("P", "UnitScaleFactor", "double", "Number", "", centimetresPerUnit);
    out.leaf("P", "OriginalUnitScaleFactor", "double", "Number", "", centimetresPerUnit);
    out.close();
    out.close();

    out.open("Documents");
    out.leaf("Count", 1);
    out.open("Document", fbxId(FbxClass::Document, 0), "Scene", "Scene");
    out.leaf("RootNode", fbxRootId);
    out.close();
    out.close();
    out.leaf("References");
}

void writeFbxDefinitions(FbxStream& out, const ExportScene& scene, const UsedPrefabs& used) {
    const std::vector<std::pair<std::string_view, std::size_t>> counts{
        {"GlobalSettings", 1},
        {"Geometry", used.entries.size()},
        {"Material", used.entries.size()},
        {"Texture", used.pictures.size()},
        {"Video", used.pictures.size()},
        {"Model", scene.rocks.size()}};
    std::size_t total = 0;
    for (const auto& [name, count] : counts) {
        total += count;
    }
    out.open("Definitions");
    out.leaf("Version", 100);
    out.leaf("Count", static_cast<std::int32_t>(total));
    for (const auto& [name, count] : counts) {
        if (count > 0) {
            out.open("ObjectType", name);
            out.leaf("Count", static_cast<std::int32_t>(count));
            out.close();
        }
    }
    out.close();
}

void writeFbxObjects(FbxStream& out, const ExportScene& scene, const UsedPrefabs& used) {
    out.open("Objects");
    for (std::size_t index = 0; index < used.entries.size(); ++index) {
        writeFbxGeometry(out, fbxId(FbxClass::Geometry, index), *used.entries[index].prefab);
        writeFbxMaterial(out, fbxId(FbxClass::Material, index), used.entries[index]);
    }
    for (std::size_t index = 0; index < used.pictures.size(); ++index) {
        writeFbxPicture(out, fbxId(FbxClass::Texture, index), fbxId(FbxClass::Video, index),
                        used.pictures[index]);
    }
    for (std::size_t index = 0; index < scene.rocks.size(); ++index) {
        writeFbxModel(out, fbxId(FbxClass::Model, index), scene, scene.rocks[index]);
    }
    out.close();
}

void writeFbxConnections(FbxStream& out, const ExportScene& scene, const UsedPrefabs& used) {
    out.open("Connections");
    for (std::size_t index = 0; index < scene.rocks.size(); ++index) {
        const FbxId model = fbxId(FbxClass::Model, index);
        const int entry = used.entryOf(scene.rocks[index]);
        out.leaf("C", "OO", model, fbxRootId);
        out.leaf("C", "OO", fbxId(FbxClass::Geometry, entry), model);
        out.leaf("C", "OO", fbxId(FbxClass::Material, entry), model);
    }
    for (std::size_t index = 0; index < used.entries.size(); ++index) {
        if (const int picture = used.entries[index].picture; picture >= 0) {
            out.leaf("C", "OP", fbxId(FbxClass::Texture, picture), fbxId(FbxClass::Material, index),
                     "DiffuseColor");
        }
    }
    for (std::size_t index = 0; index < used.pictures.size(); ++index) {
        out.leaf("C", "OO", fbxId(FbxClass::Video, index), fbxId(FbxClass::Texture, index));
    }
    out.close();
}

} // namespace

std::string encodeFbx(const ExportScene& scene) {
    const UsedPrefabs used(scene);
    FbxStream out;
    writeFbxHeader(out);
    writeFbxSettings(out);
    writeFbxDefinitions(out, scene, used);
    writeFbxObjects(out, scene, used);
    writeFbxConnections(out, scene, used);
    return out.finish();
}

} // namespace scarp
