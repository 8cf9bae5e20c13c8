#include "core/io/files/picture.h"
#include "core/io/terrain/colour_map.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QTest>

namespace scarp::test {

class ColourMapTest : public QObject {
    Q_OBJECT

    static std::string tileOf(const QColor& colour, QSize size = {4, 4},
                              QImage::Format format = QImage::Format_RGB32) {
        QImage tile(size, format);
        tile.fill(colour);
        return encodePng(tile);
    }

    static QImage joined(const Path& set, const TileNumbering& tiles) {
        return QImage::fromData(QByteArrayView(*loadColourMap(set, tiles)));
    }

private slots:
    void tilesLieAsTheTerrainsDo() {
        const Scratch folder;
        folder.write("color_x0_y0.png", tileOf(Qt::red));
        folder.write("color_x1_y0.png", tileOf(Qt::green));
        folder.write("color_x0_y1.png", tileOf(Qt::blue));
        const Path set = folder / "color_x{x}_y{y}.png";
        const QImage down = joined(set, {{0, 0, 1, 1}});
        QCOMPARE(down.size(), QSize(8, 8));
        QCOMPARE(down.pixelColor(3, 3), QColor(Qt::red));
        QCOMPARE(down.pixelColor(4, 3), QColor(Qt::green));
        QCOMPARE(down.pixelColor(3, 4), QColor(Qt::blue));
        QCOMPARE(down.pixelColor(4, 4), QColor(Qt::gray));
        QCOMPARE(joined(set, {{0, 0, 1, 1}, true}).pixelColor(3, 3), QColor(Qt::blue));
    }

    void aLargeSetOfDeepGreyTilesIsShrunk() {
        const Scratch folder;
        const QColor dark(40, 40, 40);
        folder.write("color_0_0.png", tileOf(Qt::white, {3001, 5}, QImage::Format_Grayscale16));
        QImage tile(3001, 5, QImage::Format_Grayscale16);
        tile.fill(257U * dark.red());
        folder.write("color_1_0.png", encodePng(tile));
        const QImage map = joined(folder / "color_{x}_{y}.png", {{0, 0, 1, 0}});
        QCOMPARE(map.size(), QSize(3000, 2));
        QCOMPARE(map.pixelColor(1499, 1), QColor(Qt::white));
        QCOMPARE(map.pixelColor(1500, 1), dark);
    }

    void aDamagedTileIsNamed() {
        const Scratch folder;
        folder.write("color_x0_y0.png", tileOf(Qt::red));
        folder.write("color_x1_y0.png", "no picture");
        SCARP_VERIFY_CONTAINS(errorOf([&] { loadColourMap(folder / "color_x{x}_y{y}.png", {}); }),
                              "color_x1_y0.png: ");
    }

    void itIsFoundBesideItsTerrain_data() {
        QTest::addColumn<QString>("terrain");
        QTest::addColumn<QString>("picture");
        QTest::addColumn<QString>("found");
        const auto row = [](const char* terrain, const char* picture, const char* found) {
            QTest::addRow("%s, %s", terrain, picture) << terrain << picture << found;
        };
        row("gorge_height.r16", "gorge_color.png", "gorge_color.png");
        row("mesa_height.r16", "gorge_color.png", "");
        row("gorge_x{x}_y{y}.r16", "gorge_color.png", "gorge_color.png");
        row("height_x{x}_y{y}.r16", "color_x0_y0.png", "color_x{x}_y{y}.png");
        row("gorge_X{x}_Y{y}_height.exr", "gorge_X0_Y0_albedo.png", "gorge_X{x}_Y{y}_albedo.png");
        row("Peak_{x}_{y}.raw", "Peak_Color_0_0.png", "Peak_Color_{x}_{y}.png");
        row("height_x{x}_y{y}.r16", "splat_x0_y0.png", "");
        row("mesa_x{x}_y{y}.r16", "gorge_color_x0_y0.png", "");
    }

    void itIsFoundBesideItsTerrain() {
        QFETCH(const QString, terrain);
        QFETCH(const QString, picture);
        QFETCH(const QString, found);
        const Scratch folder;
        folder.write(picture.toStdString(), tileOf(Qt::red));
        QCOMPARE(colourMapBeside(folder / terrain.toStdString()),
                 found.isEmpty() ? Path() : folder / found.toStdString());
    }
};

SCARP_SUITE(ColourMapTest)

} // namespace scarp::test

#include "colour_map_test.moc"
