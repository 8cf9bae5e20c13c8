#include "tests/core/io/terrain/terrain_files.h"
#include "tests/support/suite.h"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfOutputFile.h>
#include <ImfTiledOutputFile.h>
#include <QTest>

namespace scarp::test {
namespace {

struct ExrSpec {
    std::map<std::string, SampleAt> channels;
    Imf::PixelType type = Imf::FLOAT;
    bool tiled = false;
    Imath::V2i corner{0, 0};
    Imf::LineOrder order = Imf::INCREASING_Y;
};

/// 37 x 21 pixels.
Path writeExr(const Path& file, const ExrSpec& spec) {
    const Imath::Box2i window(spec.corner, spec.corner + Imath::V2i(36, 20));
    Imf::Header header(window, window);
    header.lineOrder() = spec.order;
    std::map<std::string, std::string> planes;
    Imf::FrameBuffer frame;
    for (const auto& [name, sample] : spec.channels) {
        header.channels().insert(name, Imf::Channel(spec.type));
        const auto encode = spec.type == Imf::HALF ? rawBytes<Eigen::half> : rawBytes<float>;
        planes[name] = encode(37, 21, sample, ByteOrder::Little);
        frame.insert(name, Imf::Slice::Make(spec.type, planes[name].data(), window));
    }
    if (spec.tiled) {
        header.setTileDescription(Imf::TileDescription(16, 8));
        Imf::TiledOutputFile out(pathText(file).c_str(), header, 0);
        out.setFrameBuffer(frame);
        out.writeTiles(0, out.numXTiles() - 1, 0, out.numYTiles() - 1);
    } else {
        Imf::OutputFile out(pathText(file).c_str(), header, 0);
        out.setFrameBuffer(frame);
        out.writePixels(21);
    }
    return file;
}

double exrMetres(int x, int z) {
    return 20 * lopsidedHill(x, z) - 9;
}

double exrOne(int /*x*/, int /*z*/) {
    return 1;
}

} // namespace

class ExrTest : public QObject {
    Q_OBJECT

    InputFolder folder_;

private slots:
    void everyLayoutGivesTheSameGround() {
        const std::vector<std::map<std::string, SampleAt>> layouts{
            {{"Y", exrMetres}},
            {{"R", exrMetres}},
            {{"A", exrMetres}},
            {{"anything", exrMetres}},
            {{"R", exrMetres}, {"G", exrMetres}, {"B", exrMetres}, {"A", exrOne}},
            {{"R", exrMetres}, {"G", exrOne}, {"B", exrOne}},
            {{"R", exrOne}, {"flow", exrOne}, {"terrain.Height", exrMetres}}};
        for (const auto& channels : layouts) {
            for (const ExrSpec& spec :
                 {ExrSpec{channels}, ExrSpec{channels, Imf::HALF},
                  ExrSpec{channels, Imf::FLOAT, true, {-5, 7}},
                  ExrSpec{channels, Imf::FLOAT, false, {9, -3}, Imf::DECREASING_Y}}) {
                const auto loaded = loadHeightmap(writeExr(folder_.path("a.exr"), spec), {});
                QVERIFY(worstError(loaded, 37, 21, exrMetres) <
                        (spec.type == Imf::HALF ? 4e-3 : 1e-6));
            }
        }
    }

    void aGuessedChannelCanBeOverruled() {
        const Path file =
            writeExr(folder_.path("a.exr"), {{{"flow", exrOne}, {"ground", exrMetres}}});
        QVERIFY(warnsOf(loadHeightmap(file, {}).warnings, "guess"));
        HeightmapOptions options;
        options.channel = "ground";
        QVERIFY(worstError(loadHeightmap(file, options), 37, 21, exrMetres) < 1e-6);
    }

    void unitFloatsAreNeverStretchedSilently() {
        const Path file = writeExr(folder_.path("a.exr"), {{{"Y", lopsidedHill}}});
        const auto plain = loadHeightmap(file, {});
        QVERIFY(worstError(plain, 37, 21, lopsidedHill) < 1e-6);
        QVERIFY(warnsOf(plain.warnings, "between 0 and 1"));
        QVERIFY(worstError(loadHeightmap(file, withRange(-9, 11)), 37, 21, exrMetres) < 1e-5);
    }

    void aRangeOnTopOfMetresIsReported() {
        const Path file = writeExr(folder_.path("a.exr"), {{{"Y", exrMetres}}});
        QVERIFY(warnsOf(loadHeightmap(file, withRange(0, 100)).warnings, "far outside"));
        QVERIFY(loadHeightmap(file, withRange(0, 1)).warnings.empty());
    }

    void coarseHalfFloatsAreReported() {
        const SampleAt alpine = [](int x, int z) { return 3000 + exrMetres(x, z); };
        const Path file = writeExr(folder_.path("a.exr"), {{{"Y", alpine}}, Imf::HALF});
        QVERIFY(warnsOf(loadHeightmap(file, {}).warnings, "steps of 2 m"));
    }

    void damageAndExcessAreRefused() {
        std::string bytes = bytesOfFile(writeExr(folder_.path("a.exr"), {{{"Y", exrMetres}}}));
        for (const std::size_t length : {std::size_t{40}, bytes.size() - 9}) {
            QVERIFY(refusalOf(folder_.write("b.exr", bytes.substr(0, length))).contains("damaged"));
        }
        // After the attribute's name and type come its length and four corners.
        const std::size_t lastRow = bytes.find("box2i", bytes.find("dataWindow")) + 6 + 4 + 12;
        bytes[lastRow + 3] = 1;
        QVERIFY(refusalOf(folder_.write("b.exr", bytes)).contains("16385"));
    }
};

SCARP_SUITE(ExrTest)

} // namespace scarp::test

#include "exr_test.moc"
