#include "tests/core/io/terrain/terrain_files.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {
namespace {

std::string smallGrid(const std::string& place = "cellsize 2\n") {
    return "ncols 3\nnrows 2\n" + place + "NODATA_value -1\n1.5 2 3\n4 -1 6.25\n";
}

double smallGridHeight(int x, int z) {
    return std::array<double, 6>{1.5, 2, 3, 4, NAN, 6.25}.at(z * 3 + x);
}

} // namespace

class EsriGridTest : public QObject {
    Q_OBJECT

    InputFolder folder_;

private slots:
    void everySpellingGivesTheSameGround() {
        const std::string windows =
            "\xEF\xBB\xBFNCOLS 3\r\nNROWS 2\r\nCELLSIZE 2\r\nNODATA_VALUE -1\r\n"
            "1.5\t2\t3\r\n4\t-1\t6.25\r\n\x1a";
        const std::string loose =
            "\n nrows   2\nncols 3\nxllcenter 5\nyllcenter 5\ndx 2\ndy 2\n\n+1.5 2e0 3 4\nnan "
            "625E-2\n\n";
        for (const std::string& text : std::vector<std::string>{
                 smallGrid(), windows,
                 "ncols 3\rnrows 2\rcellsize 2,0\rnodata_value -1,0\r1,5 2 3\r4 -1,000 6,25", loose,
                 "ncols 3\nnrows 2\ncellsize 2\n1.5 2 3\n4 -9999 6.25\n"}) {
            for (const char* name : {"a.asc", "a.txt"}) {
                const auto loaded = loadHeightmap(folder_.write(name, text), {});
                QCOMPARE(worstError(loaded, 3, 2, smallGridHeight), 0.0);
                QCOMPARE(loaded.terrain->cellSize(), 2.0F);
            }
        }
    }

    void utf16IsRead() {
        std::string text = "\xFF\xFE";
        for (const char letter : smallGrid()) {
            text += {letter, '\0'};
        }
        QCOMPARE(worstError(loadHeightmap(folder_.write("a.asc", text), {}), 3, 2, smallGridHeight),
                 0.0);
    }

    void swappedCountsAreReported() {
        const Path file = folder_.write("a.asc", "ncols 2\nnrows 3\ncellsize 1\n1 2 3\n4 5 6\n");
        QVERIFY(warnsOf(loadHeightmap(file, {}).warnings, "swapped"));
    }

    void faultsAreNamed() {
        const std::string header = "ncols 3\nnrows 2\ncellsize 2\n";
        const std::vector<std::pair<std::string, const char*>> cases{
            {header + "1 2 3\n4", "after 1 whole rows"},
            {header + "1 2 3\n4 5 6\n7", "more at line 6"},
            {header + "1 2 3\n4 five 6", "line 5: \"five\""},
            {header + "1,2,3\n4,5,6", "separated by spaces"},
            {"ncols 3\nnrows 2\ncelsize 2\n", "\"cellsize\""},
            {"ncols 3\nncols 3\n", "twice"},
            {"ncols 3\n1 2 3", "nrows"},
            {"ncols 3\nnrows", "cut short"},
            {smallGrid("cellsize -2\n"), "cell size"},
            {"ncols 900000\nnrows 900000\n1 2", "16385"},
            {"ncols 16000\nnrows 16000\n1 2", "too short"}};
        for (const auto& [text, cause] : cases) {
            QVERIFY2(refusalOf(folder_.write("a.asc", text)).contains(cause), cause);
        }
    }

    void degreesAreRecognised() {
        const std::string text = smallGrid("xllcorner 10\nyllcorner 60\ncellsize 0.0001\n");
        const auto guessed = loadHeightmap(folder_.write("b.asc", text), {});
        QVERIFY(std::abs(guessed.terrain->cellSize() - 5.58) < 0.01);
        QVERIFY(warnsOf(guessed.warnings, "guess"));
        folder_.write("b.prj", "GEOGCS[\"GCS_WGS_1984\"]");
        const auto stated = loadHeightmap(folder_.path("b.asc"), {});
        QCOMPARE(stated.terrain->contentHash(), guessed.terrain->contentHash());
        QVERIFY(!warnsOf(stated.warnings, "guess"));
    }

    void oblongCellsAreResampledOpenlyOrKeptOnRequest() {
        const Path file = folder_.write("a.asc", smallGrid("dx 1\ndy 2\n"));
        const auto loaded = loadHeightmap(file, {});
        const SampleAt halved = [](int x, int z) {
            return z == 1 ? (smallGridHeight(x, 0) + smallGridHeight(x, 1)) / 2
                          : smallGridHeight(x, z / 2);
        };
        QCOMPARE(worstError(loaded, 3, 3, halved), 0.0);
        QVERIFY(warnsOf(loaded.warnings, "resampled"));
        QCOMPARE(loadHeightmap(file, loaded.used).terrain->contentHash(),
                 loaded.terrain->contentHash());
        HeightmapOptions options;
        options.cellSize = 5;
        QCOMPARE(worstError(loadHeightmap(file, options), 3, 2, smallGridHeight), 0.0);
    }
};

SCARP_SUITE(EsriGridTest)

} // namespace scarp::test

#include "esri_grid_test.moc"
