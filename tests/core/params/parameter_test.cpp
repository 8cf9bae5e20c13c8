#include "core/base/text.h"
#include "core/io/project/preset_file.h"
#include "core/placement/rocks.h"
#include "core/stages/registry.h"
#include "tests/support/pipeline.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class ParameterTest : public QObject {
    Q_OBJECT

    static std::vector<std::string> extremesOf(const Parameter& parameter) {
        if (std::holds_alternative<bool>(parameter.defaultValue)) {
            return {"true", "false"};
        }
        if (!parameter.choices.empty()) {
            return parameter.choices;
        }
        const auto text = [](double limit) { return formatRounded(limit, 6); };
        return {text(parameter.limits.low), text(parameter.limits.high)};
    }

private slots:
    void stepsTakeUnitsOnceOrEach() {
        const Parameter& steps = stageType("cut").parameters.front();
        const auto parsed = [&](const char* text) {
            return std::get<Steps>(parseValue(steps, text));
        };
        QVERIFY(parsed("6, 4") == Steps({{6}, {4}}));
        QVERIFY(parsed("6,4 cells") == Steps({inCells(6), inCells(4)}));
        QVERIFY(parsed("1rocks, 2, 3 cells") == Steps({inRocks(1), {2}, inCells(3)}));
        QVERIFY(parsed("Auto").empty());
        for (const char* text : {"", "4,,2", "-1", "0", "4 feet", "nan", "1e999"}) {
            QVERIFY2(!errorOf([&] { parsed(text); }).isEmpty(), text);
        }
    }

    void everyValueSurvivesTextAndChangesTheKey() {
        for (const StageType& type : stageTypes()) {
            for (std::size_t index = 0; index < type.parameters.size(); ++index) {
                const Parameter& parameter = type.parameters[index];
                QVERIFY(!parameter.label.empty() && !parameter.help.empty());
                QVERIFY(parseValue(parameter, formatValue(parameter, parameter.defaultValue)) ==
                        parameter.defaultValue);
                int changes = 0;
                for (const std::string& text : extremesOf(parameter)) {
                    Values values = type.defaults();
                    values[index] = parseValue(parameter, text);
                    QVERIFY(parseValue(parameter, formatValue(parameter, values[index])) ==
                            values[index]);
                    changes += hashValues(type.parameters, values) !=
                                       hashValues(type.parameters, type.defaults())
                                   ? 1
                                   : 0;
                }
                QVERIFY2(changes > 0, parameter.key.c_str());
            }
        }
    }

    void everyValueWorksAtItsLimits() {
        Evaluator evaluator;
        const Scene scene = sceneOf(roughTerrain(40, 5), 6);
        Recipe usual = builtinPresets().front().recipe;
        usual.set("rubble.bypass=false");
        for (const Stage& stage : usual.stages) {
            for (const Parameter& parameter : stage.type->parameters) {
                for (const std::string& text : extremesOf(parameter)) {
                    const std::string setting = stage.id + "." + parameter.key + "=" + text;
                    Recipe recipe = usual;
                    recipe.set(setting);
                    const Evaluation all = evaluator.evaluate(scene, recipe);
                    for (const Placement& rock : finalRocks(all)) {
                        QVERIFY2(rock.position.allFinite() && rock.scale.minCoeff() > 0,
                                 setting.c_str());
                    }
                }
            }
        }
    }
};

SCARP_SUITE(ParameterTest)

} // namespace scarp::test

#include "parameter_test.moc"
