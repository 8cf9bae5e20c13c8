#include "tests/core/io/project/random_project.h"

#include "core/io/project/project_file.h"
#include "core/model/edits/hand_edit.h"
#include "core/project/limits.h"
#include "core/stages/registry.h"

namespace scarp::test {
namespace {

class ProjectMaker {
public:
    ProjectMaker(Hash seed, double share, Path folder)
        : random_(seed), share_(share), folder_(std::move(folder)) {}

    Project make() {
        Project project;
        project.heightmap = path();
        project.exclusion = path();
        project.heightmapOptions.cellSize = real(0.001, 100000);
        project.heightmapOptions.channel = name();
        project.heightmapOptions.origin = {farthestOrigin, real(-1e9, 1e9), -farthestOrigin};
        project.heightmapOptions.noData = real(-1e38, 1e38);
        project.heightmapOptions.meshUp = UpAxis::Z;
        project.exclusionReading = reading();
        project.confirmedGuesses = many(maxConfirmedGuesses, [&] { return name(); });
        project.layers = many(maxLayers, [&] { return layer(); });
        project.obstacles = many(maxObstacles, [&] { return path(); });
        project.locks = many(maxLocks, [&] {
            return Lock{path(),
                        {project.layers.back().id},
                        Polyline(many(pointsOfOutline, [&] { return place(); }))};
        });
        project.colourMap = path();
        const auto farPlace = [&] {
            return std::array{real(-1e15, 1e15), real(-1e4, 1e4), real(-1e15, 1e15)};
        };
        project.bookmarks = many(maxBookmarks, [&] {
            return Bookmark{name(),
                            farPlace(),
                            random_.between(-180, 180),
                            random_.between(-90, 90),
                            random_.between(1, 1e8F),
                            {random_.between(0, 360), random_.between(1, 90)}};
        });
        project.rerolls = many(maxRerolls, [&] {
            return Reroll{-7, {project.layers.back().id}, many(maxRerolledRocks / maxRerolls, [&] {
                              return Reroll::Ball{farPlace(), real(0, 100)};
                          })};
        });
        project.detail = {coin(), {}, mask(), real(0, 1e6), real(0, 1e6), real(1, 8), real(0, 100)};
        project.rocks = many(maxRockSources, [&] { return path(); });
        project.library = library();
        project.markup = markup();
        for (auto* strokes : {&project.detail.strokes, &project.layers.back().learning.strokes}) {
            const BrushStroke& moved = project.markup.strokes.back();
            strokes->push_back({Paint::Include, 0, moved.width, moved.polyline});
            project.markup.strokes.pop_back();
        }
        project.exports = many(maxExportSetups, [&] { return setup(); });
        for (std::size_t index = 0; index < countOf(maxHandEdits); ++index) {
            project.edits.put(edit(index << 40U));
        }
        if (share_ == 1) {
            // A control character is the longest in JSON.
            const LimitUse text = limitUseOf(project).back();
            project.markup.roads.front().name.append(text.most - text.count, '\x01');
        }
        return project;
    }

private:
    static constexpr std::size_t pointsOfOutline = 50;

    int below(std::size_t count) {
        return static_cast<int>(random_.uniform() * static_cast<float>(count));
    }
    bool coin() { return share_ == 1 || below(2) == 0; }
    double real(double low, double high) {
        return low + (high - low) * random_.uniform() * 0.9999999;
    }
    std::size_t countOf(std::size_t limit) const {
        return static_cast<std::size_t>(std::ceil(share_ * static_cast<double>(limit)));
    }

    template <class Make>
    std::vector<std::invoke_result_t<Make>> many(std::size_t limit, const Make& makeOne) {
        std::vector<std::invoke_result_t<Make>> items(countOf(limit));
        std::ranges::generate(items, makeOne);
        return items;
    }

    std::string name() {
        constexpr std::array parts{"a", "山", "\"", "\\", "\t", " ", "\n", "é", "%1", "🪨"};
        return "n" + std::string(parts.at(below(parts.size()))) + std::to_string(names_++);
    }

    Path path() { return folder_ / pathFromText(name()); }

    MaskReading reading() { return {name(), real(0, 100), coin()}; }

    Vec3 point(float low, float high) {
        return {random_.between(low, high), random_.between(low, high), random_.between(low, high)};
    }

    Quat turn() {
        return Quat(Eigen::AngleAxisf(random_.between(0, 6), point(0.1F, 1).normalized()));
    }
    NamedRock rock() { return {name(), point(-1e6F, 1e6F), turn(), point(1e-5F, 1)}; }

    MaskFile mask() { return {path(), reading()}; }

    // Tiny shares have the most digits.
    MapPoint place() { return {real(-1e-5, 0), real(-1, 2)}; }

    Layer layer() {
        const auto names = [&] {
            return many(maxLayerNames / maxLayers / 2, [&] { return name(); });
        };
        const auto examples = [&] {
            return many(maxExamplesOfKind, [&] {
                GroundFeatures features;
                std::ranges::generate(features, [&] { return below(256); });
                return features;
            });
        };
        return {++layers_,
                name(),
                recipe(),
                real(0.01, 10000),
                below(1000000) - 500000,
                names(),
                {real(0, 90),
                 real(0, 90),
                 {real(-1e9, 0), real(0, 1e9)},
                 real(0, 360),
                 real(1, 180),
                 GroundShape::Hollow,
                 names(),
                 mask(),
                 mask(),
                 coin()},
                {static_cast<LearnedUse>(below(3)),
                 {},
                 mask(),
                 mask(),
                 GroundExamples{real(1, 99), examples(), examples()}},
                coin(),
                coin(),
                coin(),
                coin()};
    }

