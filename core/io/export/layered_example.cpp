#include "core/io/export/layered_example.h"

#include "core/base/message.h"
#include "core/base/text.h"
#include "core/builtin/river_valley.h"
#include "core/io/files/file_batch.h"
#include "core/io/files/little_endian.h"
#include "core/io/project/lock_file.h"
#include "core/io/project/preset_file.h"
#include "core/io/project/project_file.h"
#include "core/io/project/scene_loader.h"
#include "core/level/level_evaluator.h"
#include "core/level/lock_making.h"
#include "core/model/markup/markup_edits.h"
#include "core/project/layer_edits.h"

namespace scarp {
namespace {

constexpr float pathFromRiver = 30; ///< Metres.
constexpr float hutZ = 300;
constexpr float hutDepth = 3; ///< Metres of it that are underground.

std::string objTextOf(const Mesh& mesh) {
    std::string text;
    for (const Vec3& point : mesh.positions) {
        text += "v " + formatNumber(point.x()) + ' ' + formatNumber(point.y()) + ' ' +
                formatNumber(point.z()) + '\n';
    }
    for (const auto& [first, second, third] : mesh.triangles) {
        text += "f " + std::to_string(first + 1) + ' ' + std::to_string(second + 1) + ' ' +
                std::to_string(third + 1) + '\n';
    }
    return text;
}

/// Points beside the river: each is (metres to its east, z).
std::vector<MapPoint> besideRiver(const Heightfield& terrain, const std::vector<Vec2>& places) {
    std::vector<MapPoint> points(places.size());
    std::ranges::transform(places, points.begin(), [&](const Vec2& place) {
        return mapPointOf(terrain, {valleyRiverAt(place.y()) + place.x(), place.y()});
    });
    return points;
}

Markup markupOfValley(const Heightfield& terrain) {
    Markup markup;
    markup.waterLevel = valleyWaterLevel;
    std::vector<Vec2> path;
    for (int z = 0; z < terrain.rows(); z += 64) {
        path.emplace_back(pathFromRiver + 4 * std::sin(z), z);
    }
    markup.roads.push_back({"Path", 3.5, besideRiver(terrain, path), true});
    markup.zones.push_back({"Columns", {}, {}});
    markup.strokes.push_back(
        {Paint::Zone, 1, 70, Polyline(besideRiver(terrain, {{-55, 260}, {-55, 320}, {-55, 380}}))});
    return markup;
}

/// A stroke across each of the first knolls, and one on the open plateau.
std::vector<BrushStroke> examplesOfKnolls(const Heightfield& terrain) {
    constexpr std::size_t taught = 4;
    constexpr int pointsOfStroke = 9;
    constexpr float insideFoot = 9; // Metres.
    std::vector<BrushStroke> strokes;
    const std::vector<Knoll> knolls = valleyKnolls();
    for (const Knoll& knoll : std::span(knolls).first(taught)) {
        std::vector<MapPoint> points;
        for (int point = 0; point < pointsOfStroke; ++point) {
            const float angle = pi * static_cast<float>(point) / (pointsOfStroke - 1);
            points.push_back(
                mapPointOf(terrain, knoll.centre + Vec2(std::cos(angle), std::sin(angle)) *
                                                       (knoll.radius - insideFoot)));
        }
        strokes.push_back({knoll.isCrag ? Paint::Include : Paint::Exclude, 0,
                           knoll.isCrag ? 9.0 : 20.0, Polyline(points)});
    }
    strokes.push_back(
        {Paint::Exclude, 0, 10,
         Polyline({mapPointOf(terrain, {340, 130}), mapPointOf(terrain, {500, 30})})});
    return strokes;
}

void addLayersOfValley(Project& project, const Heightfield& terrain) {
    const auto add = [&](const char* name, const char* preset) -> Layer& {
        return project.layers[addLayers(project, *findBuiltinPreset(preset), name)];
    };
    project.firstLayer().rockSize = 6;
    project.firstLayer().place.heights.highest = valleyRimLevel;
    project.firstLayer().place.takesGround = false;
    add("columns", "columns").place.zones = {project.markup.zones.front().name};
    Layer& crags = add("crags", "default");
    crags.rockSize = 3.5;
    crags.place.heights.lowest = valleyRimLevel;
    crags.learning.strokes = examplesOfKnolls(terrain);
    crags.followsDetail = false;
    add("scree", "scree");
    add("shore", "shore");
    add("path edge", "path edge");
    project.detail = {.followsRoads = true, .nearDistance = 60, .farDistance = 180};
}

} // namespace

Path writeLayeredExample(const Path& parent) {
    std::error_code ignored;
    if (!std::filesystem::is_directory(parent, ignored)) {
        throw Error(Message::tr("%1: there is no such folder", {pathText(parent)}));
    }
    Path folder = parent / "river_valley";
    for (int number = 2; exists(folder, ignored); ++number) {
        folder = parent / ("river_valley_" + std::to_string(number));
    }
    const Heightfield terrain = riverValley();
    Project project = exampleProject();
    project.heightmap = folder / "valley.r32";
    project.heightmapOptions.cellSize = terrain.cellSize();
    project.heightmapOptions.heightRange = {0, 1};
    project.heightmapOptions.rawSize = {terrain.columns(), terrain.rows()};
    project.heightmapOptions.byteOrder = ByteOrder::Little;
    project.obstacles = {folder / "hut.obj"};
    project.markup = markupOfValley(terrain);
    addLayersOfValley(project, terrain);

    std::string heights;
    for (const float height : terrain.heights().values()) {
        appendLittleEndian(heights, height);
    }
    // The hut backs onto the wall.
    Vec2 hut(valleyRiverAt(hutZ) + pathFromRiver, hutZ);
    while (terrain.groundAt(hut + Vec2(4, 0)).gradient.norm() < 1) {
        hut.x() += 1;
    }
    makeFolderFor(project.heightmap);
    writeFile(project.heightmap, heights);
    writeFile(project.obstacles.front(),
              objTextOf(hutMesh(terrain.onGround(hut) - hutDepth * Vec3::UnitY())));

    const LoadedScene loaded = SceneLoader().load(project);
    const Lock& lock = project.locks.emplace_back(
        Lock{folder / "north_wall.scarplock",
             {},
             Polyline(besideRiver(terrain, {{-90, 60}, {-25, 60}, {-25, 160}, {-90, 160}}))});
    writeFile(lock.file,
              checkedLockBytes(
                  rocksToLock(LevelEvaluator().evaluate(loaded.scene, loaded.level), lock.outline),
                  lock.file));
    Path file = folder / "river_valley.scarp";
    saveProject(project, file);
    return file;
}

} // namespace scarp
