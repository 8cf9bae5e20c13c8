#include "core/io/project/project_file.h"
#include "tests/app/cli_run.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QJsonArray>
#include <QTest>

namespace scarp::test {

class MarkupOptionsTest : public QObject {
    Q_OBJECT

private slots:
    void eachMaskHasItsOwnReading() {
        const CliFolder here;
        QImage splat(2, 2, QImage::Format_RGB32);
        splat.fill(Qt::green);
        splat.setPixelColor(0, 0, Qt::red);
        QVERIFY(splat.save(QString::fromStdString(pathText(here / "splat.png"))));
        SCARP_VERIFY_RUNS(
            here, "bake cliff.r32 --exclude splat.png --exclude-channel G --exclude-invert "
                  "--include splat.png --include splat.png --include-channel R --include-channel B "
                  "--include-invert=false --include-invert --include-threshold 20 --save-project "
                  "a.scarp");
        const Project project = loadProject(here / "a.scarp");
        QVERIFY(project.exclusionReading == (MaskReading{"G", 50, true}));
        QVERIFY(project.markup.masks.at(0).reading == (MaskReading{"R", 20, false}));
        QVERIFY(project.markup.masks.at(1).reading == (MaskReading{"B", 20, true}));

        SCARP_VERIFY_RUNS(
            here,
            "bake cliff.r32 --exclude splat.png --exclude-channel G --exclude-invert -o a.json");
        SCARP_VERIFY_RUNS(here, "bake cliff.r32 --exclude splat.png -o b.json");
        SCARP_VERIFY_RUNS(here, "bake cliff.r32 -o c.json");
        QVERIFY(here.read("a.json") == here.read("b.json") &&
                here.read("a.json") != here.read("c.json"));
    }

    void anIncludingMaskAndAHeightLimitAreObeyedAndSaved() {
        const CliFolder here;
        QImage white(2, 2, QImage::Format_RGB32);
        white.fill(Qt::white);
        QVERIFY(white.save(QString::fromStdString(pathText(here / "all.png"))));
        const auto rocksOf = [&](const char* name) {
            return here.readJson(name).value("rocks").toArray().size();
        };
        SCARP_VERIFY_RUNS(here, "bake cliff.r32 --preset stonework -o plain.json");
        SCARP_VERIFY_RUNS(here, "bake cliff.r32 --preset stonework --include all.png -o all.json "
                                "--save-project a.scarp");
        QVERIFY(rocksOf("all.json") > rocksOf("plain.json"));
        SCARP_VERIFY_RUNS(here, "bake a.scarp --include all.png --min-altitude=-5 --max-altitude 9 "
                                "-o low.json --save-project a.scarp");
        QVERIFY(rocksOf("low.json") > 0 && rocksOf("low.json") < rocksOf("all.json"));
        const QJsonObject markup = here.readJson("a.scarp").value("markup").toObject();
        QCOMPARE(markup.value("masks").toArray().size(), 1);
        QCOMPARE(markup.value("lowest").toDouble(), -5);
        SCARP_VERIFY_CONTAINS(here.run("bake a.scarp --max-altitude high -o x.json").messages,
                              "--max-altitude: ");
    }
};

SCARP_SUITE(MarkupOptionsTest)

} // namespace scarp::test

#include "markup_options_test.moc"
