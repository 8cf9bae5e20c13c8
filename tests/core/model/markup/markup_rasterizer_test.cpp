#include "core/model/markup/markup_edits.h"
#include "core/model/markup/markup_rasterizer.h"
#include "tests/support/shapes.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {
namespace {

using PlanPtr = std::shared_ptr<const MarkupRaster>;

/// Its height is its x.
TerrainPtr rampAlongX(int columns, int rows, double cellSize = 1) {
    return terrainOf(
        columns, rows, [](float x, float) { return x; }, cellSize);
}

std::shared_ptr<const MaskBitmap> maskOfRows(const std::vector<std::uint8_t>& rows) {
    Grid<std::uint8_t> white(1, static_cast<int>(rows.size()));
    std::ranges::copy(rows, white.values().begin());
    return std::make_shared<const MaskBitmap>(white);
}

std::vector<Hash> contentOf(const PlanPtr& markupRaster) {
    std::vector<Hash> hashes;
    if (markupRaster) {
        for (const auto& tile : markupRaster->tiles.values()) {
            hashes.push_back(tile ? tile->contentHash() : 0);
        }
    }
    return hashes;
}

std::vector<MapPoint> randomWay(Random& random, float stride) {
    std::vector<MapPoint> points{{random.between(-20, 260), random.between(-14, 150)}};
    while (random.uniform() < 0.7F) {
        const bool isLevel = random.uniform() < 0.2F;
        points.push_back({points.back().x + random.between(-stride, stride),
                          points.back().z + (isLevel ? 0 : random.between(-stride, stride))});
    }
    return points;
}

float metresFromWay(const Heightfield& terrain, std::span<const MapPoint> way, const Vec2& place) {
    float nearest = std::numeric_limits<float>::max();
    for (std::size_t index = 0; index < way.size(); ++index) {
        const Vec2 onLeg = nearestOnLeg(metresOf(terrain, way[index > 0 ? index - 1 : 0]),
                                        metresOf(terrain, way[index]), place);
        nearest = std::min(nearest, (onLeg - place).norm());
    }
    return nearest;
}

/// With a hill and a hole somewhere.
TerrainPtr randomlySculpted(Random& random) {
    const float hill = random.between(0, 200);
    const float hole = random.between(0, 400);
    return terrainOf(random.uniform() < 0.8F ? 200 : 210, 140, [=](float x, float z) {
        const bool isHole = std::abs(x - hole) < 9 && z < 30;
        return isHole ? std::numeric_limits<float>::quiet_NaN()
                      : x / 2 + std::max(0.0F, 30 - std::abs(x - hill) - std::abs(z - 100));
    });
}

void changeAtRandom(Random& random, Markup& markup, MaskBitmaps& bitmaps) {
    const auto below = [&](std::size_t count) {
        return static_cast<std::size_t>(random.uniform() * static_cast<float>(count));
    };
    const auto zoneFor = [&](Paint paint) {
        return static_cast<std::uint8_t>(paint == Paint::Zone ? 1 + below(2) : 0);
    };
    const auto bitmap = [&] { return maskOfRows({below(2) == 0, 0, below(2) == 0, 0, 0}); };
    const auto altitude = [&](float low, float high) {
        return below(3) == 0 ? std::nullopt : std::optional<double>(random.between(low, high));
    };
    const std::size_t choice = below(12);
    if (choice == 0) {
        markup.heights = {altitude(-10, 45), altitude(55, 120)};
    } else if (choice == 1) {
        const auto paint = static_cast<Paint>(below(3));
        markup.masks.resize(below(2));
        bitmaps.ofMasks.resize(markup.masks.size(), bitmap());
        markup.masks.push_back({{}, paint, zoneFor(paint)});
        bitmaps.ofMasks.push_back(bitmap());
    } else if (choice == 2) {
        bitmaps.exclusion = below(2) == 0 ? bitmap() : nullptr;
    } else if (choice == 3) {
        markup.roads.push_back({"", random.between(0.1F, 9), randomWay(random, 100)});
    } else if (choice == 4 && !markup.roads.empty()) {
        markup.roads[below(markup.roads.size())].points.back().x += 20;
    } else if (choice == 5 && !markup.strokes.empty()) {
        std::swap(markup.strokes[below(markup.strokes.size())], markup.strokes.back());
    } else {
        const auto paint = static_cast<Paint>(below(6));
        markup.strokes.push_back(
            {paint, zoneFor(paint), random.between(0, 60), Polyline(randomWay(random, 40))});
    }
}

} // namespace

