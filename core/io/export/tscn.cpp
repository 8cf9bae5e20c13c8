#include "core/io/export/tscn.h"

#include "core/base/message.h"
#include "core/io/export/export_text.h"
#include "core/io/export/obj.h"
#include "core/io/export/scene_meshes.h"
#include "core/io/files/input_file.h"
#include "core/io/json/json_text.h"

#include <algorithm>

namespace scarp {
namespace {

// The properties that are read back.
constexpr std::string_view godotMesh = "mesh = ";
constexpr std::string_view godotBuffer = "buffer = PackedFloat32Array(";
constexpr std::string_view godotIds = "metadata/ids = PackedStringArray(";
constexpr std::string_view godotTransform = "transform = Transform3D(";

constexpr int numbersPerGodotTransform = 12;
/// JSON's escapes are also Godot's.
std::string godotText(std::string_view text) {
    return json::text(text);
}

bool isGodotMeshFile(const std::string& asset) {
    const std::string extension = lowerCase(asset.substr(asset.rfind('.') + 1));
    return extension == "tres" || extension == "res" || extension == "mesh" || extension == "obj";
}

/// The three rows of [rotation × scale | position].
Eigen::Matrix<float, 3, 4> godotRows(const FramedPose& pose) {
    Eigen::Matrix<float, 3, 4> rows;
    rows.leftCols<3>() = Quat(pose.rotation).toRotationMatrix() * pose.scale.asDiagonal();
    rows.col(3) = pose.position.cast<float>();
    return rows;
}

/// A scene file lists the files that it names, then its own resources, then its nodes.
class GodotScene {
public:
    explicit GodotScene(const ExportScene& scene)
        : scene_(scene), meshes_(scene, false, SceneMeshes::Roughness::InGrey),
          map_(scene.mapTo({})) {}

    Encoded write() {
        nodes_ = "\n[node name=\"Rocks\" type=\"Node3D\"]\n";
        for (const RockGroup& group : scene_.groups()) {
            addGroup(group);
        }
        if (meshes_.terrainEntry() >= 0) {
            const Model model = addOwnMesh("Terrain", meshes_.entries()[meshes_.terrainEntry()]);
            addNode("terrain", ".", R"( type="MeshInstance3D")");
            addTransform(nodes_, {});
            nodes_.append(model.material).append(godotMesh).append(model.resource).append("\n");
        }
        file_.bytes = "[gd_scene format=3]\n\n" + external_;
        file_.bytes.append(resources_).append(nodes_);
        return std::move(file_);
    }

private:
    struct Model {
        std::string resource;
        bool isScene = false;
        std::string material = {}; ///< A node's line, for a mesh that has none of its own.
    };

    std::string addExternal(std::string_view type, std::string_view path, const std::string& id) {
        external_ += "[ext_resource type=" + inQuotes(type) + " path=" + godotText(path) +
                     " id=" + inQuotes(id) + "]\n";
        return "ExtResource(" + inQuotes(id) + ')';
    }

    std::string openResource(std::string_view type, const std::string& id) {
        resources_ += "\n[sub_resource type=" + inQuotes(type) + " id=" + inQuotes(id) + "]\n";
        return "SubResource(" + inQuotes(id) + ')';
    }

    void addNode(std::string_view name, std::string_view parent, std::string_view type) {
        nodes_ += "\n[node name=" + inQuotes(name) + std::string(type) +
                  " parent=" + inQuotes(parent) + "]\n";
    }

    void addTransform(std::string& text, const Placement& rock) const {
        const auto rows = godotRows(map_.poseOf(rock));
        const Mat3 basis = rows.leftCols<3>();
        appendDecimals(text.append(godotTransform), basis.reshaped<Eigen::RowMajor>());
        appendDecimals(text.append(", "), rows.col(3));
        text.append(")\n");
    }

