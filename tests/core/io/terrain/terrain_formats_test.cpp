#include "core/base/text.h"
#include "tests/core/io/terrain/terrain_files.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {
namespace {

double hillMetres(int x, int z) {
    return 1000 + 600 * lopsidedHill(x, z);
}

/// Byte `index`, counting from the lowest.
SampleAt byteOf(const SampleAt& number, int index) {
    return [=](int x, int z) {
        return static_cast<double>(std::llround(number(x, z)) >> (8 * index) & 255);
    };
}

std::string xyzText(const std::string& separator, bool byColumn = false) {
    std::string text;
    for (int index = 0; index < 37 * 21; ++index) {
        const int x = byColumn ? index / 21 : index % 37;
        const int z = byColumn ? index % 21 : 20 - index / 37;
        text += joined({formatNumber(351000.5 + 2 * x), formatNumber(5611000.5 - 2 * z),
                        formatRounded(hillMetres(x, z), 3)},
                       separator) +
                "\r\n";
    }
    return text;
}

} // namespace

class TerrainFormatsTest : public QObject {
    Q_OBJECT

    InputFolder folder_;

private slots:
    void terrariumIsRecognised() {
        const SampleAt stored = [](int x, int z) { return 256 * (hillMetres(x, z) + 32768); };
        const Path file = folder_.write(
            "a.png",
            pngBytes({37, 21, 8, {byteOf(stored, 2), byteOf(stored, 1), byteOf(stored, 0)}}));
        const LoadedHeightmap guessed = loadHeightmap(file, {});
        QVERIFY(worstError(guessed, 37, 21, hillMetres) < 0.005 &&
                warnsOf(guessed.guesses, "Terrarium"));
        HeightmapOptions stated;
        stated.from = HeightConvention::Terrarium;
        QVERIFY(worstError(loadHeightmap(file, stated), 37, 21, hillMetres) < 0.005);
        QVERIFY(loadHeightmap(file, stated).warnings.empty());
    }

    void twoChannelsHoldSixteenBits() {
        const SampleAt stored = wholeHill(65535);
        const SampleAt none = [](int, int) { return 0; };
        for (const auto& [name, channels] : std::map<std::string, std::vector<SampleAt>>{
                 {"RG", {byteOf(stored, 1), byteOf(stored, 0), none}},
                 {"GR", {byteOf(stored, 0), byteOf(stored, 1), none}},
                 {"GB", {none, byteOf(stored, 1), byteOf(stored, 0)}}}) {
            const Path file = folder_.write("a.png", pngBytes({37, 21, 8, channels}));
            HeightmapOptions options = withRange(0, 65535);
            options.cellSize = 1000;
            QCOMPARE(loadHeightmap(file, options).used.channel.value_or(""), name);
            options.channel = name;
            const LoadedHeightmap loaded = loadHeightmap(file, options);
            QVERIFY(worstError(loaded, 37, 21, stored) < 0.01 && loaded.warnings.empty());
        }
    }

    void anSrtmTileTakesItsCellsFromItsName() {
        const SampleAt metres = [](int x, int z) {
            return x == 3 && z == 4 ? NAN : std::round(hillMetres(x, z));
        };
        const std::string bytes = rawBytes<std::int16_t>(
            21, 21, [&](int x, int z) { return std::isnan(metres(x, z)) ? -32768 : metres(x, z); },
            ByteOrder::Big);
        const Path file = folder_.write("S60W070.hgt", bytes);
        HeightmapOptions options;
        options.cellSize = 90;
        QVERIFY(std::abs(loadHeightmap(file, {}).terrain->cellSize() - 56640.0 / 20) < 3);
        QCOMPARE(worstError(loadHeightmap(file, options), 21, 21, metres), 0);
        QVERIFY(warnsOf(loadHeightmap(folder_.write("alps.hgt", bytes), {}).warnings, "equator"));
        SCARP_VERIFY_CONTAINS(refusalOf(folder_.write("a.hgt", bytes + "..")), "cut short");
    }

    void anXyzGridIsReadHoweverItWasSaved() {
        std::string decimalCommas = xyzText(";");
        std::ranges::replace(decimalCommas, '.', ',');
        for (const std::string& text :
             {xyzText(" "), xyzText("\t", true), "\xEF\xBB\xBFX,Y,Z\n" + xyzText(","),
              "# made today\n" + xyzText(", ") + "\n\n", decimalCommas}) {
            const LoadedHeightmap loaded = loadHeightmap(folder_.write("a.xyz", text), {});
            QVERIFY(worstError(loaded, 37, 21, hillMetres) < 0.001 && loaded.warnings.empty());
            QCOMPARE(loaded.terrain->cellSize(), 2);
        }
        const std::string text = xyzText(" ");
        const LoadedHeightmap holed =
            loadHeightmap(folder_.write("a.xyz", text.substr(text.find('\n'))), {});
        QVERIFY(holed.terrain->holes() == 1 && warnsOf(holed.warnings, "holes"));
        SCARP_VERIFY_CONTAINS(refusalOf(folder_.write("a.xyz", text + "351001.3 5611000.5 7\n")),
                              "regular grid");
        SCARP_VERIFY_CONTAINS(refusalOf(folder_.write("a.xyz", "1 2 3\n4 5\n6 7 8\n")), "line 2");
    }