class MarkupRasterizerTest : public QObject {
    Q_OBJECT

private slots:
    void nothingMarkedIsNoPlan() {
        const TerrainPtr terrain = rampAlongX(100, 100);
        MarkupRasterizer rasterizer;
        Markup markup;
        QVERIFY(!rasterizer.rasterize(*terrain, markup));
        markup.strokes = {{Paint::Exclude, 0, 20, Polyline({{50, 50}})}};
        QVERIFY(rasterizer.rasterize(*terrain, markup));
        markup.strokes.push_back({Paint::Erase, 0, 30, Polyline({{50, 50}})});
        QVERIFY(!rasterizer.rasterize(*terrain, markup));
    }

    void aStrokeMarksTheCellsWhoseCentresItCovers() {
        const TerrainPtr terrain = rampAlongX(140, 70, 2);
        for (int seed = 0; seed < 8; ++seed) {
            Random random(seed);
            Markup markup;
            markup.strokes = {
                {Paint::Include, 0, random.between(5, 110), Polyline(randomWay(random, 100))}};
            const double radius = markup.strokes[0].width / 2;
            const PlanPtr markupRaster = MarkupRasterizer().rasterize(*terrain, markup);
            for (int index = 0; index < 139 * 69; ++index) {
                const Cell cell = Cell::at(index % 139, index / 139);
                const float away = metresFromWay(*terrain, markup.strokes[0].polyline.points(),
                                                 onMap(terrain->centre(cell)));
                const bool isMarked =
                    markupRaster && markupRaster->at(cell).rule == CellRule::Include;
                QVERIFY(isMarked == (away < radius) || std::abs(away - radius) < 1e-3);
            }
        }
    }

    void everyPointOfARoadIsExcludedAndLittleElse() {
        const TerrainPtr terrain = rampAlongX(70, 70, 4);
        for (const double width : {0.5, 13.0}) {
            Markup markup;
            markup.roads = {{"", width, {{-27.6, 55.2}, {165.6, 124.2}, {193.2, 270.48}}}};
            const PlanPtr markupRaster = MarkupRasterizer().rasterize(*terrain, markup);
            Random random(1);
            for (int trial = 0; trial < 10000; ++trial) {
                const Vec2 place(random.between(0, 276), random.between(0, 276));
                const float away = metresFromWay(*terrain, markup.roads[0].points, place);
                QVERIFY(markupRaster->excludes(terrain->cellAt(place)) ? away < width / 2 + 4 * 1.42
                                                                       : away > width / 2);
            }
        }
    }

    void marksStayOnTheirGroundWhenTheMapIsResampled() {
        Markup markup;
        markup.strokes = {{Paint::Exclude, 0, 20, Polyline({{25, 50}, {50, 50}})}};
        MarkupRasterizer rasterizer;
        QVERIFY(rasterizer.rasterize(*rampAlongX(101, 101), markup)->excludes({30, 50}));
        const PlanPtr fine = rasterizer.rasterize(*rampAlongX(201, 201, 0.5), markup);
        QVERIFY(!fine->excludes({29, 100}) && fine->excludes({30, 100}));
        QVERIFY(fine->excludes({119, 100}) && !fine->excludes({120, 100}));
    }

    void eachKindOfMarkHasItsTurn() {
        const TerrainPtr terrain = rampAlongX(101, 101);
        Markup markup{{{"a", 2, {}}, {"b", 3, {}}},
                      {{{}, Paint::Exclude}, {{}, Paint::Include}, {{}, Paint::Zone, 1}},
                      {10, 90},
                      {},
                      {{"", 2, {{70, 0}, {70, 100}}}}};
        const MaskBitmaps bitmaps{{maskOfRows({1, 0, 0, 0}), maskOfRows({1}), maskOfRows({1})},
                                  maskOfRows({0, 0, 0, 1})};
        MarkupRasterizer rasterizer;
        const auto along = [&](int row, const std::vector<int>& columns) {
            const PlanPtr markupRaster = rasterizer.rasterize(*terrain, markup, bitmaps);
            QString text;
            for (const int column : columns) {
                const MarkupCell cell = markupRaster->at(Cell::at(column, row));
                text += QString("%1%2 ").arg(".+-"[static_cast<int>(cell.rule)]).arg(cell.zone);
            }
            return text.trimmed();
        };
        const auto paintAll = [&](Paint paint, std::uint8_t zone = 0) {
            markup.strokes.push_back({paint, zone, 200, Polyline({{50, 50}})});
        };
        QCOMPARE(along(50, {9, 10, 70, 89, 90}), "-1 +1 -1 +1 -1");
        QCOMPARE(along(5, {50}), "-1");
        paintAll(Paint::Include);
        paintAll(Paint::Zone, 2);
        QCOMPARE(along(5, {0, 50, 70}), "+2 +2 -2");
        QCOMPARE(along(90, {50}), "-2");
        paintAll(Paint::EraseZone);
        QCOMPARE(along(5, {50}), "+1");
        paintAll(Paint::Zone, 2);
        paintAll(Paint::EraseRule);
        QCOMPARE(along(5, {50}), "-2");
        paintAll(Paint::Exclude);
        paintAll(Paint::Erase);
        QCOMPARE(along(50, {9, 10, 70, 89, 90}), "-1 +1 -1 +1 -1");
    }

