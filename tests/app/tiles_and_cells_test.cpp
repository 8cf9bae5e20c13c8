#include "tests/app/cli_run.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QJsonArray>
#include <QRegularExpression>
#include <QTest>

namespace scarp::test {

class TilesAndCellsTest : public QObject {
    Q_OBJECT

    /// Cuts cliff.r32 into two by two tiles in the folder `tiles`.
    static void cutIntoTiles(const CliFolder& here) {
        const std::string whole = here.read("cliff.r32");
        for (int index = 0; index < 4; ++index) {
            std::string tile;
            for (int row = 0; row < 33; ++row) {
                tile += whole.substr(sizeof(float) * ((index / 2 * 32 + row) * 65 + index % 2 * 32),
                                     sizeof(float) * 33);
            }
            here.write("tiles/cliff_x" + std::to_string(index % 2) + "_y" +
                           std::to_string(index / 2) + ".r32",
                       tile);
        }
    }

    static QJsonObject countsOf(const CliFolder& here) {
        return here.readJson("report.json")["exports"][0].toObject();
    }

private slots:
    void tilesGiveTheRocksOfOneFile() {
        const CliFolder here;
        cutIntoTiles(here);
        SCARP_VERIFY_RUNS(here, "bake cliff.r32 -o one.json");
        SCARP_VERIFY_RUNS(here, "bake tiles -o folder.json");
        SCARP_VERIFY_RUNS(here,
                          "bake tiles/cliff_x{x}_y{y}.r32 -o pattern.json --save-project a.scarp");
        QVERIFY(here.read("one.json") == here.read("folder.json") &&
                here.read("one.json") == here.read("pattern.json"));

        here.write("tiles/cliff_x-1_y0.r32", here.read("tiles/cliff_x0_y0.r32"));
        SCARP_VERIFY_RUNS(here, "bake a.scarp -o grown.json");
        QCOMPARE(here.readJson("grown.json")["terrain"].toObject()["columns"].toInt(), 97);
        SCARP_VERIFY_CONTAINS(here.run("bake a.scarp --tile-range=0,0,1,1 -o saved.json").messages,
                              "1 of the tiles were left out");
        QVERIFY(here.read("saved.json") == here.read("one.json"));
        SCARP_VERIFY_CONTAINS(here.run("terrain tiles -o tiles/cliff_x1_y1.r32").messages,
                              "it is an input");
    }

    void theCellsTogetherHoldTheWholeExport() {
        const CliFolder here;
        SCARP_VERIFY_RUNS(here, "bake cliff.r32 --rock-size 2 --streaming-cells 2 "
                                "--origin=-30,0,-30 -o all.json -o a_{cell}.json");
        const QJsonArray cells = here.readJson("a_index.json")["cells"].toArray();
        QVERIFY(cells.size() > 100); // More than a batch keeps open.
        std::map<QString, QJsonValue> byId;
        for (const auto& listed : cells) {
            const QJsonObject cell = listed.toObject();
            const QJsonArray rocks =
                here.readJson(cell["file"].toString().toStdString())["rocks"].toArray();
            QCOMPARE(rocks.size(), cell["rocks"].toInt());
            for (const auto& placed : rocks) {
                const QJsonObject rock = placed.toObject();
                QCOMPARE(rock["cell"], cell["cell"]);
                byId[rock["id"].toString()] = rock;
            }
        }
        QJsonArray together;
        for (const auto& [id, rock] : byId) {
            together.append(rock);
        }
        QCOMPARE(together, here.readJson("all.json")["rocks"].toArray());
        QCOMPARE(here.names().size(), cells.size() + 3);
    }

    void theIndexHasTheFieldsOfItsReleasedSample() {
        const CliFolder here;
        SCARP_VERIFY_RUNS(here,
                          "bake example --engine unity --streaming-cells 256 -o rocks_{cell}.json");
        // A better method may lay other rocks.
        const auto withoutRocks = [](const std::string& index) {
            return jsonObjectOf(
                QString::fromStdString(index)
                    .replace(QRegularExpression(R"("rocks": \d+, "hash": "\w{16}")"),
                             R"("rocks": 0, "hash": "")")
                    .toStdString());
        };
        QVERIFY(holdsAllOf(withoutRocks(here.read("rocks_index.json")),
                           withoutRocks(bytesOfFile(SCARP_SAMPLES "/cell_index_v1.json"))));
    }

