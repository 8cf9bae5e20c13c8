#include "tests/core/io/terrain/terrain_files.h"
#include "tests/support/suite.h"

#include <QTest>
#include <tiffio.h>

namespace scarp::test {
namespace {

struct TiffSpec {
    SampleAt sample;
    std::string (*encode)(int, int, const SampleAt&, ByteOrder) = rawBytes<float>;
    int format = SAMPLEFORMAT_IEEEFP;
    const char* mode = "w";
    int rows = 21;
    int channels = 1;
    bool planar = false;
    bool tiled = false;
    std::map<std::uint32_t, int> tags = {};
    std::map<std::uint32_t, std::vector<double>> doubles = {};
    std::map<std::uint32_t, std::string> texts = {};
    std::map<std::uint16_t, std::uint16_t> geoKeys = {};
};

void writeGeoTags(TIFF* tiff, const TiffSpec& spec) {
    static std::string name = "Extra";
    const auto set = [&](std::uint32_t tag, TIFFDataType type, const auto& values) {
        if (TIFFFindField(tiff, tag, TIFF_ANY) == nullptr) {
            const TIFFFieldInfo info{tag,        -1, -1, type, FIELD_CUSTOM, 1, type != TIFF_ASCII,
                                     name.data()};
            TIFFMergeFieldInfo(tiff, &info, 1);
        }
        if (type == TIFF_ASCII) {
            TIFFSetField(tiff, tag, values.data());
        } else {
            TIFFSetField(tiff, tag, static_cast<int>(values.size()), values.data());
        }
    };
    for (const auto& [tag, values] : spec.doubles) {
        set(tag, TIFF_DOUBLE, values);
    }
    for (const auto& [tag, text] : spec.texts) {
        set(tag, TIFF_ASCII, text);
    }
    if (!spec.geoKeys.empty()) {
        std::vector<std::uint16_t> keys{1, 1, 0, static_cast<std::uint16_t>(spec.geoKeys.size())};
        for (const auto& [key, value] : spec.geoKeys) {
            keys.insert(keys.end(), {key, 0, 1, value});
        }
        set(34735, TIFF_SHORT, keys);
    }
}

/// 37 pixels wide; in tiles of 16, or else in one strip.
Path writeTiff(const Path& file, const TiffSpec& spec) {
    TIFF* tiff = TIFFOpen(pathText(file).c_str(), spec.mode);
    const ByteOrder native =
        std::endian::native == std::endian::big ? ByteOrder::Big : ByteOrder::Little;
    const std::map<std::uint32_t, int> tags{
        {TIFFTAG_IMAGEWIDTH, 37},
        {TIFFTAG_IMAGELENGTH, spec.rows},
        {TIFFTAG_BITSPERSAMPLE, 8 * spec.encode(1, 1, spec.sample, native).size()},
        {TIFFTAG_SAMPLEFORMAT, spec.format},
        {TIFFTAG_SAMPLESPERPIXEL, spec.channels},
        {TIFFTAG_PLANARCONFIG, spec.planar ? PLANARCONFIG_SEPARATE : PLANARCONFIG_CONTIG},
        {TIFFTAG_PHOTOMETRIC, spec.channels == 3 ? PHOTOMETRIC_RGB : PHOTOMETRIC_MINISBLACK}};
    for (const auto& some : {tags, spec.tags}) {
        for (const auto& [tag, value] : some) {
            TIFFSetField(tiff, tag, value);
        }
    }
    const int width = spec.tiled ? 16 : 37;
    const int height = spec.tiled ? 16 : spec.rows;
    TIFFSetField(tiff, spec.tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, height);
    if (spec.tiled) {
        TIFFSetField(tiff, TIFFTAG_TILEWIDTH, width);
    }
    writeGeoTags(tiff, spec);
    const int interleaved = spec.planar ? 1 : spec.channels;
    std::uint32_t block = 0;
    for (int plane = 0; plane < spec.channels / interleaved; ++plane) {
        for (int top = 0; top < spec.rows; top += height) {
            for (int left = 0; left < 37; left += width) {
                const auto sample = [&](int x, int z) {
                    return spec.sample(left + x / interleaved, top + z);
                };
                std::string bytes = spec.encode(width * interleaved, height, sample, native);
                const auto write = spec.tiled ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip;
                write(tiff, block++, bytes.data(), std::ssize(bytes));
            }
        }
    }
    TIFFClose(tiff);
    return file;
}

double tiffMetres(int x, int z) {
    return std::round(900 * lopsidedHill(x, z) - 400);
}

TiffSpec placedTiff(double step, double top, std::map<std::uint16_t, std::uint16_t> geoKeys) {
    return {.sample = tiffMetres,
            .doubles = {{33550, {step, step, 0}}, {33922, {0, 0, 0, 0, top, 0}}},
            .geoKeys = std::move(geoKeys)};
}

} // namespace

class TiffTest : public QObject {
    Q_OBJECT

