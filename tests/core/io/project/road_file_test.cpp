#include "core/io/project/road_file.h"
#include "tests/support/scratch.h"
#include "tests/support/shapes.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTest>

namespace scarp::test {

class RoadFileTest : public QObject {
    Q_OBJECT

    /// On a map 200 m by 100 m.
    static std::vector<Road> roadsOf(const std::string& name, const std::string& bytes,
                                     const std::array<double, 3>& origin = {}) {
        const Scratch scratch;
        return loadRoads(scratch.write(name, bytes),
                         *terrainOf(
                             101, 51, [](float, float) { return 0; }, 2),
                         origin, {"", 5, {}, true});
    }

    static QString refusalOf(const std::string& name, const std::string& bytes) {
        return errorOf([&] { roadsOf(name, bytes); });
    }

private slots:
    void everyWayOfSavingALineGivesTheSameRoad_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* name, const QByteArray& bytes) {
            QTest::newRow(name) << bytes;
        };
        row("plain", "x,z\n21,10\n100.5,80\n");
        row("no heading", "21,10\n100.5,80");
        row("Excel", "\xEF\xBB\xBF\"X\";\"Z\"\r\n21;10\r\n100,5;80\r\n;\r\n");
        row("UTF-16 with tabs",
            QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)
                .encode(u"x\tz\r\n21\t10\r\n100.5\t80\r\n"));
        row("a note of two lines", "note,x,z\n\"wet\nin May\",21,10\n,100.5,80\n");
        row("Y up", "id,x,y,z\n1,21,33,10\n2,100.5,35,80\n");
        row("Z up", "x,y,z\n21,-10,33\n100.5,-80,35\n");
        row("from the bottom edge", "easting, northing\n21, 90\n100.5, 20\n");
    }

    void everyWayOfSavingALineGivesTheSameRoad() {
        QFETCH(QByteArray, bytes);
        QVERIFY(roadsOf("lane.csv", bytes.toStdString()) ==
                (std::vector<Road>{{"lane 1", 5, {{21, 10}, {100.5, 80}}, true}}));
    }

    void namesPartRoads() {
        const std::vector<Road> roads =
            roadsOf("a.csv", "name,x,z,width\n\"High \"\"St\"\", N\",0,0,3\n\"High \"\"St\"\", "
                             "N\",50,0,3\nLow,0,9,\nLow,9,9,\n\nLow,0,20,\nLow,9,20,\n");
        QCOMPARE(roads.size(), 2);
        QVERIFY(roads[0].name == "High \"St\", N" && roads[0].width == 3 &&
                roads[1].name == "Low" && roads[1].width == 5 && roads[1].points.size() == 4);
    }

    void emptyRowsPartRoadsWithoutNames() {
        QCOMPARE(roadsOf("a.csv", "0,9\n9,9\n\n0,20\n9,20\n").size(), 2);
    }

    void aRoadOfOnePointIsRefused() {
        SCARP_VERIFY_CONTAINS(refusalOf("a.csv", "name,x,z\nlow,0,9\nLow,9,9\nLow,9,20\n"),
                              "line 3: the road before this has only one point");
        SCARP_VERIFY_CONTAINS(refusalOf("a.csv", "name,x,z\nLow,0,9\nLow,9,9\nlow,9,20\n"),
                              "its last road has only one point");
    }

    void geoJsonIsInMapCoordinates() {
        const std::vector<Road> roads =
            roadsOf("a.geojson", R"({"type": "FeatureCollection", "features": [
            {"type": "Feature", "properties": {"name": "Pass", "width": "7.5"},
             "geometry": {"type": "LineString", "coordinates": [[500020, 4100090, 12], [500100, 4100020, 14]]}},
            {"type": "Feature", "properties": null, "geometry": {"type": "Point", "coordinates": [1, 2]}},
            {"type": "Feature", "geometry": {"type": "MultiLineString", "coordinates": [
                [[500000, 4100000], [500200, 4100100]], [[600000, 0], [600100, 0]]]}}]})",
                    {500000, 0, -4100100});
        QVERIFY(roads == (std::vector<Road>{{"Pass", 7.5, {{20, 10}, {100, 80}}, true},
                                            {"a 2", 5, {{0, 100}, {200, 0}}, true}}));
    }

    void badFilesAreRefusedByTheirCause() {
        SCARP_VERIFY_CONTAINS(refusalOf("a.csv", ""), "a.csv: ");
        SCARP_VERIFY_CONTAINS(refusalOf("a.csv", "lon,lat\n1,2\n"),
                              "line 1: its first row must name");
        SCARP_VERIFY_CONTAINS(refusalOf("a.csv", "x,z\n1,2\n3,four\n"),
                              "line 3: \"four\" is not a number");
        SCARP_VERIFY_CONTAINS(refusalOf("a.csv", "x,z\n1,2\n"), "no line of two points");
        SCARP_VERIFY_CONTAINS(refusalOf("a.csv", "x,y\n500000,4100000\n500100,4100000\n"),
                              "off the map");
        SCARP_VERIFY_CONTAINS(
            refusalOf("a.json",
                      R"({"type": "LineString", "coordinates": [[8.51, 47.1], [8.52, 47.2]]})"),
            "degrees");
        SCARP_VERIFY_CONTAINS(
            refusalOf("a.json", R"({"type": "LineString", "coordinates": [[1], [2, 3]]})"),
            "coordinates[0]");
    }
};

SCARP_SUITE(RoadFileTest)

} // namespace scarp::test

#include "road_file_test.moc"
