#include "core/io/export/usda.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/export/usda_mesh.h"

#include <charconv>

namespace scarp {
namespace {

constexpr std::string_view usdaHeader = R"(#usda 1.0
(
    defaultPrim = "Rocks"
    doc = "Rocks placed by Scarp"
    metersPerUnit = 1
    upAxis = "Y"
)
)";

// The attributes that are read back.
constexpr std::string_view usdOrigin = "double3 xformOp:translate";
constexpr std::string_view usdPrototypes = "rel prototypes";
constexpr std::string_view usdIndices = "int[] protoIndices";
constexpr std::string_view usdPositions = "point3f[] positions";
constexpr std::string_view usdRotations = "quatf[] orientationsf";
constexpr std::string_view usdScales = "float3[] scales";
constexpr std::string_view usdIds = "int64[] ids"; ///< An instancer's last.

/// Under a class, which is not drawn.
void writeUsdPrefabs(UsdaWriter& out, const ExportScene& scene, const SceneMeshes& meshes,
                     Encoded& file) {
    out.open(R"(class Scope "Prefabs")");
    for (int prefab = 0; prefab < std::ssize(scene.library()); ++prefab) {
        if (meshes.entryOf(prefab) < 0) {
            continue;
        }
        const SceneMeshes::Entry& entry = meshes.entries()[meshes.entryOf(prefab)];
        const std::string name = identifierOf(entry.name);
        out.open("def Xform " + inQuotes(name));
        out.line("custom string scarp:name = " + usdText(entry.name));
        out.line("custom string scarp:asset = " +
                 usdText(scene.assetOf(prefab, scene.setup().engine)));
        writeUsdMesh(out, "/Prefabs/" + name, meshes, meshes.entryOf(prefab), file);
        out.close();
    }
    out.close();
}

/// Importers look for an instancer's prototypes beneath it. Returns each prefab's index among them.
std::map<int, int> writeUsdPrototypes(UsdaWriter& out, const ExportScene& scene,
                                      const RockGroup& group) {
    std::map<int, int> indexOfPrefab;
    for (const std::size_t rock : group.rocks) {
        indexOfPrefab[scene.rocks()[rock].prefab] = 0;
    }
    std::vector<std::string> paths;
    out.open(R"(def Scope "Prototypes")");
    for (auto& [prefab, index] : indexOfPrefab) {
        index = static_cast<int>(paths.size());
        const std::string name = identifierOf(scene.library()[prefab]->name);
        paths.push_back("</Rocks/" + group.name + "/Prototypes/" + name + '>');
        out.open("def Xform " + inQuotes(name) + " (prepend references = </Prefabs/" + name + ">)");
        out.close();
    }
    out.close();
    out.line(std::string(usdPrototypes) + " = [" + joined(paths, ", ") + ']');
    return indexOfPrefab;
}

void writeUsdInstancer(UsdaWriter& out, const ExportScene& scene, const RockGroup& group) {
    using Text = std::string&;
    using Rock = const Placement&;
    const auto perRock = [&](std::string_view declaration, void (*append)(Text, Rock)) {
        out.list(declaration, group.rocks.size(),
                 [&](Text text, std::size_t at) { append(text, scene.rocks()[group.rocks[at]]); });
    };
    const auto appendRotation = [](Text text, Rock rock) {
        const Quat turn = rock.rotation.normalized();
        UsdaWriter::appendTuple(text, std::array{turn.w(), turn.x(), turn.y(), turn.z()});
    };
    out.open("def PointInstancer " + inQuotes(group.name));
    const std::map<int, int> indexOfPrefab = writeUsdPrototypes(out, scene, group);
    out.list(usdIndices, group.rocks.size(), [&](Text text, std::size_t at) {
        text += std::to_string(indexOfPrefab.at(scene.rocks()[group.rocks[at]].prefab));
    });
    perRock(usdPositions,
            [](Text text, Rock rock) { UsdaWriter::appendTuple(text, rock.position); });
    perRock("quath[] orientations", appendRotation); // For readers that lack the exact ones.
    perRock(usdRotations, appendRotation);
    perRock(usdScales, [](Text text, Rock rock) { UsdaWriter::appendTuple(text, rock.scale); });
    perRock(usdIds, [](Text text, Rock rock) {
        text += std::to_string(static_cast<std::int64_t>(rock.id));
    });
    out.close();
}

void addUsdFingerprints(std::map<std::string_view, std::string_view>& values, Fingerprints& rocks) {
    const auto itemsOf = [&](std::string_view key) { return enclosedIn(values[key], '[', ']'); };
    std::vector<Hash> prototypes;
    for (const std::string_view path : split(itemsOf(usdPrototypes), ",")) {
        prototypes.push_back(hashText(path.substr(path.rfind('/') + 1)));
    }
    std::string_view ids = itemsOf(usdIds);
    std::string_view indices = itemsOf(usdIndices);
    std::array tuples{itemsOf(usdPositions), itemsOf(usdRotations), itemsOf(usdScales)};
    const auto takeWhole = [](std::string_view& list) {
        const std::string_view digits = takeItem(list, ", ");
        std::int64_t number = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), number);
        return static_cast<std::uint64_t>(number);
    };
    const Hash origin = hashText(values[usdOrigin]);
    while (!ids.empty()) {
        const std::uint64_t index = takeWhole(indices);
        Hash content = hashOf(origin, index < prototypes.size() ? prototypes[index] : 0);
        for (std::string_view& list : tuples) {
            takeItem(list, "(");
            content = hashOf(content, hashText(takeItem(list, ")")));
        }
        rocks.push_back({takeWhole(ids), content});
    }
}

} // namespace

Encoded encodeUsda(const ExportScene& scene) {
    const SceneMeshes meshes(scene);
    Encoded file{std::string(usdaHeader)};
    UsdaWriter out(file.bytes);
    writeUsdPrefabs(out, scene, meshes, file);

    // An instancer's positions are floats, so the root takes the origin. Unity's importer mirrors
    // Z, which leaves only the terrain's length to allow for.
    const Frame frame{.fromLastRow = scene.setup().engine == Engine::Unity};
    std::string origin = std::string(usdOrigin) + " = ";
    UsdaWriter::appendTuple(origin, scene.mapTo(frame).positionOf(Vec3::Zero()));
    out.open(R"(def Xform "Rocks")");
    out.line(origin);
    out.line(R"(uniform token[] xformOpOrder = ["xformOp:translate"])");
    for (const RockGroup& group : scene.groups()) {
        writeUsdInstancer(out, scene, group);
    }
    if (meshes.terrainEntry() >= 0) {
        out.open(R"(def Xform "terrain")");
        writeUsdMesh(out, "/Rocks/terrain", meshes, meshes.terrainEntry(), file);
        out.close();
    }
    out.close();
    return file;
}

Fingerprints fingerprintsOfUsda(std::string_view bytes) {
    if (!bytes.starts_with("#usda")) {
        throw Error(Message::tr("it is not a USD text file"));
    }
    Fingerprints rocks;
    std::map<std::string_view, std::string_view> values;
    while (!bytes.empty()) {
        std::string_view line = trimmed(takeItem(bytes, "\n"));
        const std::string_view declaration = takeItem(line, " = ");
        if (!line.empty()) {
            values[declaration] = line;
        }
        if (declaration == usdIds) {
            addUsdFingerprints(values, rocks);
        }
    }
    return rocks;
}

} // namespace scarp
