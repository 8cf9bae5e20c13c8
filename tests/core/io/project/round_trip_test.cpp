#include "core/io/json/json_text.h"
#include "core/io/library/library_file.h"
#include "core/io/project/lock_file.h"
#include "core/io/project/preset_file.h"
#include "core/io/project/project_file.h"
#include "core/io/terrain/heightmap.h"
#include "core/project/limits.h"
#include "tests/core/io/project/random_project.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class RoundTripTest : public QObject {
    Q_OBJECT

    static void verifyAllSurviveSaving(const Project& project, const Scratch& scratch) {
        saveProject(project, scratch / "a.scarp");
        QVERIFY(loadProject(scratch / "a.scarp") == project);

        const LibraryFile library{project.rocks, project.library};
        saveLibraryFile(library, scratch / "a.scarplib");
        QVERIFY(loadLibraryFile(scratch / "a.scarplib") == library);

        Preset preset{project.markup.zones.front().name, project.markup.roads.back().name,
                      project.firstLayer().rockSize, project.firstLayer().recipe};
        std::ranges::transform(project.layers, std::back_inserter(preset.layers), withoutMap);
        savePreset(preset, scratch / "a.json");
        const Preset read = loadPreset(scratch / "a.json");
        QVERIFY(std::tie(read.name, read.description, read.rockSize, read.recipe, read.layers) ==
                std::tie(preset.name, preset.description, preset.rockSize, preset.recipe,
                         preset.layers));
    }

