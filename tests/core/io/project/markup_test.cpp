#include "core/io/export/export.h"
#include "core/io/project/project_file.h"
#include "core/io/project/scene_loader.h"
#include "core/model/markup/markup_edits.h"
#include "tests/core/io/terrain/terrain_files.h"
#include "tests/support/exporting.h"
#include "tests/support/scratch.h"
#include "tests/support/shapes.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {
namespace {

QByteArray markupSample() {
    return QByteArray::fromStdString(bytesOfFile(SCARP_SAMPLES "/project_v1_markup.scarp"));
}

Markup sampleMarkupIn(const Path& folder) {
    const MaskReading grey{.channel = MaskReading::greyChannel};
    return {.zones = {{"Scree, \"fine\"", 3.5, {"slab", "圆石"}}, {"山顶", std::nullopt, {}}},
            .masks = {{folder / "masks/town.png", Paint::Exclude, 0, grey},
                      {folder / "masks/outcrops.png", Paint::Include, 0, grey},
                      {folder / "masks/peaks.png", Paint::Zone, 2, grey}},
            .heights = {-2.5, 140},
            .strokes = {{Paint::Exclude, 0, 0.05, Polyline({{0.2, 0.2}, {0.3, 0.25}})},
                        {Paint::Include, 0, 0.04, Polyline({{0.6, 0.7}})},
                        {Paint::Zone, 1, 0.125, Polyline({{0.5, 0.5}, {0.75, 0.5}})},
                        {Paint::Erase, 0, 0.01, Polyline({{0.2, 0.2}})},
                        {Paint::EraseRule, 0, 0.02, Polyline({{0.3, 0.25}})},
                        {Paint::EraseZone, 0, 0.03, Polyline({{0.75, 0.5}})}},
            .roads = {{"Pass", 7.5, {{0.1, 0.25}, {0.5, 0.375}, {1.1, 0.4}}}}};
}

/// White in its left or its right half.
std::string halfWhitePng(int width, bool left) {
    return pngBytes({width, 1, 8, {[=](int x, int) { return (2 * x < width) == left ? 255 : 0; }}});
}

} // namespace

class MarkupTest : public QObject {
    Q_OBJECT

private slots:
    void theVersion1SampleOpensWholeAndIsSavedWhole() {
        const Scratch scratch;
        const Project project = loadProject(scratch.write("a.scarp", markupSample().toStdString()));
        QVERIFY(project.markup == sampleMarkupIn(scratch.folder()));
        saveProject(project, scratch / "b.scarp");
        QVERIFY(loadProject(scratch / "b.scarp") == project);
    }

    void faultsAreNamed_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* from, const char* to, const char* message) {
            QTest::newRow(message) << markupSample().replace(from, to) << message;
        };
        row("\"roads\"", "\"road\"", "markup: the key \"road\" is unknown");
        row("0.6,0.7", "6e20,70", "strokes[1].points: \"6e20\" is not a place");
        row("0.6,0.7", "0.6,0.7 0.8", "strokes[1].points: points are expected");
        row("0.6,0.7", "0,1 0,2,0,1", "points are expected here as pairs");
        row("0.6,0.7", "", "such as \"25,50 30,75.5\"");
        row("7.5", "0", "roads[0].width: 0 is outside");
        row("\"include\", \"file\"", "\"erase\", \"file\"", "is none of exclude, include, zone");
        row("\"zone\": \"山顶\"", "\"zone\": \"top\"", "no zone is called \"top\"");
        row("\"zone\", \"zone\": \"山顶\"", "\"include\", \"zone\": \"山顶\"",
            "a zone goes only with");
        row("山顶", "Scree, \\u0022fine\\u0022", "two zones are called");
    }

    void faultsAreNamed() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, message);
        SCARP_VERIFY_CONTAINS(errorOf([&] { decodeProject(bytes.toStdString(), "a.scarp"); }),
                              message);
    }

    void aRemovedZoneTakesItsStrokesAndLeavesTheOthersTheirs() {
        Markup markup = sampleMarkupIn("here");
        removeZone(markup, 1);
        QCOMPARE(markup.strokes.size(), 5);
        QCOMPARE(markup.zones.at(markup.masks.at(2).zone - 1).name, "山顶");
    }

    void aThinnedStrokeKeepsItsShapeAndItsPast() {
        const TerrainPtr terrain = terrainOf(201, 101, [](float, float) { return 0.0F; });
        const auto along = [](int step) {
            const float x = static_cast<float>(step) / 5;
            return Vec2(x, 50 + 20 * std::sin(x / 15));
        };
        PolylineSimplifier simplifier(0.5F);
        Polyline polyline;
        for (int step = 0; step < 1000; ++step) {
            simplifier.add(along(step));
            const Polyline before = std::exchange(polyline, simplifier.polylineOn(*terrain));
            QVERIFY(step == 0 || std::equal(before.points().begin(), before.points().end() - 1,
                                            polyline.points().begin()));
        }
        const auto points = polyline.points();
        QVERIFY(points.size() < 40);
        for (int step = 0; step < 1000; step += 7) {
            float nearest = 100;
            for (std::size_t index = 1; index < points.size(); ++index) {
                const Vec2 onLeg = nearestOnLeg(metresOf(*terrain, points[index - 1]),
                                                metresOf(*terrain, points[index]), along(step));
                nearest = std::min(nearest, (onLeg - along(step)).norm());
            }
            QVERIFY(nearest < 0.501F);
        }
    }

    void aMaskIsReadOnlyWhenItsFileHasChanged() {
        const Scratch scratch;
        const Path file = scratch / "mask.png";
        Project project = exampleProject();
        SceneLoader loader;
        QVERIFY(loader.load(project).scene.markupRaster == nullptr);
        scratch.write("mask.png", halfWhitePng(2, true));
        project.markup.masks = {{file, Paint::Include}};
        const auto first = loader.load(project).scene.markupRaster;
        QVERIFY(first->at({0, 0}).rule == CellRule::Include);

        // Spoilt, but with the same size and time: only reading it again could tell.
        const auto time = last_write_time(file);
        scratch.write("mask.png", std::string(file_size(file), 'x'));
        last_write_time(file, time);
        project.markup.masks[0].paint = Paint::Exclude;
        QVERIFY(loader.load(project).scene.excludes({0, 0}));

        scratch.write("mask.png", "spoilt");
        SCARP_VERIFY_CONTAINS(errorOf([&] { loader.load(project); }), "mask.png");
        scratch.write("mask.png", halfWhitePng(64, false));
        QVERIFY(!loader.load(project).scene.excludes({0, 0}));
        SCARP_VERIFY_CONTAINS(errorOf([&] { checkOutputs({file}, sourcesOf(project)); }),
                              "mask.png");
    }

    void whatCannotBeMeantIsWarnedOf() {
        Project project = exampleProject();
        SceneLoader loader;
        const std::string present = loader.load(project).scene.library->front()->name;
        project.markup.zones = {{"Scree", 2, {present}}};
        QVERIFY(loader.load(project).warnings.empty());
        project.markup.zones[0].prefabs.emplace_back("gone");
        project.markup.heights = {30, 20};
        const auto warnings = loader.load(project).warnings;
        QCOMPARE(warnings.size(), 2);
        QCOMPARE(warnings[0], "the zone \"Scree\" names rocks that the library lacks: \"gone\"");
        SCARP_VERIFY_CONTAINS(QString::fromStdString(warnings[1]), "height limit");
    }
};

SCARP_SUITE(MarkupTest)

} // namespace scarp::test

#include "markup_test.moc"