    void onlyChangedCellsAreWrittenAndStaleOnesGo_data() {
        QTest::addColumn<QString>("format");
        for (const char* format : {"json", "fbx", "glb", "csv", "usda", "tscn"}) {
            QTest::newRow(format) << format;
        }
    }

    void onlyChangedCellsAreWrittenAndStaleOnesGo() {
        QFETCH(QString, format);
        const CliFolder here;
        // Without formations, one of which would span this small map.
        const QString bake =
            "bake cliff.r32 --preset stonework --rock-size 3 --streaming-cells 16 --origin=-16,0,0 "
            "--report report.json -o a_{cell}.%1 -o all.%1";
        SCARP_VERIFY_RUNS(here, bake.arg(format));
        const QStringList before = here.names().filter("a_cell_");
        QVERIFY(countsOf(here)["first"].toBool() && before.front().startsWith("a_cell_0_") &&
                before.back().startsWith("a_cell_n1_"));
        const auto old = last_write_time(here / "cliff.r32") - std::chrono::hours(1);
        for (const QString& name : before) {
            last_write_time(here / name.toStdString(), old);
        }
        const Path stranger = here.write("a_cell_007_1." + format.toStdString(), "mine");

        QImage left(4, 1, QImage::Format_Grayscale8);
        left.fill(Qt::black);
        left.setPixelColor(0, 0, Qt::white);
        QVERIFY(left.save(QString::fromStdString(pathText(here / "left.png"))));
        SCARP_VERIFY_RUNS(here, bake.arg(format) + " --exclude left.png");
        QVERIFY(remove(stranger));
        const QStringList after = here.names().filter("a_cell_");
        const auto untouched = std::ranges::count_if(after, [&](const QString& name) {
            return last_write_time(here / name.toStdString()) == old;
        });
        QVERIFY(untouched > 0 && after.filter("n1").isEmpty() &&
                here.names().filter(".scarp-").isEmpty());
        const QJsonObject counts = countsOf(here);
        QCOMPARE(counts["cell_files"]["unchanged"].toInt(), untouched);
        QCOMPARE(counts["cell_files"]["written"].toInt(), after.size() - untouched);
        QVERIFY(counts["cell_files"]["removed"].toInt() > 0 && counts["removed"].toInt() > 0);
        const QJsonObject whole = here.readJson("report.json")["exports"][1].toObject();
        QVERIFY(counts["added"] == whole["added"] && counts["removed"] == whole["removed"]);
        QCOMPARE(here.readJson(format == "json"
                                   ? "a_index.json"
                                   : "a_index_" + format.toStdString() + ".json")["cells"]
                     .toArray()
                     .size(),
                 after.size());
    }

    void aPatternThatCannotWorkIsRefused() {
        const CliFolder here;
        SCARP_VERIFY_CONTAINS(here.run("bake cliff.r32 -o a_{cell}.json").messages,
                              "needs streaming cells");
        const QString bake = "bake cliff.r32 --streaming-cells 16 ";
        SCARP_VERIFY_CONTAINS(here.run(bake + "--terrain-mesh -o a_{cell}.glb").messages,
                              "the terrain mesh cannot");
        SCARP_VERIFY_CONTAINS(here.run(bake + "-o a_{cell}.json -o a_cell_1_1.json").messages,
                              "named as an output twice");
        SCARP_VERIFY_CONTAINS(here.run(bake + "-o a_{cell}.json --report a_index.json").messages,
                              "named as an output twice");
        QCOMPARE(here.names(), QStringList{"cliff.r32"});
        here.write("a_cell_9_9.csv", "x,z\n1,1\n30,30\n");
        SCARP_VERIFY_CONTAINS(here.run(bake + "--roads a_cell_9_9.csv -o a_{cell}.csv").messages,
                              "it is an input");
    }
};

SCARP_SUITE(TilesAndCellsTest)

} // namespace scarp::test

#include "tiles_and_cells_test.moc"
