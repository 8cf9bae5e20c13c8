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
