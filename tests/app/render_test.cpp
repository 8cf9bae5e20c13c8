#include "tests/app/cli_run.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QTest>

namespace scarp::test {

class RenderTest : public QObject {
    Q_OBJECT

    /// Null if the command fails.
    static QImage pictureOf(const QString& options) {
        const CliFolder folder;
        folder.run("render cliff.r32 -o a.png --rock-size 5 --size 160x120 " + options);
        return QImage::fromData(QByteArray::fromStdString(folder.read("a.png")), "PNG");
    }

    static bool showsSky(const QImage& picture, int x, int y) {
        const QColor colour = picture.pixelColor(x, y);
        return colour.blue() > colour.green() && colour.green() > colour.red();
    }

private slots:
    void aBookmarkPlacesTheCameraAndTheSun() {
        const CliFolder folder;
        folder.write(
            "a.scarp",
            R"({"format": "scarp-project", "version": 5, "method": 3, "rock_size": 5, "terrain": {"file": "cliff.r32"},
            "bookmarks": [{"name": "top", "eye": [32, 110, 32], "yaw": 0, "pitch": 90, "sun_yaw": 90, "sun_elevation": 20}]})");
        SCARP_VERIFY_RUNS(folder, "render a.scarp --size 160x120 -o a.png --bookmark top");
        SCARP_VERIFY_RUNS(folder,
                          "render a.scarp --size 160x120 -o b.png --bookmark top --sun=90,20");
        SCARP_VERIFY_RUNS(folder, "render a.scarp --size 160x120 -o c.png --sun=90,20");
        QVERIFY(folder.read("a.png") == folder.read("b.png") &&
                folder.read("a.png") != folder.read("c.png"));
        SCARP_VERIFY_CONTAINS(folder.run("render a.scarp -o a.png --bookmark tip").messages,
                              "it has \"top\"");
        QCOMPARE(folder.run("render a.scarp -o a.png --bookmark top --yaw 3").status, 2);
    }

    void aColourMapColoursTheGround() {
        const CliFolder folder;
        QImage map(4, 4, QImage::Format_RGB32);
        map.fill(Qt::red);
        QVERIFY(map.save(QString::fromStdString(pathText(folder / "red.png"))));
        SCARP_VERIFY_RUNS(folder, "render cliff.r32 --size 64x64 --pitch 90 --stage mask --set "
                                  "mask.slope=89 -o a.png --colour-map red.png");
        const QColor middle =
            QImage::fromData(QByteArray::fromStdString(folder.read("a.png"))).pixelColor(32, 32);
        QVERIFY(middle.red() > 2 * middle.green());
        folder.write("bad.png", "no picture");
        SCARP_VERIFY_CONTAINS(folder.run("render cliff.r32 -o a.png --colour-map bad.png").messages,
                              "bad.png: ");
    }

    void eachOptionChangesThePicture() {
        std::vector<QImage> pictures;
        for (const char* options :
             {"", "--stage mask", "--stage cut", "--stage cut --view 1", "--stage edges",
              "--yaw 90", "--pitch 90", "--distance 40", "--look-at=10,20", "--sun=90,20"}) {
            const QImage picture = pictureOf(options);
            QVERIFY2(picture.size() == QSize(160, 120), options);
            QVERIFY2(std::ranges::find(pictures, picture) == pictures.end(), options);
            pictures.push_back(picture);
        }
        QCOMPARE(pictureOf("--threads 1"), pictures.front());
    }

    void fromEyeHeightTheSkyIsAboveTheWall() {
        const QImage picture = pictureOf("--stand-at=32,2 --look-at=32,28");
        QVERIFY(showsSky(picture, 80, 2));
        QVERIFY(!showsSky(picture, 80, 100));
    }

    void aRefusalLeavesTheOldPicture_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("--stage sead") << 1 << "\"seat\"";
        QTest::newRow("--stage mask --view 9") << 1 << "0 (Result)";
        QTest::newRow("--size 9000x100") << 1 << "--size";
        QTest::newRow("--size 100") << 1 << "1280x720";
        QTest::newRow("--look-at=1,2,3") << 1 << "--look-at";
        QTest::newRow("--pitch nan") << 1 << "--pitch";
        QTest::newRow("--stand-at=1,1 --distance 5") << 2 << "give one";
    }

    void aRefusalLeavesTheOldPicture() {
        QFETCH(const int, status);
        QFETCH(const QString, message);
        const CliFolder folder;
        folder.write("old.png", "old");
        const ProgramRun run =
            folder.run(QString("render cliff.r32 -o old.png ") + QTest::currentDataTag());
        QCOMPARE(run.status, status);
        SCARP_VERIFY_CONTAINS(run.messages, message);
        QCOMPARE(folder.read("old.png"), "old");
    }

    void onlyPngIsWritten() {
        SCARP_VERIFY_CONTAINS(CliFolder().run("render cliff.r32 -o a.jpg").messages,
                              "must be .png");
    }
};

SCARP_SUITE(RenderTest)

} // namespace scarp::test

#include "render_test.moc"
