#include "core/io/export/placement_json.h"

#include "core/io/json_text.h"

namespace scarp {
namespace {

constexpr int placementsVersion = 1;

// Joined directly, as a map can have hundreds of thousands.
std::string placementLine(const ExportScene& scene, const Placement& rock) {
    return R"({"id": ")" + formatId(rock.id) + R"(", "prefab": )" + std::to_string(rock.prefab) +
           R"(, "position": )" + json::numbers(scene.positionOf(rock)) + R"(, "rotation": )" +
           json::numbers(rock.rotation.normalized().coeffs()) + R"(, "scale": )" +
           json::numbers(rock.scale) + '}';
}

} // namespace

std::string encodePlacements(const ExportScene& scene) {
    std::vector<std::string> prefabs;
    for (const auto& prefab : scene.library) {
        prefabs.push_back(json::object({{"name", json::text(prefab->name)},
                                        {"mesh", json::text(prefab->source)},
                                        {"asset", json::text("")}}));
    }
    std::vector<std::string> rocks;
    rocks.reserve(scene.rocks.size());
    for (const Placement& rock : scene.rocks) {
        rocks.push_back(placementLine(scene, rock));
    }
    const std::string frame = json::object({{"engine", json::text("none")},
                                            {"up", json::text("y")},
                                            {"handedness", json::text("right")},
                                            {"unit", json::text("m")}});
    const std::string terrain = json::object({{"columns", std::to_string(scene.terrain.columns())},
                                              {"rows", std::to_string(scene.terrain.rows())},
                                              {"cell_size", formatNumber(scene.terrain.cellSize())},
                                              {"origin", json::numbers(scene.origin)}});
    return json::tallObject({{"format", json::text("scarp-placements")},
                             {"version", std::to_string(placementsVersion)},
                             {"frame", frame},
                             {"terrain", terrain},
                             {"prefabs", json::tallList(prefabs)},
                             {"rocks", json::tallList(rocks)}}) +
           '\n';
}

} // namespace scarp
