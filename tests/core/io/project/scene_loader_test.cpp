#include "core/io/project/scene_loader.h"
#include "tests/support/exporting.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {
namespace {

const char* const tetrahedronObj =
    "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n";

std::string flatRaw(std::size_t side) {
    return std::string(2 * side * side, '\0');
}

Project projectWithFiles(const Scratch& scratch) {
    Project project;
    project.heightmap = scratch.write("map.r16", flatRaw(33));
    project.rocks = {scratch.write("rocks/a.obj", tetrahedronObj).parent_path()};
    return project;
}

} // namespace

class SceneLoaderTest : public QObject {
    Q_OBJECT

private slots:
    void unchangedFilesAreNotReadAgain() {
        const Scratch scratch;
        Project project = projectWithFiles(scratch);
        SceneLoader loader;
        const LoadedScene first = loader.load(project);
        project.firstLayer().seed = 3;
        project.firstLayer().rockSize = 5;
        project.heightmapOptions.origin = {1, 2, 3};
        const LoadedScene second = loader.load(project);
        QVERIFY(second.scene.terrain == first.scene.terrain);
        QVERIFY(second.scene.library == first.scene.library);
        QVERIFY(!first.warnings.empty() && second.warnings == first.warnings);
        QCOMPARE(second.scene.seed, 3);
        QCOMPARE(second.scene.rockSize, 5);
    }

    void changesAreSeen() {
        const Scratch scratch;
        Project project = projectWithFiles(scratch);
        SceneLoader loader;
        QCOMPARE(loader.load(project).scene.terrain->columns(), 33);
        scratch.write("map.r16", flatRaw(65));
        QCOMPARE(loader.load(project).scene.terrain->columns(), 65);
        project.heightmapOptions.cellSize = 2;
        QCOMPARE(loader.load(project).scene.terrain->cellSize(), 2);
        scratch.write("rocks/b.obj", tetrahedronObj);
        QCOMPARE(loader.load(project).scene.library->size(), 2);
    }

    void aMissingFileIsNamedUntilItIsBack() {
        const Scratch scratch;
        const Project project = projectWithFiles(scratch);
        SceneLoader loader;
        loader.load(project);
        remove(project.heightmap);
        for (int attempt = 0; attempt < 2; ++attempt) {
            SCARP_VERIFY_CONTAINS(errorOf([&] { loader.load(project); }), "map.r16");
        }
        scratch.write("map.r16", flatRaw(17));
        QCOMPARE(loader.load(project).scene.terrain->columns(), 17);
    }

    void texturesAreReadAgainAndGuarded() {
        const Scratch scratch;
        const Project project = projectWithFiles(scratch);
        scratch.write("rocks/a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nvt 0 0\nf 1/1 3/1 2/1\nf "
                                     "1/1 2/1 4/1\nf 1/1 4/1 3/1\nf 2/1 3/1 4/1\n");
        SceneLoader loader;
        const auto textureSize = [&] {
            const EncodedImage map =
                loader.load(project).scene.library->front()->materials[0].colourMap;
            return map ? map->size() : 0;
        };
        QCOMPARE(textureSize(), 0);
        const Path texture = scratch.write("rocks/textures/a_color.png", "\x89PNG grey");
        QCOMPARE(textureSize(), 9);
        scratch.write("rocks/textures/a_color.png", "\x89PNG repainted");
        QCOMPARE(textureSize(), 14);

        // An export that is named after the rock is no texture. The second load is from the cache.
        const Path earlierExport = scratch.write("rocks/a.json", "{}");
        for (int load = 0; load < 2; ++load) {
            const SourceFiles sources = loader.load(project).sources;
            SCARP_VERIFY_CONTAINS(errorOf([&] { checkOutputs({texture}, sources); }),
                                  "is an input");
            QCOMPARE(errorOf([&] { checkOutputs({earlierExport}, sources); }), "");
        }
    }

    void aFailedLoadSaysWhatItLookedFor() {
        const Scratch scratch;
        Project project = projectWithFiles(scratch);
        project.exclusion = scratch / "gone.png";
        remove(project.heightmap);
        std::map<Path, SourceKind> missing;
        for (const SourceFile& source : sourcesOf(project)) {
            if (!source.stamp.exists) {
                missing[source.path] = source.kind;
            }
        }
        QVERIFY(missing == (std::map<Path, SourceKind>{{project.heightmap, SourceKind::Terrain},
                                                       {project.exclusion, SourceKind::Mask}}));
    }
};

SCARP_SUITE(SceneLoaderTest)

} // namespace scarp::test

#include "scene_loader_test.moc"