    InputFolder folder_;

private slots:
    void aMaskBandMakesHoles() {
        const auto isData = [](int x, int z) { return x < 30 && z > 2; };
        const SampleAt holed = [&](int x, int z) { return isData(x, z) ? tiffMetres(x, z) : NAN; };
        TiffSpec mask{.sample = [&](int x, int z) { return isData(x, z) ? 255 : 0; },
                      .encode = rawBytes<std::uint8_t>,
                      .format = SAMPLEFORMAT_UINT,
                      .tiled = true};
        const Path beside = writeTiff(folder_.path("beside.tif"), placedTiff(2, 0, {}));
        writeTiff(folder_.path("beside.tif.msk"), mask);
        QCOMPARE(worstError(loadHeightmap(beside, {}), 37, 21, holed), 0);

        const Path inside = writeTiff(folder_.path("inside.tif"), placedTiff(2, 0, {}));
        TIFF* tiff = TIFFOpen(pathText(inside).c_str(), "a");
        for (const auto& [tag, value] :
             std::map<std::uint32_t, int>{{TIFFTAG_SUBFILETYPE, FILETYPE_MASK},
                                          {TIFFTAG_IMAGEWIDTH, 37},
                                          {TIFFTAG_IMAGELENGTH, 21},
                                          {TIFFTAG_BITSPERSAMPLE, 1},
                                          {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MASK},
                                          {TIFFTAG_ROWSPERSTRIP, 4}}) {
            TIFFSetField(tiff, tag, value);
        }
        for (int row = 0; row < 21; ++row) {
            std::string bits =
                isData(0, row) ? std::string("\xFF\xFF\xFF\xFC") + '\0' : std::string(5, '\0');
            TIFFWriteScanline(tiff, bits.data(), row, 0);
        }
        TIFFClose(tiff);
        QCOMPARE(worstError(loadHeightmap(inside, {}), 37, 21, holed), 0);
    }

    void heightsInFeetLeaveMetreCellsAlone() {
        TiffSpec spec = placedTiff(2, 0, {{1024, 1}, {3072, 26913}, {4096, 6360}});
        spec.texts[34737] = "NAD83 / UTM zone 13N + NAVD88 height (ftUS)|";
        const LoadedHeightmap loaded = loadHeightmap(writeTiff(folder_.path("a.tif"), spec), {});
        QCOMPARE(loaded.terrain->cellSize(), 2);
        QVERIFY(worstError(loaded, 37, 21,
                           [](int x, int z) { return tiffMetres(x, z) * 1200 / 3937; }) < 0.001);
    }

    void everyLayoutGivesTheSameGround() {
        const std::vector<TiffSpec> specs{
            {tiffMetres},
            {tiffMetres, rawBytes<double>},
            {tiffMetres, rawBytes<Eigen::half>},
            {.sample = tiffMetres,
             .mode = "wb",
             .tiled = true,
             .tags = {{TIFFTAG_COMPRESSION, COMPRESSION_LZW}}},
            {.sample = tiffMetres,
             .mode = "w8",
             .rows = 300,
             .tags = {{TIFFTAG_COMPRESSION, COMPRESSION_ADOBE_DEFLATE},
                      {TIFFTAG_PREDICTOR, PREDICTOR_FLOATINGPOINT}}},
            {.sample = tiffMetres, .channels = 3},
            {.sample = tiffMetres, .channels = 3, .planar = true},
            {.sample = tiffMetres, .channels = 3, .planar = true, .tiled = true}};
        for (const TiffSpec& spec : specs) {
            QCOMPARE(worstError(loadHeightmap(writeTiff(folder_.path("a.tif"), spec), {}), 37,
                                spec.rows, tiffMetres),
                     0.0);
        }
    }

    void plainIntegersSpanTheRange() {
        TiffSpec spec{wholeHill(65535), rawBytes<std::uint16_t>, SAMPLEFORMAT_UINT, "wb"};
        const Path file = writeTiff(folder_.path("a.tif"), spec);
        QVERIFY(worstError(loadHeightmap(file, withRange(0, 1)), 37, 21, lopsidedHill) < 1e-5);
        QVERIFY(warnsOf(loadHeightmap(file, {}).warnings, "assumed"));
        spec.tags = {{TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISWHITE},
                     {TIFFTAG_ORIENTATION, ORIENTATION_BOTLEFT}};
        QVERIFY(worstError(loadHeightmap(writeTiff(file, spec), withRange(0, 1)), 37, 21,
                           [](int x, int z) { return 1 - lopsidedHill(x, 20 - z); }) < 1e-5);
    }

