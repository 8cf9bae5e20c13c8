#include "core/stages/registry.h"
#include "tests/app/cli_run.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class ListingTest : public QObject {
    Q_OBJECT

private slots:
    void terrainSaysWhatItReadAndWritesIt() {
        const CliFolder here;
        const ProgramRun run = here.run("terrain cliff.r32 --cell-size 1.953 -o copy.r32");
        QCOMPARE(run.status, 0);
        const QJsonObject said = jsonObjectOf(run.output.toStdString());
        const QJsonObject expected{{"columns", 65},   {"rows", 65},       {"cell_size", 1.953},
                                   {"min_height", 0}, {"max_height", 20}, {"holes", 0}};
        for (const QString& key : expected.keys()) {
            QCOMPARE(said[key], expected[key]);
        }
        QVERIFY(said["warnings"].isArray());
        QVERIFY(here.read("copy.r32") == here.read("cliff.r32"));
    }

    void aHeightRangeMayStartBelowZero() {
        const ProgramRun run = CliFolder().run("terrain cliff.r32 --height-range -10:-8");
        const QJsonObject said = jsonObjectOf(run.output.toStdString());
        QCOMPARE(said["min_height"].toDouble(), -10);
        QCOMPARE(said["max_height"].toDouble(), 30);
    }

    void stagesListsEveryParameter() {
        const ProgramRun run = CliFolder().run("stages");
        QCOMPARE(run.status, 0);
        for (const StageType& type : stageTypes()) {
            for (const Parameter& parameter : type.parameters) {
                const std::string line = type.id + "." + parameter.key + " = " +
                                         formatValue(parameter, parameter.defaultValue) + "  (" +
                                         describeRange(parameter) + ")";
                SCARP_VERIFY_CONTAINS(run.output, QString::fromStdString(line));
            }
        }
    }

    void helpAndVersionAreNotErrors() {
        const CliFolder here;
        for (const auto& [arguments, expected] :
             {std::pair{"--version", "scarp-cli " SCARP_VERSION},
              {"--help", "bake"},
              {"bake --help", "--height-range MIN:MAX"}}) {
            const ProgramRun run = here.run(arguments);
            QCOMPARE(run.status, 0);
            SCARP_VERIFY_CONTAINS(run.output, expected);
        }
    }
};

SCARP_SUITE(ListingTest)

} // namespace scarp::test

#include "listing_test.moc"
