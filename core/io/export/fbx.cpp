#include "core/io/export/fbx.h"

#include "core/base/cancel.h"
#include "core/io/export/fbx_objects.h"

namespace scarp {
namespace {

constexpr FbxId fbxRootId = 0;

enum class FbxClass { Document = 1, Geometry, Material, Texture, Video, Model };

FbxId fbxId(FbxClass objectClass, std::size_t index) {
    return (static_cast<FbxId>(objectClass) << 32U) + static_cast<FbxId>(index);
}

FbxId fbxMaterialId(std::size_t entry, std::size_t part) {
    constexpr unsigned entryBits = 16;
    return fbxId(FbxClass::Material, (part << entryBits) + entry);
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

void writeFbxSettings(FbxStream& out, const Frame& frame) {
    const double centimetresPerUnit = 100 / frame.unitsPerMetre;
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

void writeFbxDefinitions(FbxStream& out, const std::vector<SceneNode>& nodes,
                         const SceneMeshes& meshes) {
    std::size_t materials = 0;
    for (const SceneMeshes::Entry& entry : meshes.entries()) {
        materials += entry.parts.size();
    }
    const std::vector<std::pair<std::string_view, std::size_t>> counts{
        {"GlobalSettings", 1},
        {"Geometry", meshes.entries().size()},
        {"Material", materials},
        {"Texture", meshes.textures().size()},
        {"Video", meshes.textures().size()},
        {"Model", nodes.size()}};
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

void writeFbxObjects(FbxStream& out, const std::vector<SceneNode>& nodes, const SceneMeshes& meshes,
                     const Frame& frame) {
    out.open("Objects");
    for (std::size_t index = 0; index < meshes.entries().size(); ++index) {
        writeFbxGeometry(out, fbxId(FbxClass::Geometry, index), meshes.entries()[index],
                         frame.unitsPerMetre);
        const std::vector<SceneMeshes::Part>& parts = meshes.entries()[index].parts;
        for (std::size_t part = 0; part < parts.size(); ++part) {
            writeFbxMaterial(out, fbxMaterialId(index, part), parts[part]);
        }
    }
    for (std::size_t index = 0; index < meshes.textures().size(); ++index) {
        writeFbxTexture(out, fbxId(FbxClass::Texture, index), fbxId(FbxClass::Video, index),
                        meshes.textures()[index]);
    }
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        CancelFlag::current().throwIfCancelled();
        writeFbxModel(out, fbxId(FbxClass::Model, index), nodes[index]);
    }
    out.close();
}

void writeFbxConnections(FbxStream& out, const std::vector<SceneNode>& nodes,
                         const SceneMeshes& meshes) {
    out.open("Connections");
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const FbxId model = fbxId(FbxClass::Model, index);
        const SceneNode& node = nodes[index];
        out.leaf("C", "OO", model,
                 node.parent < 0 ? fbxRootId : fbxId(FbxClass::Model, node.parent));
        if (node.entry >= 0) {
            out.leaf("C", "OO", fbxId(FbxClass::Geometry, node.entry), model);
            for (std::size_t part = 0; part < meshes.entries()[node.entry].parts.size(); ++part) {
                out.leaf("C", "OO", fbxMaterialId(node.entry, part), model);
            }
        }
    }
    for (std::size_t index = 0; index < meshes.entries().size(); ++index) {
        const std::vector<SceneMeshes::Part>& parts = meshes.entries()[index].parts;
        for (std::size_t part = 0; part < parts.size(); ++part) {
            // FBX has no roughness. Blender reads and writes it as this shininess.
            for (const auto& [texture, slot] : {std::pair{parts[part].colourMap, "DiffuseColor"},
                                                {parts[part].normalMap, "NormalMap"},
                                                {parts[part].roughnessMap, "ShininessExponent"}}) {
                if (texture >= 0) {
                    out.leaf("C", "OP", fbxId(FbxClass::Texture, texture),
                             fbxMaterialId(index, part), slot);
                }
            }
        }
    }
    for (std::size_t index = 0; index < meshes.textures().size(); ++index) {
        out.leaf("C", "OO", fbxId(FbxClass::Video, index), fbxId(FbxClass::Texture, index));
    }
    out.close();
}

} // namespace

Encoded encodeFbx(const ExportScene& scene) {
    const ExportSetup& setup = scene.setup();
    Frame frame = Frame::ofScene(setup.engine, setup.locators);
    frame.unitsPerMetre = Frame::of(setup.engine).unitsPerMetre;
    const SceneMeshes meshes(scene, setup.locators, SceneMeshes::Roughness::InGrey);
    const std::vector<SceneNode> nodes = sceneNodesOf(scene, meshes, frame);
    FbxStream out;
    writeFbxHeader(out);
    writeFbxSettings(out, frame);
    writeFbxDefinitions(out, nodes, meshes);
    writeFbxObjects(out, nodes, meshes, frame);
    writeFbxConnections(out, nodes, meshes);
    return {out.finish()};
}

} // namespace scarp
