#include "core/placement/matching/families.h"
#include "core/placement/rock_volume.h"
#include "core/placement/rocks.h"
#include "core/sites/formation_index.h"
#include "tests/support/pipeline.h"
#include "tests/support/suite.h"

#include <QTest>

#include <map>
#include <set>

namespace scarp::test {

class FormationsTest : public QObject {
    Q_OBJECT

    /// One face of 300 by 50 m.
    static Scene broadWall() { return sceneOf(straightWall(300, 48, 14), 5); }

    static std::vector<Moments> piecesOf(const Evaluation& evaluation) {
        const Results& results = resultsOf(evaluation);
        return pieceMoments(results.at(products::regions).front(),
                            results.at(products::pieces).front(), *evaluation.scene.terrain);
    }

    /// Over the ground, not over the pieces.
    static float meanOf(const Evaluation& evaluation,
                        const std::function<float(const Moments&)>& measure) {
        float sum = 0;
        float area = 0;
        for (const Moments& piece : piecesOf(evaluation)) {
            sum += measure(piece) * piece.area();
            area += piece.area();
        }
        return sum / area;
    }

    static float proportionOf(const Moments& piece) {
        return piece.faceBox().size.x() / piece.faceBox().size.y();
    }

private slots:
    void aBroadFaceFallsIntoPatchesOfTheirSize() {
        const float area =
            meanOf(evaluated(broadWall(), "mask fracture", {"fracture.size=6"}), &Moments::area);
        QVERIFY2(area > 25 && area < 55, qPrintable(QString::number(area)));
    }

    void patchesEndAtACrease() {
        const Scene ridge =
            sceneOf(terrainOf(80, 41, [](float, float z) { return -1.5F * std::abs(z - 20); }), 5);
        const auto flatnessAt = [&](const std::string& percent) {
            return meanOf(evaluated(ridge, "mask fracture",
                                    {"fracture.size=6", "fracture.creases=" + percent}),
                          &Moments::flatness);
        };
        QVERIFY(flatnessAt("100") > 0.999F);
        QVERIFY(flatnessAt("0") < 0.99F);
    }

    void theMergeMeetsItsAreaAndProportion() {
        const auto merged = [](const std::string& area, const std::string& proportion) {
            return evaluated(broadWall(), "mask fracture merge",
                             {"merge.area=" + area, "merge.proportion=" + proportion});
        };
        for (const float area : {50.0F, 200.0F}) {
            const float share = meanOf(merged(std::to_string(area), "1"), &Moments::area) / area;
            QVERIFY2(share > 0.75F && share < 1.33F, qPrintable(QString::number(share)));
        }
        QVERIFY(meanOf(merged("100", "0.35"), proportionOf) < 0.6F);
        QVERIFY(meanOf(merged("100", "3"), proportionOf) > 2);
    }

    void aNeckCutPartsFormations() {
        const Scene squares = steepOnly(
            90, 50,
            [](int column, int row) {
                const bool inSquare = row >= 10 && row < 40 && (column < 40 || column >= 50);
                return column >= 10 && column < 80 && (inSquare || (row >= 22 && row < 27));
            },
            6);
        const auto countAt = [&](const std::string& step) {
            return itemsOf(evaluated(squares, "mask cut fracture formations",
                                     {"cut.steps=" + step, "formations.size=100"}));
        };
        QCOMPARE(countAt("4"), 2);
        QCOMPARE(countAt("1"), 1);
    }

    void aLongWallIsPartedByGullies() {
        const Evaluation parted = evaluated(broadWall(), "mask fracture formations",
                                            {"formations.size=50", "formations.relief=0"});
        QVERIFY(itemsOf(parted) >= 4 && itemsOf(parted) <= 12);
        const Region& region = resultsOf(parted).at(products::regions).front();
        const RegionFormations& found = resultsOf(parted).at(products::formations).front();
        for (int cell = 0; cell < region.size(); ++cell) {
            const int east = region.neighbours[cell][East];
            if (east != noCell && found.formationOfCell[east] != found.formationOfCell[cell]) {
                QCOMPARE(found.prominenceOfCell[cell], 0.0F);
            }
        }
        QCOMPARE(std::ranges::max(found.prominenceOfCell), usualProminence);
    }