    void gisIntegersAreMetresWithHoles() {
        for (const auto encode : {rawBytes<std::int16_t>, rawBytes<std::int32_t>}) {
            TiffSpec spec = placedTiff(30, 5e6, {{1024, 1}, {3072, 32633}});
            spec.sample = [](int x, int z) { return x == z ? 777 : tiffMetres(x, z); };
            spec.encode = encode;
            spec.format = SAMPLEFORMAT_INT;
            spec.texts = {{42113, "777"}};
            const auto loaded = loadHeightmap(writeTiff(folder_.path("a.tif"), spec), {});
            QCOMPARE(worstError(loaded, 37, 21,
                                [](int x, int z) { return x == z ? NAN : tiffMetres(x, z); }),
                     0.0);
            QVERIFY(loaded.used.cellSize == 30 && loaded.warnings.empty());
            QCOMPARE(loadHeightmap(folder_.path("a.tif"), loaded.used).terrain->contentHash(),
                     loaded.terrain->contentHash());
        }
    }

    void webMercatorShrinksWithLatitude() {
        constexpr double sixtyNorth = 8399738;
        const auto loaded = loadHeightmap(
            writeTiff(folder_.path("a.tif"), placedTiff(10, sixtyNorth, {{1024, 1}, {3072, 3857}})),
            {});
        QVERIFY(std::abs(loaded.terrain->cellSize() - 5) < 0.001);
        QCOMPARE(worstError(loaded, 37, 21, tiffMetres), 0.0);
    }

    void degreesKeepTheirShapeOnTheGround() {
        const auto loaded =
            loadHeightmap(writeTiff(folder_.path("a.tif"), placedTiff(0.001, 60, {{1024, 2}})), {});
        // At 60 degrees north, a degree is 55.80 km of longitude and 111.41 km of latitude.
        const Vec3 size = loaded.terrain->bounds().sizes();
        QVERIFY(std::abs(size.x() - 36 * 55.80) < 2);
        QVERIFY(std::abs(size.z() - 20 * 111.41) < loaded.terrain->cellSize());
        QVERIFY(std::abs(loaded.terrain->heightAt({11 * 55.82, 7 * 111.41}) - tiffMetres(11, 7)) <
                1);
        QVERIFY(warnsOf(loaded.warnings, "resampled"));
    }

    void feetAndGdalScalesAreApplied() {
        TiffSpec spec = placedTiff(10, 0, {{1024, 1}, {3076, 9002}, {4099, 9002}});
        spec.texts = {
            {42112,
             R"(<GDALMetadata><Item name="OFFSET" sample="0" role="offset">100</Item><Item name="SCALE" sample="0" role="scale">0.5</Item></GDALMetadata>)"}};
        const auto loaded = loadHeightmap(writeTiff(folder_.path("a.tif"), spec), {});
        QCOMPARE(loaded.terrain->cellSize(), 3.048F);
        QVERIFY(worstError(loaded, 37, 21, [](int x, int z) {
                    return (100 + tiffMetres(x, z) / 2) * 0.3048;
                }) < 1e-4);
    }

    void anUnstatedUnitIsCalledAGuess() {
        const Path file =
            writeTiff(folder_.path("a.tif"), placedTiff(10, 0, {{1024, 1}, {3072, 2223}}));
        QVERIFY(warnsOf(loadHeightmap(file, {}).warnings, "guess"));
    }

    void aSouthUpMapIsTurnedNorthUp() {
        const TiffSpec spec{.sample = tiffMetres,
                            .doubles = {{34264, {3, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}}}};
        const auto loaded = loadHeightmap(writeTiff(folder_.path("a.tif"), spec), {});
        QCOMPARE(worstError(loaded, 37, 21, [](int x, int z) { return tiffMetres(x, 20 - z); }),
                 0.0);
        QVERIFY(loaded.used.cellSize == 3 && warnsOf(loaded.warnings, "reversed"));
    }

    void damageAndExcessAreRefused() {
        const std::string bytes = bytesOfFile(writeTiff(folder_.path("a.tif"), {tiffMetres}));
        QVERIFY(refusalOf(folder_.write("b.tif", bytes.substr(0, bytes.size() / 2)))
                    .contains("damaged"));
        const TiffSpec tall{.sample = [](int, int) { return 0; },
                            .encode = rawBytes<std::uint8_t>,
                            .format = SAMPLEFORMAT_UINT,
                            .rows = 16386};
        QVERIFY(refusalOf(writeTiff(folder_.path("a.tif"), tall)).contains("16385"));
    }
};

SCARP_SUITE(TiffTest)

} // namespace scarp::test

#include "tiff_test.moc"
