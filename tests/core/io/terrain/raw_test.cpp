#include "core/base/hash.h"
#include "tests/core/io/terrain/terrain_files.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>
#include <QtEndian>

namespace scarp::test {

class RawTest : public QObject {
    Q_OBJECT

    InputFolder folder_;

private slots:
    void depthOrderAndSizeAreGuessed() {
        // 128 x 32 and 32 x 128 have the length of a square, and 128 x 64 of one at another depth.
        for (const auto& size : std::vector<std::array<int, 2>>{
                 {33, 33}, {64, 64}, {65, 49}, {128, 32}, {32, 128}, {128, 64}}) {
            for (const ByteOrder order : {ByteOrder::Little, ByteOrder::Big}) {
                const auto [columns, rows] = size;
                const std::vector<std::pair<std::string, double>> files{
                    {rawBytes<std::uint8_t>(columns, rows, wholeHill(255), order), 1.01 / 255},
                    {rawBytes<std::uint16_t>(columns, rows, wholeHill(65535), order), 1e-5},
                    {rawBytes<std::uint32_t>(columns, rows, wholeHill(4294967295), order), 1e-6},
                    {rawBytes<float>(columns, rows, lopsidedHill, order), 1e-6}};
                for (const auto& [bytes, within] : files) {
                    const auto loaded =
                        loadHeightmap(folder_.write("a.raw", bytes), withRange(0, 1));
                    QVERIFY2(worstError(loaded, columns, rows, lopsidedHill) < within,
                             (std::to_string(bytes.size()) + " bytes: " + loaded.warnings.at(0))
                                 .c_str());
                    QVERIFY(loaded.used.rawSize == size && warnsOf(loaded.warnings, "guess"));
                }
            }
        }
    }

    void aLargeFileIsJudgedByStretchesOfIt() {
        const Path file = folder_.write(
            "a.RAW", rawBytes<std::uint16_t>(720, 300, wholeHill(65535), ByteOrder::Big));
        QVERIFY(worstError(loadHeightmap(file, withRange(0, 1)), 720, 300, lopsidedHill) < 1e-5);
    }

    void plainGroundStaysSquareAndLittleEndian() {
        const std::vector<SampleAt> grounds{
            [](int, int) { return 1234; }, [](int x, int) { return x < 30 ? 100 : 40001; },
            [](int, int z) { return z < 30 ? 100 : 40001; },
            [](int x, int z) { return 301 * (x + z); },
            [](int x, int z) { return 30000 + hashOf(x, z) % 2000; }};
        for (const SampleAt& ground : grounds) {
            const Path file = folder_.write("a.raw", rawBytes<std::uint16_t>(64, 64, ground));
            QCOMPARE(worstError(loadHeightmap(file, withRange(0, 65535)), 64, 64, ground), 0.0);
        }
    }

    void whatIsGivenIsNotGuessed() {
        const Path file =
            folder_.write("a.r16", rawBytes<std::uint16_t>(6, 6, [](int, int) { return 0x0102; }));
        HeightmapOptions options = withRange(0, 65535);
        options.rawSize = {9, 4};
        options.byteOrder = ByteOrder::Big;
        const auto loaded = loadHeightmap(file, options);
        QCOMPARE(worstError(loaded, 9, 4, [](int, int) { return 0x0201; }), 0.0);
        QVERIFY(!warnsOf(loaded.warnings, "guess"));
        options.rawSize = {9, 8};
        QVERIFY(refusalOf(file, options).contains("does not fit"));
    }

    void aFileCutInsideARowIsRefused() {
        const std::string whole = rawBytes<std::uint16_t>(65, 65, wholeHill(65535));
        for (std::size_t missing = 1; missing < 130; ++missing) {
            const Path file = folder_.write("a.r16", whole.substr(0, whole.size() - missing));
            QVERIFY2(refusalOf(file).contains("cut short"), std::to_string(missing).c_str());
        }
    }

    void floatsAreMetresWithHoles() {
        const std::array<double, 4> marks{NAN, INFINITY, -9999,
                                          std::numeric_limits<float>::lowest()};
        for (const double mark : marks) {
            const auto ground = [](double hole) -> SampleAt {
                return [hole](int x, int z) {
                    return x < 9 && z < 9 ? hole : 90 * lopsidedHill(x, z) - 40;
                };
            };
            const Path file =
                folder_.write("a.r32", rawBytes<float>(33, 33, ground(mark), ByteOrder::Big));
            QVERIFY(worstError(loadHeightmap(file, {}), 33, 33, ground(NAN)) < 1e-5);
        }
    }

    void aBlockOnZerosIsReadInItsOwnByteOrder() {
        const Scratch scratch;
        for (const auto& [side, block, top] : {std::tuple(65, 8, 20.0F),
                                               {129, 2, 20.0F},
                                               {513, 30, 20.0F},
                                               {65, 8, 0.5F},
                                               {65, 30, 256.0F}}) {
            for (const bool isBig : {false, true}) {
                std::string bytes(std::size_t{4} * side * side, '\0');
                for (int index = 0; index < block * block; ++index) {
                    char* sample = &bytes[std::size_t{4} *
                                          ((side / 3 + index / block) * side + 20 + index % block)];
                    isBig ? qToBigEndian(top, sample) : qToLittleEndian(top, sample);
                }
                QCOMPARE(
                    loadHeightmap(scratch.write("a.r32", bytes), {}).terrain->bounds().max().y(),
                    top);
            }
        }
    }
};

SCARP_SUITE(RawTest)

} // namespace scarp::test

#include "raw_test.moc"
