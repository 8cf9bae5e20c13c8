#include "core/io/export/export.h"
#include "core/io/export/placement_lines.h"
#include "core/io/export/placement_reader.h"
#include "core/placement/rocks.h"
#include "tests/core/io/export/sample_rocks.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTest>

namespace scarp::test {
namespace {

bool standsAlike(const Placement& first, const Placement& second) {
    const Vec3 vertex(1, 2, 3);
    return first.id == second.id && first.prefab == second.prefab &&
           (first.place(vertex) - second.place(vertex)).norm() < 0.001F &&
           first.scale == second.scale;
}

} // namespace

class PlacementReaderTest : public QObject {
    Q_OBJECT

private slots:
    void everyFrameReadsBackHoweverItIsLaidOut() {
        Evaluation evaluation = evaluationWith(rocksAtAllAngles(), workedTerrain());
        changePrefabRules(evaluation, 2,
                          [](PrefabRules& prefabRules) { prefabRules.unityHalfTurn = true; });
        const std::array origin{500000.25, -10.0, 4100000.125};
        for (const Engine engine :
             {Engine::None, Engine::Unity, Engine::Unreal, Engine::Godot, Engine::Blender}) {
            const std::string written =
                encodeRocks(projectExporting({.engine = engine, .streamingCell = 50}, origin),
                            evaluation, "a.json");
            const std::string tidied = QJsonDocument(jsonObjectOf(written)).toJson().toStdString();
            QVERIFY(scanPlacementLines(written) && !scanPlacementLines(tidied));
            for (const std::string& text : {written, tidied}) {
                const PlacedRocks read = decodePlacements(text, *workedTerrain(), origin);
                QVERIFY(read.engine == engine);
                QVERIFY(read.prefabs == std::vector<std::string>({"unused", "ledge", awkwardName}));
                QVERIFY(std::ranges::equal(read.rocks, finalRocks(evaluation), standsAlike));
            }
        }
    }

    void theSamplesGiveTheWorkedExample() {
        const PlacedRocks plain = loadPlacements(SCARP_SAMPLES "/placements_v1.json",
                                                 *workedTerrain(), {500000.25, -10, 4100000.125});
        QVERIFY(standsAlike(plain.rocks.at(1), workedExample()));
        const PlacedRocks unity = loadPlacements(SCARP_SAMPLES "/placements_v1_unity.json",
                                                 *workedTerrain(), {10, 20, -30});
        QVERIFY(standsAlike(unity.rocks.at(0), workedExample()));
    }

    void aScriptNeedsToWriteLittle() {
        const PlacedRocks read = decodePlacements(
            R"({"format": "scarp-placements", "version": 1, "prefabs": [{"name": "a"}], "rocks": [
                {"prefab": 0, "position": [1, 2, 3]}, {"prefab": 0, "position": [1, 2, 3]},
                {"id": "arch", "prefab": 0, "position": [1, 2, 3], "rotation": [0, 0, 0, 2]}]})",
            *workedTerrain(), {1, 0, 0});
        QCOMPARE(read.rocks.size(), 3);
        for (const Placement& rock : read.rocks) {
            QVERIFY(rock.place({1, 1, 1}) == Vec3(1, 3, 4));
        }
    }

    void faultsAreNamed_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* from, const char* to, const char* message) {
            const std::string sample = bytesOfFile(SCARP_SAMPLES "/placements_v1.json");
            QTest::addRow("%s", to)
                << QByteArray::fromStdString(sample).replace(from, to) << message;
        };
        row("scarp-placements", "scarp-project", "but is \"scarp-project\"");
        row("\"version\": 1", "\"version\": 2", "newer version");
        row("\"none\"", "\"maya\"", "frame.engine");
        row("\"m\"", "\"cm\"", "frame.unit must be \"m\"");
        row("\"prefab\": 1", "\"prefab\": 3", "rocks[1]: there is no prefab 3");
        row("\"prefab\": 1", R"("prefab": "ledge")", "rocks[1]: \"prefab\" must be an index");
        row("\"name\": \"ledge\"", "\"name\": 4", "prefabs[1] has no \"name\"");
        row("[1.5, 2, 0.5]", "[1.5, 2]", "\"scale\" must be a list of 3");
        row("[1.5, 2, 0.5]", "[1.5, -2, 0.5]", "cannot be mirrored");
        row("[1.5, 2, 0.5]", "[1.5, nan, 0.5]", "out of range");
        row("[1.5, 2, 0.5]", "[1.5, 1e99, 0.5]", "within range");
        row("[0, 0, 0, 1]", "[0, 0, 0, 0]", "rocks[0]: its rotation is zero");
        row("000000000000000a", "5f1c9a07e2b44d10", "the same id");
        row("\"rocks\": [", "\"rocks\": [7, ", "a list of objects");
        row("\"rocks\"", "\"stones\"", "a list of objects");
    }

    void faultsAreNamed() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, message);
        const Scratch scratch;
        const Path file = scratch.write("a.json", bytes.toStdString());
        const QString error = errorOf([&] { loadPlacements(file, *workedTerrain(), {}); });
        SCARP_VERIFY_CONTAINS(error, "a.json: ");
        SCARP_VERIFY_CONTAINS(error, message);
    }

    void aFileCutShortAnywhereIsRefused() {
        const std::string whole = bytesOfFile(SCARP_SAMPLES "/placements_v1.json");
        const TerrainPtr terrain = workedTerrain();
        for (std::size_t length = 0; length <= whole.rfind('}'); ++length) {
            QVERIFY(!errorOf([&] {
                         decodePlacements(whole.substr(0, length), *terrain, {});
                     }).isEmpty());
        }
    }
};

SCARP_SUITE(PlacementReaderTest)

} // namespace scarp::test

#include "placement_reader_test.moc"