    /// A MultiMesh can override one material only, so several go with the mesh.
    std::string objWithMaterials(const SceneMeshes::Entry& entry) {
        const auto besideMesh = [](const std::string& path) {
            return path.substr(path.find('/') + 1);
        };
        std::string materials;
        std::vector<ObjSurface> surfaces;
        for (const SceneMeshes::Part& part : entry.parts) {
            surfaces.push_back({identifierOf(part.name), part.triangles});
            materials.append("newmtl ").append(surfaces.back().material);
            appendDecimals(materials.append("\nKd "), Vec3(part.colour.unaryExpr(&srgbFromLinear)),
                           " ");
            // Godot reads the last as roughness.
            for (const auto& [texture, key] : {std::pair{part.colourMap, "\nmap_Kd "},
                                               {part.normalMap, "\nmap_bump "},
                                               {part.roughnessMap, "\nmap_Ns "}}) {
                if (texture >= 0) {
                    materials.append(key).append(
                        besideMesh(addTextureFile(file_, meshes_, texture)));
                }
            }
            materials += '\n';
        }
        return encodeObj(*entry.mesh, surfaces,
                         besideMesh(file_.addSideFile(entry.name, ".mtl", materials)));
    }

    Model addOwnMesh(const std::string& id, const SceneMeshes::Entry& entry) {
        const bool hasSeveral = entry.parts.size() > 1;
        const std::string obj = hasSeveral ? objWithMaterials(entry) : encodeObj(*entry.mesh);
        Model model{addExternal("Mesh", file_.addSideFile(entry.name, ".obj", obj), id)};
        if (hasSeveral) {
            return model;
        }
        const SceneMeshes::Part& part = entry.parts.front();
        std::string lines = "albedo_color = Color(";
        appendDecimals(lines, Vec3(part.colour.unaryExpr(&srgbFromLinear)));
        lines +=
            ", 1)\nroughness = " + formatNumber(part.roughnessMap >= 0 ? 1 : plainRoughness) + '\n';
        const auto addMap = [&](int texture, const char* property, const char* idPrefix) {
            if (texture >= 0) {
                lines.append(property)
                    .append(addExternal("Texture2D", addTextureFile(file_, meshes_, texture),
                                        idPrefix + id))
                    .append("\n");
            }
        };
        addMap(part.colourMap, "albedo_texture = ", "Picture_");
        addMap(part.normalMap, "normal_enabled = true\nnormal_texture = ", "Normal_");
        addMap(part.roughnessMap, "roughness_texture = ", "Roughness_");
        if (!entry.mesh->colours.empty()) {
            lines += "vertex_color_use_as_albedo = true\nvertex_color_is_srgb = true\n";
        }
        model.material =
            "material_override = " + openResource("StandardMaterial3D", "Material_" + id) + '\n';
        resources_ += lines;
        return model;
    }

    Model addModel(int prefab) {
        const SceneMeshes::Entry& entry = meshes_.entries()[meshes_.entryOf(prefab)];
        const std::string id = "Prefab_" + identifierOf(entry.name);
        const std::string asset = scene_.assetOf(prefab, Engine::Godot);
        if (asset.empty()) {
            return addOwnMesh(id, entry);
        }
        const std::string path = asset.find("://") == std::string::npos ? "res://" + asset : asset;
        const bool isScene = !isGodotMeshFile(asset);
        return {addExternal(isScene ? "PackedScene" : "Mesh", path, id), isScene};
    }

    void addGroup(const RockGroup& group) {
        std::map<int, std::vector<const Placement*>> byPrefab;
        for (const std::size_t index : group.rocks) {
            byPrefab[scene_.rocks()[index].prefab].push_back(&scene_.rocks()[index]);
        }
        addNode(group.name, ".", R"( type="Node3D")");
        for (const auto& [prefab, rocks] : byPrefab) {
            if (!models_.contains(prefab)) {
                models_[prefab] = addModel(prefab);
            }
            const Model& model = models_[prefab];
            const std::string& name = scene_.library()[prefab]->name;
            const std::string node = identifierOf(name);
            addNode(node, group.name,
                    model.isScene ? R"( type="Node3D")" : R"( type="MultiMeshInstance3D")");
            if (!model.isScene) {
                const std::string multiMesh = addMultiMesh(group.name + '_' + node, model, rocks);
                nodes_.append(model.material).append("multimesh = " + multiMesh + '\n');
            }
            nodes_.append("metadata/prefab = " + godotText(name) + '\n');
            if (model.isScene) {
                addInstances(group.name + '/' + node, model, rocks);
            }
        }
    }

