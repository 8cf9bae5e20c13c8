#include "core/io/project/preset_file.h"
#include "core/stages/registry.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>

namespace scarp::test {
namespace {

Preset presetWithStages(const std::string& stages) {
    return decodePreset(R"({"format": "scarp-preset", "version": 1, "stages": [)" + stages + "]}");
}

/// A valid value that is not the default, and whose number has no short decimal form.
Value unusualValue(const Parameter& parameter) {
    const double number = (2 * parameter.slider.low + parameter.slider.high) / 3;
    const auto other = [&]<class Type>(const Type& usual) -> Value {
        if constexpr (std::is_same_v<Type, bool>) {
            return !usual;
        } else if constexpr (std::is_same_v<Type, Choice>) {
            return Choice{usual.index == 0 ? 1 : 0};
        } else if constexpr (std::is_same_v<Type, Steps>) {
            return Steps{inRocks(number), inCells(3), {0.1, LengthUnit::Metres}};
        } else if constexpr (std::is_arithmetic_v<Type>) {
            return static_cast<Type>(number);
        } else {
            return Type{number, LengthUnit::Cells};
        }
    };
    return std::visit(other, parameter.defaultValue);
}

} // namespace

class PresetTest : public QObject {
    Q_OBJECT

private slots:
    void theVersion1SampleOpensWhole() {
        Recipe expected = recipeOf({"mask", "cut", "merge", "cut", "strips", "blocks"});
        for (const char* assignment :
             {"mask.slope=42.5", "cut.steps=30,20,10", "merge.bypass=true", "merge.area=2 rocks",
              "merge.aspect=4", "cut2.steps=6,4,2,1 cells", "strips.rule=two_borders",
              "blocks.split=false", "blocks.drop_largest=3"}) {
            expected.set(assignment);
        }
        const Preset preset = loadPreset(SCARP_SAMPLES "/preset_v1.json");
        QCOMPARE(preset.name, "Sea cliffs 海崖");
        QCOMPARE(preset.description, "Cut twice, with \"wide\" steps first.");
        QVERIFY(preset.rockSize == 7.5);
        QVERIFY(preset.recipe == expected);
    }

    /// The sample came from `bake example --save-preset`. Users' files have all of its keys, so
    /// each must keep its name and take its value for good.
    void everyVersion1ParameterStillOpens() {
        const std::string bytes = bytesOfFile(SCARP_SAMPLES "/preset_v1_every_key.json");
        const QJsonArray before = jsonObjectOf(bytes).value("stages").toArray();
        const QJsonArray after =
            jsonObjectOf(encodePreset(decodePreset(bytes))).value("stages").toArray();
        QVERIFY(!before.isEmpty());
        for (qsizetype stage = 0; stage < before.size(); ++stage) {
            const QJsonObject parameters = before[stage]["parameters"].toObject();
            for (const QString& key : parameters.keys()) {
                QCOMPARE(after[stage]["parameters"][key], parameters[key]);
            }
        }
    }

    void everyParameterIsSavedAndReadBack() {
        for (const StageType& type : stageTypes()) {
            Preset preset{.name = "a\n\"b\"",
                          .description = {},
                          .rockSize = {},
                          .recipe = recipeOf({type.id})};
            const QJsonObject atDefaults = jsonObjectOf(encodePreset(preset));
            QCOMPARE(atDefaults["stages"][0]["parameters"].toObject().size(),
                     std::ssize(type.parameters));
            std::transform(type.parameters.begin(), type.parameters.end(),
                           preset.recipe.stages[0].values.begin(), unusualValue);
            const Preset read = decodePreset(encodePreset(preset));
            QVERIFY2(read.recipe == preset.recipe, type.id.c_str());
            QCOMPARE(read.name, preset.name);
            QVERIFY(!read.rockSize);
        }
    }

    void builtinsAreFoundHoweverTheyAreTyped() {
        QCOMPARE(builtinPresets().at(0).name, "default");
        for (const char* name :
             {"default", "Classic", "ledges", "stratified-canyon", "BOULDER_outcrops"}) {
            QVERIFY2(findBuiltinPreset(name), name);
        }
        QVERIFY(!findBuiltinPreset("cliffs"));
    }

    void whatIsLeftOutTakesItsDefault() {
        const Preset preset = presetWithStages(
            R"({"id": "mask", "parameters": {"slope": null}}, {"type": "cut"}, {"id": "cut2"})");
        QVERIFY(preset.recipe == recipeOf({"mask", "cut", "cut"}));
    }

    void stepsMayBeAList() {
        const auto stepsOf = [](const std::string& steps) {
            const Preset preset =
                presetWithStages(R"({"id": "cut", "parameters": {"steps": )" + steps + "}}");
            const Stage& cut = preset.recipe.stages.at(0);
            return std::get<Steps>(cut.values.at(cut.indexOf("steps")));
        };
        QVERIFY(stepsOf("[6, 1.5]") == Steps({{6, LengthUnit::Metres}, {1.5, LengthUnit::Metres}}));
        QVERIFY(stepsOf(R"(["1 rocks", "2 cells"])") == Steps({inRocks(1), inCells(2)}));
        QVERIFY(stepsOf(R"([6, "2 cells"])") == Steps({inCells(6), inCells(2)}));
    }

    void faultsAreNamed_data() {
        QTest::addColumn<QString>("stages");
        QTest::addColumn<QString>("message");
        QTest::newRow("parameter") << R"({"id": "mask", "parameters": {"slpoe": 4}})"
                                   << R"("slpoe"; the nearest is "slope")";
        QTest::newRow("null parameter") << R"({"id": "mask", "parameters": {"slpoe": null}})"
                                        << R"(the nearest is "slope")";
        QTest::newRow("key") << R"({"id": "mask", "parameter": {}})"
                             << R"(the nearest is "parameters")";
        QTest::newRow("type") << R"({"id": "merg2"})"
                              << R"(the nearest is "merge")";
        QTest::newRow("range") << R"({"id": "mask", "parameters": {"slope": 400}})"
                               << "mask.slope: 400 is outside the range";
        QTest::newRow("kind") << R"({"id": "mask", "parameters": {"slope": {}}})"
                              << "stages[0].parameters.slope: a single value";
        QTest::newRow("no id") << "{}"
                               << R"(stages[0]: "id" is missing)";
        QTest::newRow("odd id") << R"({"id": "a.b", "type": "cut"})"
                                << "stages[0].id";
        QTest::newRow("same id") << R"({"id": "cut"}, {"id": "cut"})"
                                 << R"(call this one "cut2")";
        QTest::newRow("order") << R"({"id": "cut"}, {"id": "mask"})"
                               << "mask must come before cut";
        QTest::newRow("count") << QString(R"({"type": "cut"},)").repeated(64) + "{}"
                               << "65 stages are more than the 64 allowed";
    }

    void faultsAreNamed() {
        QFETCH(const QString, stages);
        QFETCH(const QString, message);
        SCARP_VERIFY_CONTAINS(errorOf([&] { presetWithStages(stages.toStdString()); }), message);
    }
};

SCARP_SUITE(PresetTest)

} // namespace scarp::test

#include "preset_test.moc"