private slots:
    void anythingWithinTheLimitsSurvivesSaving() {
        const Scratch scratch;
        for (Hash seed = 0; seed < 25; ++seed) {
            verifyAllSurviveSaving(
                randomProject(seed, 0.0001 + 0.01 * unitFloat(hashOf(seed)), scratch.folder()),
                scratch);
        }
    }

    void everyLimitCanBeReachedAtOnce() {
        const Scratch scratch;
        const Project full = randomProject(1, 1, scratch.folder());
        for (const LimitUse& use : limitUseOf(full)) {
            QVERIFY2(use.count == use.most, use.itemName);
        }
        verifyAllSurviveSaving(full, scratch);

        Project over = full;
        over.markup.strokes.emplace_back();
        QCOMPARE(newlyExceededLimit(full, over).value().most, maxStrokes);
        QVERIFY(!newlyExceededLimit(over, over) && !newlyExceededLimit({}, full));
    }

    void aSaveThatWouldNotOpenLeavesTheOldFile() {
        const Scratch scratch;
        const Path file = scratch.write("a.scarp", "old");
        Project project = exampleProject();
        project.firstLayer().rockSize = -1;
        SCARP_VERIFY_CONTAINS(errorOf([&] { saveProject(project, file); }),
                              "a.scarp: cannot be written, as it would not open again: rock_size");
        SCARP_VERIFY_CONTAINS(errorOf([&] {
                                  savePreset({"a", "", -1, project.firstLayer().recipe}, file);
                              }),
                              "would not open again");
        SCARP_VERIFY_CONTAINS(errorOf([&] {
                                  saveLibraryFile({{scratch / "b.scarplib"}, {}}, file);
                              }),
                              "would not open again");
        project = exampleProject();
        project.heightmap = scratch.folder() / "latin\xE9.r16";
        SCARP_VERIFY_CONTAINS(errorOf([&] { saveProject(project, file); }), "not valid UTF-8");
        QCOMPARE(scratch.read("a.scarp"), "old");
    }

    void versionOneFindsNamesWithABackslashOrATab() {
        const Scratch scratch;
        for (const std::string name : {"a\\b.r16", "a\tb.r16"}) {
            const Path map = scratch.write(name, "heights");
            const std::string saved =
                R"({"format": "scarp-project", "version": 1, "terrain": {"file": )" +
                json::text(name) + "}}";
            QCOMPARE(decodeProject(saved, scratch / "a.scarp").heightmap, map);
        }
    }

    void theSampleOfVersionTwoOpens() {
        const Path folder = SCARP_SAMPLES;
        const Project project = loadProject(folder / "project_v2.scarp");
        QCOMPARE(project.heightmap, folder / "a\\b.r16");
        QVERIFY(project.exports ==
                (std::vector<ExportSetup>{{Engine::Unity, {folder / "out/a.json"}},
                                          {.engine = Engine::Unreal,
                                           .files = {folder / "out/b.fbx"},
                                           .streamingCell = 64,
                                           .name = "Console build"}}));
        QCOMPARE(project.method, 2);
        QCOMPARE(project.library.prefabRulesOf("slab", false).family, "granite");
        const Stage& merge =
            project.firstLayer().recipe.stages.at(project.firstLayer().recipe.indexOf("merge"));
        QCOMPARE(std::get<double>(merge.values.at(merge.indexOf("proportion"))), 0.35);
    }

    void theSampleOfInputSettingsOpens() {
        const Path folder = SCARP_SAMPLES;
        const Project project = loadProject(folder / "project_v2_inputs.scarp");
        const HeightmapOptions& options = project.heightmapOptions;
        QVERIFY(options.noData == 0 && options.meshUp == UpAxis::Z && !options.isOriginZero);
        QVERIFY(project.exclusionReading == (MaskReading{"G", 30, true}));
        QVERIFY(project.markup.masks.at(0).reading == MaskReading{});
        QCOMPARE(project.confirmedGuesses, std::vector<std::string>{"A guess."});
        const MeshFilesSettings files{
            {folder / "pack.fbx",
             {{{"Cap", "Base"}, {"Floor", ""}}, 1, 0.01, folder / "granite.tga", false}}};
        QVERIFY(loadLibraryFile(project.rocks.at(0)).settings.files == files);
    }

    void theSamplesOfLayersOpen() {
        const Path folder = SCARP_SAMPLES;
        const Project project = loadProject(folder / "project_v3.scarp");
        QCOMPARE(project.layers.size(), 2);
        QVERIFY(project.firstLayer().name == "walls" && project.firstLayer().rockSize == 6 &&
                project.firstLayer().place.heights.highest == 40);
        const Layer& crags = project.layers.back();
        QVERIFY(crags.id == 5 && crags.seed == 3 && crags.isHidden && !crags.followsZones &&
                crags.prefabs == std::vector<std::string>{"slab"});
        QVERIFY(crags.place == (LayerPlace{20,
                                           70,
                                           {10, {}},
                                           90,
                                           45,
                                           GroundShape::Convex,
                                           {"East"},
                                           {folder / "east.png"},
                                           {folder / "thin.png", {"G", 50, true}},
                                           false}));
        QVERIFY(crags.learning.use == LearnedUse::Narrow && crags.learning.strokes.size() == 1);
        QCOMPARE(crags.learning.carried.value().rock.at(1).back(), 0xff);
        QVERIFY(project.markup.waterLevel == 8 && project.markup.roads.at(0).isSmooth &&
                !project.markup.roads.at(0).isClear);
        QVERIFY(project.detail.followsRoads && project.detail.farSize == 3 &&
                project.detail.strokes.size() == 1);
        QCOMPARE(project.obstacles, std::vector{folder / "hut.obj"});
        QVERIFY(project.exports.front().groupsByLayer && project.edits.items().at(0)->layer == 5);
        QVERIFY(project.locks.at(0).layers == std::vector<LayerId>{5} &&
                project.locks.at(0).outline.points().size() == 3);

        const LockedRocks locked = loadLockedRocks(project.locks.at(0).file);
        const Placement& rock = locked.rocks.at(1);
        QVERIFY(locked.prefabs.at(rock.prefab) == "slab" && rock.layer == 5 &&
                rock.role == RockRole::Mass && rock.formation == 0xab &&
                rock.position == Vec3(1.5F, 2, 3));
        QCOMPARE(encodeLockedRocks(locked), bytesOfFile(project.locks.at(0).file));

        const Preset preset = loadPreset(folder / "preset_v2.json");
        QVERIFY(preset.layers.size() == 2 && preset.layers.back().name == "shore" &&
                preset.layers.back().rockSize == 2);
        QVERIFY(preset.layers.front().recipe == preset.recipe &&
                preset.layers.front().learning.carried);
    }

    void theSampleOfVersionFiveOpensWhole() {
        const Project project = loadProject(SCARP_SAMPLES "/project_v5.scarp");
        QCOMPARE(project.colourMap.filename(), "hills_colour.png");
        QVERIFY((project.bookmarks ==
                 std::vector<Bookmark>{{"North wall", {120.5, 40, -30}, 170, 12, 80, {40, 25}}}));
        QVERIFY((project.rerolls ==
                 std::vector<Reroll>{{7, {0}, {{{10, 5, 20}, 4.5}, {{16, 6, 21}, 3}}}}));
    }

    void versionOneIsReadAsItWas() {
        const auto projectWith = [](const std::string& more) {
            return decodeProject(
                R"({"format": "scarp-project", "version": 1, "terrain": {"file": "a.obj"},
                "exclude": "m.png", "rocks": ["pack"])" +
                    more + '}',
                absolutePath("a.scarp"));
        };
        const Project plain = projectWith("");
        QVERIFY(plain.heightmapOptions.isOriginZero);
        QCOMPARE(plain.exclusionReading.channel, "grey");
        QVERIFY(plain.library.files.empty());
        const Project naming =
            projectWith(R"(, "library": {"prefabs": [{"name": "a", "weight": 2}]})");
        QVERIFY(naming.library.files.at(absolutePath("pack")).findsAsVersion1);
    }

    void theReleasedLevelOpensWholeAndSavesTheSame() {
        const Path file = SCARP_SAMPLES "/project_v1_level.scarp";
        const Project project = loadProject(file);
        QCOMPARE(project.edits.size(), 8);
        QCOMPARE(project.markup.strokes.size(), 4);
        QCOMPARE(project.exports.front().outputs().size(), 3);
        QJsonObject saved = jsonObjectOf(encodeProject(project, file));
        QJsonObject released = jsonObjectOf(bytesOfFile(file));
        for (const char* key :
             {"terrain", "rocks", "rock_size", "seed", "library", "markup", "edits"}) {
            QVERIFY2(saved.contains(key) && holdsAllOf(saved[key], released[key]), key);
        }
        const Path library = project.rocks.at(0);
        QCOMPARE(loadLibraryFile(library).settings.assemblies.at(0).members.size(), 2);
        QJsonObject releasedLibrary = jsonObjectOf(bytesOfFile(library));
        releasedLibrary["version"] = 2;
        QVERIFY(holdsAllOf(jsonObjectOf(encodeLibraryFile(loadLibraryFile(library), library)),
                           releasedLibrary));
    }

    void nullIsAsIfTheKeyWereLeftOut() {
        const LibraryFile library = decodeLibraryFile(
            R"({"format": "scarp-library", "version": 1, "prefabs": [{"name": "a", "weight": null, "up": null, "roles": null, "unity_half_turn": null}]})",
            "a.scarplib");
        QVERIFY(library.settings.prefabs.at("a") == PrefabSettings{});
    }

    void theFarthestOriginLoads() {
        const Scratch scratch;
        HeightmapOptions options;
        options.origin = {1e9, 0, -1e9};
        QCOMPARE(loadHeightmap(scratch.write("a.r16", std::string(128, '\0')), options)
                     .terrain->columns(),
                 8);
    }
};

SCARP_SUITE(RoundTripTest)

} // namespace scarp::test

#include "round_trip_test.moc"
