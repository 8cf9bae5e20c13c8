#include "core/io/terrain/mask_file.h"
#include "tests/core/io/terrain/terrain_files.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {
namespace {

SampleAt leftAndRight(double left, double right) {
    return [=](int column, int) { return column < 2 ? left : right; };
}

/// A row of its pixels, such as "##..".
std::string marksText(const LoadedMask& mask) {
    std::string text;
    for (const std::uint8_t mark : mask.bitmap->marks().row(0)) {
        text += mark != 0 ? '#' : '.';
    }
    return text;
}

} // namespace

class MaskFileTest : public QObject {
    Q_OBJECT

    InputFolder folder_;

private slots:
    void theOnlyChannelThatVariesIsTaken() {
        const SampleAt left = leftAndRight(255, 0);
        const SampleAt black = leftAndRight(0, 0);
        const SampleAt white = leftAndRight(255, 255);
        const SampleAt right = leftAndRight(0, 255);
        const std::vector<std::vector<SampleAt>> pictures{{left},
                                                          {left, left, left},
                                                          {left, black, black},
                                                          {black, black, left, white},
                                                          {black, left, black, black},
                                                          {black, black, black, left},
                                                          {white, left},
                                                          {right, right, right, left},
                                                          {left, left, left, black}};
        for (const auto& channels : pictures) {
            const LoadedMask mask = loadMask(folder_.write("a.png", pngBytes({4, 2, 8, channels})));
            QCOMPARE(marksText(mask), "##..");
            QVERIFY(mask.warnings.empty());
        }
        QCOMPARE(marksText(
                     loadMask(folder_.write("a.tga", tgaBytes(4, 2, {black, black, black, left})))),
                 "##..");
    }

    void aSplatMapIsAGuessUntilItsChannelIsChosen() {
        const Path file =
            folder_.write("splat.png", pngBytes({4,
                                                 2,
                                                 8,
                                                 {leftAndRight(255, 0), leftAndRight(0, 255),
                                                  leftAndRight(0, 0), leftAndRight(0, 0)}}));
        QCOMPARE(marksText(loadMask(file)), "##..");
        QVERIFY(warnsOf(loadMask(file).guesses, "channel"));
        const LoadedMask green = loadMask(file, {.channel = "green"});
        QVERIFY(marksText(green) == "..##" && green.warnings.empty());
        SCARP_VERIFY_CONTAINS(errorOf([&] { loadMask(file, {.channel = "Q"}); }),
                              "only R, G, B, A");
    }

    void thresholdAndInvertApply() {
        const Path file = folder_.write(
            "a.png", pngBytes({4, 2, 16, {[](int column, int) { return 20000.0 * column; }}}));
        QCOMPARE(marksText(loadMask(file)), "..##");
        QCOMPARE(marksText(loadMask(file, {.threshold = 10})), ".###");
        QCOMPARE(marksText(loadMask(file, {.threshold = 70, .invert = true})), "###.");
        QVERIFY(warnsOf(loadMask(file, {.threshold = 95}).warnings, "a.png marks nothing"));
        const LoadedMask all = loadMask(file, {.threshold = 95, .invert = true});
        QVERIFY(warnsOf(all.warnings, "marks everything") && all.guesses.empty());
    }
};

SCARP_SUITE(MaskFileTest)

} // namespace scarp::test

#include "mask_file_test.moc"