    void heightsInFeetLeaveMetreCellsAlone() {
        folder_.write(
            "feet.prj",
            R"wkt(COMPD_CS["UTM + NAVD88 height (ftUS)",PROJCS["NAD83 / UTM zone 13N",GEOGCS["NAD83"],
            UNIT["metre",1]],VERT_CS["NAVD88 height (ftUS)",UNIT["US survey foot",0.3048006]]])wkt");
        const LoadedHeightmap loaded = loadHeightmap(folder_.write("feet.xyz", xyzText(" ")), {});
        QCOMPARE(loaded.terrain->cellSize(), 2);
        QVERIFY(worstError(loaded, 37, 21,
                           [](int x, int z) { return hillMetres(x, z) * 1200 / 3937; }) < 0.001);
    }

    void aTerragenFileKeepsItsScaleAndItsLowestSample() {
        const auto words = [](std::vector<double> values) {
            return rawBytes<std::int16_t>(2, 1, [&](int at, int) { return values.at(at); });
        };
        const SampleAt stored = [](int x, int z) {
            return x + z == 0 ? -32768 : wholeHill(30000)(x, z) - 32768;
        };
        const std::string bytes =
            "TERRAGENTERRAIN SIZE" + words({20, 0}) + "XPTS" + words({37, 0}) + "YPTS" +
            words({21, 0}) + "SCAL" + rawBytes<float>(3, 1, [](int, int) { return 4; }) + "ALTW" +
            words({64, 50}) +
            rawBytes<std::int16_t>(37, 21, [&](int x, int z) { return stored(x, 20 - z); });
        const LoadedHeightmap loaded = loadHeightmap(folder_.write("a.ter", bytes + "EOF "), {});
        QVERIFY(worstError(loaded, 37, 21, [&](int x, int z) {
                    return 4 * (50 + stored(x, z) * 64 / 65536);
                }) < 0.001);
        QCOMPARE(loaded.terrain->cellSize(), 4);
        SCARP_VERIFY_CONTAINS(refusalOf(folder_.write("a.ter", bytes.substr(0, 900))), "cut short");
    }

    void pgmIsReadAsBinaryAndAsText() {
        std::string text = "P2\n# a comment\n37 21\n1000\n";
        for (int index = 0; index < 37 * 21; ++index) {
            text += formatNumber(wholeHill(1000)(index % 37, index / 37)) + ' ';
        }
        const std::string binary =
            "P5 37 21 #\n1000\n" + rawBytes<std::uint16_t>(37, 21, wholeHill(1000), ByteOrder::Big);
        for (const std::string& bytes : {text, binary}) {
            QVERIFY(worstError(loadHeightmap(folder_.write("a.pgm", bytes), withRange(0, 1000)), 37,
                               21, wholeHill(1000)) < 0.01);
            SCARP_VERIFY_CONTAINS(
                refusalOf(folder_.write("a.pgm", bytes.substr(0, bytes.size() - 9))), "cut short");
        }
    }

    void tgaJpegAndWebPAreRead() {
        const std::string png = pngBytes({37, 21, 8, {wholeHill(255)}});
        for (const auto& [name, bytes] :
             std::map<std::string, std::string>{{"a.tga", tgaBytes(37, 21, {wholeHill(255)})},
                                                {"a.jpg", convertedPicture(png, "JPEG", 100)},
                                                {"a.webp", convertedPicture(png, "WEBP", 100)}}) {
            const LoadedHeightmap loaded =
                loadHeightmap(folder_.write(name, bytes), withRange(0, 255));
            QVERIFY(worstError(loaded, 37, 21, wholeHill(255)) < 2);
            QCOMPARE(warnsOf(loaded.warnings, "quality"), name == "a.jpg");
            SCARP_VERIFY_CONTAINS(
                refusalOf(folder_.write(name, bytes.substr(0, bytes.size() - 40))), "damaged");
        }
    }

    void aBorderOfZerosIsOfferedAsNoData() {
        const auto clipped = [](double outside) -> SampleAt {
            return [=](int x, int z) {
                return std::hypot(x - 16, z - 16) > 12 ? outside : 900 + lopsidedHill(x, z);
            };
        };
        const Path file = folder_.write("a.r32", rawBytes<float>(33, 33, clipped(0)));
        QVERIFY(warnsOf(loadHeightmap(file, {}).guesses, "--no-data 0"));
        HeightmapOptions options;
        options.noData = 0;
        const LoadedHeightmap loaded = loadHeightmap(file, options);
        QVERIFY(worstError(loaded, 33, 33, clipped(NAN)) < 0.001 &&
                !warnsOf(loaded.warnings, "zeros"));

        const SampleAt island = [](int x, int z) {
            return std::max(0.0, 12 - std::hypot(x - 16, z - 16));
        };
        const LoadedHeightmap sea =
            loadHeightmap(folder_.write("a.r32", rawBytes<float>(33, 33, island)), {});
        QVERIFY(sea.terrain->holes() == 0 && !warnsOf(sea.warnings, "zeros"));
    }

    void aLoneWildSampleIsNamed() {
        const auto warningsWith = [&](int width) {
            return loadHeightmap(
                       folder_.write("a.r32",
                                     rawBytes<float>(33, 33,
                                                     [=](int x, int z) {
                                                         return x >= 7 && x < 7 + width && z == 9
                                                                    ? 5000
                                                                    : 10 * lopsidedHill(x, z);
                                                     })),
                       {})
                .warnings;
        };
        QVERIFY(warnsOf(warningsWith(1), "column 7, row 9 holds 5000"));
        QVERIFY(!warnsOf(warningsWith(0), "lone") && !warnsOf(warningsWith(5), "lone"));
    }
};

SCARP_SUITE(TerrainFormatsTest)

} // namespace scarp::test

#include "terrain_formats_test.moc"