    void holesAreNeverIncluded() {
        const TerrainPtr terrain = terrainOf(20, 20, [](float x, float z) {
            return x == 5 && z == 5 ? std::numeric_limits<float>::quiet_NaN() : 0;
        });
        Markup markup;
        markup.strokes = {{Paint::Include, 0, 200, Polyline({{50, 50}})}};
        const PlanPtr markupRaster = MarkupRasterizer().rasterize(*terrain, markup);
        for (int column = 0; column < 19; ++column) {
            QCOMPARE(markupRaster->at(Cell::at(column, 4)).rule == CellRule::Include,
                     column != 4 && column != 5);
        }
    }

    void aSmallChangePaintsOnlyItsTilesAndSharesTheRest() {
        const auto withBump = [](float height) {
            return terrainOf(513, 513,
                             [=](float x, float z) { return x == 490 && z == 20 ? height : x; });
        };
        TerrainPtr terrain = withBump(490);
        Markup markup{{}, {{{}, Paint::Include}}, {std::nullopt, 500}, {}, {}};
        markup.roads = {
            {"", 4, {{25.6, 409.6}, {409.6, 409.6}, {476.16, 409.6}, {476.16, 419.84}}}};
        const MaskBitmaps bitmaps{{maskOfRows({0, 1, 0})}};
        MarkupRasterizer rasterizer;
        PlanPtr markupRaster = rasterizer.rasterize(*terrain, markup, bitmaps);
        QVERIFY(rasterizer.rasterize(*terrain, markup, bitmaps) == markupRaster &&
                rasterizer.paintedTiles() == 0);
        const auto changesOneTile = [&] {
            const PlanPtr before =
                std::exchange(markupRaster, rasterizer.rasterize(*terrain, markup, bitmaps));
            int shared = 0;
            for (std::size_t index = 0; index < 64; ++index) {
                shared +=
                    markupRaster->tiles.values()[index] == before->tiles.values()[index] ? 1 : 0;
            }
            return rasterizer.paintedTiles() == 1 && shared == 63;
        };
        markup.strokes.push_back({Paint::Exclude, 0, 10.24, Polyline({{153.6, 230.4}})});
        QVERIFY(changesOneTile());
        markup.strokes.pop_back();
        QVERIFY(changesOneTile());
        markup.roads[0].points.back().z = 435;
        QVERIFY(changesOneTile());
        terrain = withBump(900);
        QVERIFY(changesOneTile());
    }

    void anyRunOfChangesGivesThePlanMadeFromScratch() {
        struct State {
            TerrainPtr terrain;
            Markup markup;
            MaskBitmaps bitmaps;
        };
        for (int seed = 0; seed < 6; ++seed) {
            Random random(seed);
            std::vector<State> history{{randomlySculpted(random), {}, {}}};
            MarkupRasterizer rasterizer;
            for (int step = 0; step < 100; ++step) {
                State next = history.back();
                if (const float choice = random.uniform(); choice < 0.2F && history.size() > 1) {
                    history.pop_back();
                    next = history.back();
                } else if (choice < 0.3F) {
                    next.terrain = randomlySculpted(random);
                    history.push_back(next);
                } else {
                    changeAtRandom(random, next.markup, next.bitmaps);
                    history.push_back(next);
                }
                QCOMPARE(contentOf(rasterizer.rasterize(*next.terrain, next.markup, next.bitmaps)),
                         contentOf(MarkupRasterizer().rasterize(*next.terrain, next.markup,
                                                                next.bitmaps)));
            }
        }
    }

    void aCancelledPlanLeavesNoTrace() {
        const TerrainPtr terrain = rampAlongX(100, 100);
        Markup markup;
        markup.strokes = {{Paint::Exclude, 0, 20, Polyline({{50, 50}})}};
        MarkupRasterizer rasterizer;
        CancelFlag cancel;
        cancel.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, rasterizer.rasterize(*terrain, markup, {}, cancel));
        QVERIFY(rasterizer.rasterize(*terrain, markup)->excludes({50, 50}));
    }
};

SCARP_SUITE(MarkupRasterizerTest)

} // namespace scarp::test

#include "markup_rasterizer_test.moc"