    /// The order matters: setting the count allocates for the format that is set by then.
    std::string addMultiMesh(const std::string& id, const Model& model,
                             const std::vector<const Placement*>& rocks) {
        std::string resource = openResource("MultiMesh", "MultiMesh_" + id);
        resources_ += "transform_format = 1\ninstance_count = " + std::to_string(rocks.size());
        resources_.append("\n").append(godotMesh).append(model.resource);
        resources_.append("\n").append(godotBuffer);
        appendEach(resources_, rocks.size(), ", ", [&](std::string& text, std::size_t index) {
            const auto rows = godotRows(map_.poseOf(*rocks[index]));
            appendDecimals(text, rows.reshaped<Eigen::RowMajor>());
        });
        resources_.append(")\n").append(godotIds);
        appendEach(resources_, rocks.size(), ", ", [&](std::string& text, std::size_t index) {
            appendRockId(text.append("\""), rocks[index]->id);
            text += '"';
        });
        resources_.append(")\n");
        return resource;
    }

    /// A scene's root may have a transform of its own, so each rock has a node to hold it.
    void addInstances(const std::string& parent, const Model& model,
                      const std::vector<const Placement*>& rocks) {
        appendEach(nodes_, rocks.size(), "", [&](std::string& text, std::size_t index) {
            const std::string id = formatId(rocks[index]->id);
            text += "\n[node name=" + inQuotes(id) + R"( type="Node3D" parent=)" +
                    inQuotes(parent) + "]\n";
            addTransform(text, *rocks[index]);
            text += "\n[node name=\"prefab\" parent=" + inQuotes(parent + '/' + id) +
                    " instance=" + model.resource + "]\n";
        });
    }

    const ExportScene& scene_;
    SceneMeshes meshes_;
    FrameMap map_;
    std::map<int, Model> models_; ///< By prefab.
    Encoded file_;
    std::string external_;
    std::string resources_;
    std::string nodes_;
};

void addMultiMeshFingerprints(std::string_view ids, std::string_view buffer, Hash mesh,
                              Fingerprints& rocks) {
    while (!ids.empty()) {
        Hash content = mesh;
        for (int number = 0; number < numbersPerGodotTransform; ++number) {
            content = hashOf(content, hashText(takeItem(buffer, ", ")));
        }
        if (const auto id = parseRockId(enclosedIn(takeItem(ids, ", "), '"', '"'))) {
            rocks.push_back({*id, content});
        }
    }
}

} // namespace

Encoded encodeTscn(const ExportScene& scene) {
    return GodotScene(scene).write();
}

Fingerprints fingerprintsOfTscn(std::string_view bytes) {
    if (!bytes.starts_with("[gd_scene")) {
        throw Error(Message::tr("it is not a Godot scene"));
    }
    Fingerprints rocks;
    std::string_view buffer;
    std::optional<Hash> nodeId;
    Hash prefab = 0;
    while (!bytes.empty()) {
        std::string_view line = takeItem(bytes, "\n");
        const std::string_view arguments = enclosedIn(line, '(', ')');
        if (line.starts_with("[node name=\"")) {
            takeItem(line, "\"");
            nodeId = parseRockId(takeItem(line, "\""));
            takeItem(line, "/"); // The rest of the parent's path is the prefab.
            prefab = hashText(takeItem(line, "\""));
        } else if (line.starts_with(godotTransform) && nodeId) {
            rocks.push_back({*nodeId, hashOf(prefab, hashText(arguments))});
        } else if (line.starts_with(godotMesh)) {
            prefab = hashText(arguments);
        } else if (line.starts_with(godotBuffer)) {
            buffer = arguments;
        } else if (line.starts_with(godotIds)) {
            addMultiMeshFingerprints(arguments, buffer, prefab, rocks);
        }
    }
    return rocks;
}

} // namespace scarp
