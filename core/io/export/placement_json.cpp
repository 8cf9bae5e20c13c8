#include "core/io/export/placement_json.h"

#include "core/base/append.h"
#include "core/io/export/export_text.h"
#include "core/io/json/json_text.h"

namespace scarp {
namespace {

/// "bounds" and "shape", by which a script finds out how the engine has imported the mesh.
json::Members describeShape(const ExportScene& scene, int prefab) {
    const Frame& frame = scene.engineMap().frame();
    constexpr int digits = 4;
    const double size =
        scene.library()[prefab]->shape.bounds().sizes().maxCoeff() * frame.unitsPerMetre;
    const double steps =
        std::pow(10.0, std::clamp(digits - std::floor(std::log10(size)), 0.0, 12.0));
    Eigen::AlignedBox3d bounds;
    std::vector<std::string> points;
    for (const Vec3& vertex : scene.extremesOf(prefab)) {
        const Eigen::Vector3d exact = frame.vertexOf(vertex, scene.hasHalfTurn(prefab));
        const Eigen::Vector3d point = (exact * steps).array().round() / steps + 0.0; // Never -0.
        bounds.extend(point);
        points.push_back(json::numbers(point));
    }
    return {{"bounds", json::object({{"min", json::numbers(bounds.min())},
                                     {"max", json::numbers(bounds.max())}})},
            {"shape", json::list(points)}};
}

std::vector<std::string> describeRules(const ExportScene& scene) {
    std::vector<std::string> rules;
    for (const ExportRule& rule : scene.setup().rules) {
        json::Members members;
        if (rule.layer) {
            const std::string* name = scene.findLayerName(*rule.layer);
            if (name == nullptr) {
                continue;
            }
            members.emplace_back("layer", json::text(*name));
        }
        if (rule.role) {
            members.emplace_back("role", json::text(nameOf(*rule.role)));
        }
        if (rule.collision) {
            members.emplace_back("collision", json::boolean(*rule.collision));
        }
        if (rule.cullDistance) {
            members.emplace_back("cull_distance", formatNumber(scene.engineMap().frame().inUnits(
                                                      *rule.cullDistance)));
        }
        rules.push_back(json::object(members));
    }
    return rules;
}

std::string describePrefab(const ExportScene& scene, int index) {
    const Engine engine = scene.setup().engine;
    const Prefab& prefab = *scene.library()[index];
    json::Members members{{"name", json::text(prefab.name)},
                          {"mesh", json::text(prefab.source)},
                          {"asset", json::text(scene.assetOf(index, engine))}};
    if (engine == Engine::Unity && scene.hasHalfTurn(index)) {
        members.emplace_back("half_turn", json::boolean(true));
    }
    append(members, describeShape(scene, index));
    return json::object(members);
}

/// The placement reader has a fast path for exactly this form.
void appendPlacementLine(std::string& text, const ExportScene& scene, const Placement& rock,
                         const std::string& prefab, const std::string& layer) {
    const FramedPose pose = scene.poseOf(rock, scene.engineMap());
    appendRockId(text.append("\n    {\"id\": \""), rock.id);
    text.append(R"(", "prefab": )").append(prefab);
    appendDecimals(text.append(R"(, "position": [)"), pose.position);
    appendDecimals(text.append(R"(], "rotation": [)"), pose.rotation);
    appendDecimals(text.append(R"(], "scale": [)"), pose.scale);
    if (const auto cell = scene.cellOf(rock)) {
        text.append(R"(], "cell": [)").append(std::to_string(cell->front()));
        text.append(", ").append(std::to_string(cell->back()));
    }
    text.append(R"(], "role": ")").append(nameOf(rock.role)).append(R"(", "formation": ")");
    appendFormationId(text, rock);
    text.append(R"(", "layer": )").append(layer).append("}");
}

} // namespace

Encoded encodePlacements(const ExportScene& scene) {
    std::vector<std::string> prefabs;
    std::vector<std::string> listedIndex;
    for (int index = 0; index < std::ssize(scene.library()); ++index) {
        listedIndex.push_back(std::to_string(prefabs.size()));
        if (!scene.library()[index]->isAssembly()) {
            prefabs.push_back(describePrefab(scene, index));
        }
    }
    json::Members members{{"format", json::text(placementsFormat)},
                          {"version", std::to_string(placementsVersion)}};
    append(members, describeWorld(scene));
    members.emplace_back("prefabs", json::tallList(prefabs));
    members.emplace_back("rocks", "[");
    std::string text = json::tallObject(members);
    text.resize(text.rfind('[') + 1);
    const auto layers = scene.spelledLayers(json::text);
    appendEach(text, scene.rocks().size(), ",", [&](std::string& part, std::size_t index) {
        const Placement& rock = scene.rocks()[index];
        appendPlacementLine(part, scene, rock, listedIndex[rock.prefab], layers.at(rock.layer));
    });
    text.append(scene.rocks().empty() ? "" : "\n  ").append("]\n}\n");
    return {std::move(text)};
}

std::vector<std::pair<std::string, std::string>> frameWordsOf(Engine engine) {
    const Frame frame = Frame::of(engine);
    return {{"engine", std::string(nameOf(engine))},
            {"up", frame.isZUp() ? "z" : "y"},
            {"handedness", frame.isLeftHanded() ? "left" : "right"},
            {"unit", frame.unitName()}};
}

json::Members describeWorld(const ExportScene& scene) {
    const Frame& frame = scene.engineMap().frame();
    const Heightfield& terrain = scene.terrain();
    json::Members frameWords = frameWordsOf(scene.setup().engine);
    for (auto& [key, word] : frameWords) {
        word = json::text(word);
    }
    if (const Eigen::Vector2d& padding = scene.padding(); !padding.isZero()) {
        frameWords.emplace_back("padding", json::numbers(std::array{frame.inUnits(padding.x()),
                                                                    frame.inUnits(padding.y())}));
    }
    json::Members members{
        {"frame", json::object(frameWords)},
        {"terrain",
         json::object({{"columns", std::to_string(scene.terrainSize().x())},
                       {"rows", std::to_string(scene.terrainSize().y())},
                       {"cell_size", formatNumber(frame.inUnits(typedCellSize(terrain)))},
                       {"origin", json::numbers(frame.terrainPosition(scene.origin()))}})}};
    if (const std::optional<double>& metres = scene.setup().streamingCell) {
        members.emplace_back("streaming",
                             json::object({{"cell_size", formatNumber(frame.inUnits(*metres))}}));
    }
    if (const std::vector<std::string> rules = describeRules(scene); !rules.empty()) {
        members.emplace_back("rules", json::tallList(rules));
    }
    return members;
}

} // namespace scarp