    Recipe recipe() {
        Recipe made = exampleProject().firstLayer().recipe;
        while (made.stages.size() < countOf(maxStages)) {
            made.stages.insert(made.stages.begin() + 1, made.newStage(stageType("cut")));
        }
        for (Stage& stage : made.stages) {
            stage.bypassed = coin();
            for (std::size_t index = 0; index < stage.values.size(); ++index) {
                const Range limits = stage.type->parameters[index].limits;
                const Length length{real(limits.low, limits.high),
                                    static_cast<LengthUnit>(below(3))};
                Value& value = stage.values[index];
                if (std::holds_alternative<double>(value)) {
                    value = length.amount;
                } else if (std::holds_alternative<Length>(value)) {
                    value = length;
                } else if (std::holds_alternative<Area>(value)) {
                    value = Area{length.amount, length.unit};
                } else if (std::holds_alternative<Steps>(value)) {
                    value = Steps(countOf(maxSteps), length);
                }
            }
        }
        return made;
    }

    LibrarySettings library() {
        LibrarySettings settings{.builtinRocks = coin(), .prefabs = {}, .assemblies = {}};
        for (std::size_t index = 0; index < countOf(maxPrefabSettings); ++index) {
            PrefabRules rules{real(0, 100), real(0.01, 10), real(10, 1e5),         real(1, 10),
                              Axis::MinusZ, Axis::PlusX,    {true, coin(), false}, name(),
                              {},           coin()};
            for (const Engine engine :
                 {Engine::Unity, Engine::Unreal, Engine::Godot, Engine::Blender}) {
                rules.assets[engine] = name();
            }
            PrefabSettings& prefab = settings.prefabs[name()];
            prefab.state(rules);
            prefab.removed = coin();
        }
        settings.assemblies = many(maxAssemblies, [&] {
            return Assembly{
                name(), many(maxMembersInAll / maxAssemblies, [&] {
                    return AssemblyMember{name(), point(-1e5F, 1e5F), turn(), point(1e-3F, 9)};
                })};
        });
        for (std::size_t index = 0; index < countOf(maxFileSettings); ++index) {
            settings.files[path()] = {{}, below(9), real(1e-6, 1), path(), coin()};
        }
        for (std::size_t index = 0; index < countOf(maxObjectSettings); ++index) {
            settings.files.begin()->second.rocks[name()] = coin() ? name() : "";
        }
        return settings;
    }

    Markup markup() {
        const auto anywhere = [&] { return place(); };
        constexpr std::size_t pointsOfRoad = 50;
        constexpr std::size_t pointsOfStroke =
            (maxMarkupPoints - maxRoads * pointsOfRoad - maxLocks * pointsOfOutline) / maxStrokes;
        Markup made;
        made.heights = {real(-1e9, 0), real(0, 1e9)};
        made.waterLevel = real(-1e9, 1e9);
        made.zones = many(maxZones, [&] {
            return Zone{name(), real(0.01, 10000),
                        many(maxZonePrefabs / maxZones, [&] { return name(); })};
        });
        const auto zone = [&] { return static_cast<std::uint8_t>(1 + below(made.zones.size())); };
        made.masks = many(maxMasks, [&] {
            return MaskImage{path(), Paint::Zone, zone(), reading()};
        });
        made.strokes = many(maxStrokes, [&] {
            const Paint paint = coin() ? Paint::Zone : Paint::EraseRule;
            return BrushStroke{paint, paint == Paint::Zone ? zone() : std::uint8_t{0}, real(0, 1),
                               Polyline(many(pointsOfStroke, anywhere))};
        });
        made.roads = many(maxRoads, [&] {
            return Road{name(), real(narrowestRoad, widestRoad), many(pointsOfRoad, anywhere),
                        coin(), !coin()};
        });
        return made;
    }

    ExportSetup setup() {
        return {static_cast<Engine>(below(engineNames.size())),
                many(maxExportFiles / maxExportSetups, [&] { return path(); }),
                path(),
                coin(),
                coin(),
                real(1, 1e5),
                name(),
                coin(),
                many(maxExportRules,
                     [&] {
                         return coin() ? ExportRule{.collision = coin()}
                                       : ExportRule{layers_,
                                                    static_cast<RockRole>(below(roleNames.size())),
                                                    coin(), real(0, 1e5)};
                     }),
                coin() ? std::optional(coin()) : std::nullopt};
    }

    HandEdit edit(Hash id) {
        HandEdit made{
            .id = id, .original = rock(), .wasFiller = coin(), .refills = coin(), .layer = layers_};
        if (coin()) {
            made.rock = rock();
        } else {
            made.cleared = RockBox{point(-1e6F, 1e6F), turn(), point(1e-3F, 99)};
        }
        made.anchor = TerrainAnchor{point(-1e6F, 1e6F),
                                    random_.between(1, 99),
                                    {random_.between(1, 1e6F), random_.between(1, 1e6F)},
                                    random_.uniform(),
                                    {}};
        for (std::optional<int>& height : made.anchor->signature) {
            height = coin() ? std::optional(-below(1000000000)) : std::nullopt;
        }
        for (int conflict = 0; conflict <= static_cast<int>(EditConflict::Buried) && coin();
             ++conflict) {
            made.accepted.insert(static_cast<EditConflict>(conflict));
        }
        return made;
    }

    Random random_;
    double share_;
    Path folder_;
    std::size_t names_ = 0;
    LayerId layers_ = 0;
};

} // namespace

Project randomProject(Hash seed, double share, const Path& folder) {
    return ProjectMaker(seed, share, folder).make();
}

} // namespace scarp::test