    void onlyLowFacesAreLedges() {
        const auto stripsOf = [](float height) {
            return itemsOf(evaluated(sceneOf(straightWall(100, height, height / 3), 5),
                                     "mask strips",
                                     {"strips.rule=ledges", "strips.ledge_height=8"}));
        };
        QCOMPARE(stripsOf(6), 1);
        QCOMPARE(stripsOf(12), 0);
    }

    void aFormationKeepsToOneFamily() {
        Scene scene = broadWall();
        std::vector<PrefabRules> rules(3);
        rules[0].family = "granite";
        rules[1].family = rules[2].family = "slate";
        scene.prefabRules = std::make_shared<const std::vector<PrefabRules>>(rules);
        const Evaluation all = dressed(scene, {"formations.size=30"});
        std::map<Hash, std::string> familyOfFormation;
        std::set<std::string> used;
        for (const Placement& rock : finalRocks(all)) {
            const std::string& family = rules[rock.prefab].family;
            QCOMPARE(familyOfFormation.emplace(rock.formation, family).first->second, family);
            used.insert(family);
        }
        QCOMPARE(used.size(), 2);
    }

    void familiesAreGuessedFromColoursUntilTheyAreSet() {
        const std::vector<std::optional<Colour>> colours{Colour{128, 130, 126},
                                                         Colour{140, 138, 134}, Colour{165, 90, 62},
                                                         Colour{165, 90, 62}, std::nullopt};
        Library library;
        for (const std::optional<Colour>& colour : colours) {
            auto prefab = std::make_shared<Prefab>("rock", "", boxMesh({1, 1, 1}));
            prefab->meanColour = colour;
            library.push_back(prefab);
        }
        std::vector<PrefabRules> rules(colours.size());
        rules[3].family = "Brick";
        Scene scene = broadWall();
        scene.library = std::make_shared<const Library>(library);
        scene.prefabRules = share(std::move(rules));
        QVERIFY(familiesOf(scene) ==
                std::vector<std::string>({"grey", "grey", "red", "brick", "any"}));
    }

    void bedsRunThroughAtOneAltitude() {
        const Evaluation all = dressed(broadWall(), {"formations.beds=4", "seat.lean=0"});
        const Beds& beds = resultsOf(all).at(products::formations).front().formations.front().beds;
        int faces = 0;
        int level = 0;
        for (const Placement& rock : finalRocks(all)) {
            const RockVolume volume(*all.scene.library->at(rock.prefab), rock);
            const float top = volume.centre.y() + volume.reach().y();
            if (rock.role == RockRole::Face && top < 45) {
                ++faces;
                level += std::abs(beds.topOf(beds.indexAt(top - 0.1F)) - top) < 0.1F ? 1 : 0;
            }
        }
        QVERIFY2(faces > 200 && level > 0.9 * faces,
                 qPrintable(QString("%1 of %2").arg(level).arg(faces)));
    }

    void coverageTakesWholeFormations() {
        const Evaluation half = dressed(broadWall(), {"formations.size=30", "seat.coverage=50"});
        std::set<Hash> withRocks;
        for (const Placement& rock : finalRocks(half)) {
            withRocks.insert(rock.formation);
        }
        std::set<Hash> wanted;
        std::vector<Formation> formations;
        for (const RegionFormations& section : resultsOf(half).at(products::formations)) {
            formations.insert(formations.end(), section.formations.begin(),
                              section.formations.end());
        }
        for (const Formation& formation : formations) {
            if (formation.coverageDraw < 0.5F) {
                wanted.insert(formation.id);
            }
        }
        QVERIFY(withRocks.size() > 1 && wanted.size() < formations.size());
        QVERIFY(std::ranges::includes(wanted, withRocks));
    }
};

SCARP_SUITE(FormationsTest)

} // namespace scarp::test

#include "formations_test.moc"
