#include "core/analysis/quality.h"
#include "core/base/text.h"
#include "core/io/project/preset_file.h"
#include "core/placement/rock_volume.h"
#include "core/placement/rocks.h"
#include "tests/support/pipeline.h"
#include "tests/support/suite.h"

#include <QTest>

#include <map>

namespace scarp::test {
namespace {

using Measure = std::function<double(const Evaluation&)>;
using RockMeasure = std::function<double(const Placement&, const RockVolume&, const Heightfield&)>;

Measure sumOver(RockRole role, const RockMeasure& measure) {
    return [=](const Evaluation& all) {
        double sum = 0;
        for (const Placement& rock : finalRocks(all)) {
            const RockVolume volume(*all.scene.library->at(rock.prefab), rock);
            sum += rock.role == role ? measure(rock, volume, *all.scene.terrain) : 0;
        }
        return sum;
    };
}

Measure countOf(RockRole role) {
    return sumOver(role, [](auto&&...) { return 1; });
}

Measure meanOver(RockRole role, const RockMeasure& measure) {
    return [=](const Evaluation& all) {
        return sumOver(role, measure)(all) / std::max(1.0, countOf(role)(all));
    };
}

Measure lessOf(const Measure& measure) {
    return [=](const Evaluation& all) { return -measure(all); };
}

/// What the upper end of a slider must give more of than the lower.
struct Promise {
    Measure measure; ///< Empty where the tooltip promises only other rocks.
    std::vector<std::string> given = {};
};

std::map<std::string, Promise> rubblePromises() {
    using enum RockRole;
    return {
        {"rubble.amount", {countOf(Rubble)}},
        {"rubble.size",
         {meanOver(Rubble, [](auto&, auto& volume, auto&) { return volume.reach().x(); })}},
        {"rubble.reach",
         {meanOver(Rubble, [](auto& rock, auto&, auto&) { return -rock.position.z(); })}},
        {"rubble.gather",
         {lessOf(meanOver(Rubble, [](auto& rock, auto&, auto&) { return rock.position.y(); }))}},
    };
}

std::map<std::string, Promise> promises() {
    using enum RockRole;
    const Measure faces = countOf(Face);
    const Measure cover = [](const Evaluation& all) { return measureQuality(all).cover; };
    const Measure spill = [](const Evaluation& all) { return measureQuality(all).spill; };
    const Measure rocks = [](const Evaluation& all) { return finalRocks(all).size(); };
    const auto ofFaces = [](const RockMeasure& measure) { return meanOver(Face, measure); };
    const Measure width = ofFaces([](auto&, auto& volume, auto&) { return volume.reach().x(); });
    const Measure height = ofFaces([](auto&, auto& volume, auto&) { return volume.reach().y(); });
    const Measure sunk =
        ofFaces([](auto&, auto& volume, auto& ground) { return undergroundShare(volume, ground); });
    const Measure stretch = ofFaces(
        [](auto& rock, auto&, auto&) { return rock.scale.maxCoeff() / rock.scale.minCoeff(); });
    const Measure scale = ofFaces([](auto& rock, auto&, auto&) { return rock.scale.maxCoeff(); });
    const Measure tilt =
        ofFaces([](auto& rock, auto&, auto&) { return -(rock.rotation * Vec3::UnitY()).y(); });
    const Measure towardsX =
        ofFaces([](auto& rock, auto&, auto&) { return (rock.rotation * Vec3::UnitY()).x(); });
    const Measure overLip = ofFaces([](auto&, auto& volume, auto& ground) {
        const Vec2 behindLip(volume.centre.x(), 50);
        return std::max(0.0F, volume.centre.y() + volume.reach().y() - ground.heightAt(behindLip));
    });
    const Measure formations = [](const Evaluation& all) {
        return resultsOf(all).at(products::formations).front().formations.size();
    };
    const Measure unevenness = [=](const Evaluation& all) {
        const auto area = [](auto&, auto& volume, auto&) {
            return volume.reach().x() * volume.reach().y();
        };
        const auto logArea = [=](auto&... rock) { return std::log(area(rock...)); };
        return std::log(ofFaces(area)(all)) - ofFaces(logArea)(all);
    };
    const std::vector<std::string> onlyRuns{"strips.ledge_height=100 rocks"};
    const std::vector<std::string> onlyBlocks{"strips.ledge_height=0", "formations.size=4 rocks"};
    std::map<std::string, Promise> byKey{
        {"mask.slope", {lessOf(faces)}},
        {"mask.smoothing", {}},
        {"mask.min_area", {lessOf(cover)}},
        {"mask.min_height", {lessOf(cover)}},
        {"mask.section", {lessOf([](const Evaluation& all) {
             return resultsOf(all).at(products::regions).size();
         })}},
        {"cut.steps", {}},
        {"fracture.size", {}},
        {"fracture.creases", {}},
        {"fracture.min_height", {}},
        {"formations.size", {lessOf(formations)}},
        {"formations.gully", {lessOf(cover), onlyBlocks}},
        {"formations.grain", {unevenness, onlyBlocks}},
        {"formations.relief", {}},
        {"formations.dip", {tilt, {"seat.lean=0"}}},
        {"formations.beds", {lessOf(height), {"merge.area=12 rocks"}}},
        {"merge.area", {lessOf(faces)}},
        {"merge.aspect", {{}, {"merge.proportion=0"}}},
        {"merge.proportion", {[=](const Evaluation& all) { return width(all) / height(all); }}},
        {"merge.variation", {unevenness, onlyBlocks}},
        {"strips.rule", {}},
        {"strips.min_aspect", {{}, {"strips.rule=elongated"}}},
        {"strips.ledge_height", {}},
        {"edges.smoothing", {}},
        {"edges.join_gap", {{}, onlyRuns}},
        {"segments.spacing", {width, onlyRuns}},
        {"runs.length", {width, onlyRuns}},
        {"runs.width", {width, onlyRuns}},
        {"runs.height_difference", {width, onlyRuns}},
        {"runs.angle", {width, onlyRuns}},
        {"runs.variation", {unevenness, onlyRuns}},
        {"blocks.split", {faces}},
        {"blocks.split_length", {lessOf(faces), {"blocks.split=true"}}},
        {"blocks.drop_largest", {lessOf(cover)}},
        {"blocks.drop_above", {lessOf(cover)}},
        {"match.variety", {}},
        {"match.stretch", {stretch}},
        {"match.even_scale", {lessOf(stretch)}},
        {"match.modelled_size", {lessOf(scale)}},
        {"match.max_scale", {lessOf(scale), {"merge.area=12 rocks"}}},
        {"match.largest", {lessOf(faces)}},
        {"seat.coverage", {cover}},
        {"seat.sink", {sunk}},
        {"seat.bed_in", {sunk}},
        {"seat.lean", {tilt}},
        {"seat.dip", {tilt, {"seat.lean=0"}}},
        {"seat.dip_direction",
         {[=](const Evaluation& all) { return std::abs(towardsX(all)); }, {"seat.dip=20"}}},
        {"seat.rise", {overLip}},
        {"seat.bulge", {lessOf(sunk)}},
        {"seat.margin", {spill}},
        {"seat.clearance", {lessOf(cover)}},
        {"seat.overlap", {width}},
        {"seat.refine", {lessOf(rocks)}},
        {"seat.fill", {cover}},
        {"seat.gaps", {countOf(Backing)}},
        {"seat.least_gain", {lessOf(rocks)}},
    };
    byKey.merge(rubblePromises());
    return byKey;
}

/// The texts of a parameter's two ends.
std::array<std::string, 2> endsOf(const Parameter& parameter) {
    const Value& value = parameter.defaultValue;
    if (std::holds_alternative<bool>(value)) {
        return {"false", "true"};
    }
    if (std::holds_alternative<Choice>(value)) {
        return {parameter.choices.front(), parameter.choices.back()};
    }
    if (std::holds_alternative<Steps>(value)) {
        return {"0.1 rocks", "1, 0.5 rocks"};
    }
    const std::string unit =
        std::holds_alternative<Length>(value) || std::holds_alternative<Area>(value) ? " rocks"
                                                                                     : "";
    const bool isBearing = parameter.slider.high == 360; // Its ends are one direction.
    return {formatNumber(parameter.slider.low) + unit,
            formatNumber(isBearing ? 90 : parameter.slider.high) + unit};
}

/// A tall wall with a road through it, a broken ledge above, and a few knolls.
Scene testCliffs() {
    Scene scene = sceneOf(
        terrainOf(201, 101,
                  [](float x, float z) {
                      const float behind = z + 4 * std::sin(x / 9) + std::sin(x / 2);
                      const float knolls =
                          3 *
                          std::max(0.0F, 1 - Vec2(std::remainder(x, 25.0F), z - 92).norm() / 2.5F);
                      return (38 + 8 * std::sin(x / 14)) * ramp(behind, 25, 40) +
                             (5 + 4 * std::sin(x / 6)) * ramp(behind, 65, 68) + x / 8 + knolls;
                  }),
        5);
    scene.markupRaster =
        std::make_shared<MarkupRaster>(MarkupRaster::of(*scene.terrain, [](Cell cell) {
            return MarkupCell{cell.column / 4 == 40 ? CellRule::Exclude : CellRule::BySlope};
        }));
    return scene;
}

} // namespace

/// Every parameter of the default recipe, moved from end to end and judged by the final rocks.
class SlidersTest : public QObject {
    Q_OBJECT

    Scene scene_ = testCliffs();
    Evaluator evaluator_;

private slots:
    void eachDoesWhatItsTooltipSays_data() {
        QTest::addColumn<QString>("stageId");
        QTest::addColumn<QString>("key");
        for (const Stage& stage : builtinPresets().front().recipe.stages) {
            for (const Parameter& parameter : stage.type->parameters) {
                // That one needs assemblies, and is tested with them.
                if (!stage.bypassed && parameter.key != "assemblies") {
                    QTest::newRow((stage.id + "." + parameter.key).c_str())
                        << QString::fromStdString(stage.id)
                        << QString::fromStdString(parameter.key);
                }
            }
        }
    }

    void eachDoesWhatItsTooltipSays() {
        QFETCH(const QString, stageId);
        QFETCH(const QString, key);
        const std::string name = QTest::currentDataTag();
        QVERIFY(promises().contains(name));
        const Promise promise = promises().at(name);
        Recipe recipe = builtinPresets().front().recipe;
        const Stage& stage = recipe.stages[recipe.indexOf(stageId.toStdString())];
        const Parameter& parameter = stage.type->parameters[stage.indexOf(key.toStdString())];
        const bool isShown = parameter.isUsed(stage.values);
        const auto atEnd = [&](int end) {
            Recipe moved = recipe;
            moved.set(name + "=" + endsOf(parameter)[end]);
            return evaluator_.evaluate(scene_, moved);
        };
        QCOMPARE(!identical(finalRocks(atEnd(0)), finalRocks(atEnd(1))), isShown);

        for (const std::string& setting : promise.given) {
            recipe.set(setting);
        }
        QVERIFY(parameter.isUsed(stage.values));
        const Evaluation low = atEnd(0);
        const Evaluation high = atEnd(1);
        QVERIFY(!identical(finalRocks(low), finalRocks(high)));
        if (promise.measure) {
            QVERIFY2(promise.measure(high) > promise.measure(low),
                     qPrintable(
                         QString("%1 to %2").arg(promise.measure(low)).arg(promise.measure(high))));
        }
    }
};

SCARP_SUITE(SlidersTest)

} // namespace scarp::test

#include "sliders_test.moc"
