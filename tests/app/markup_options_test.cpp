#include "tests/app/cli_run.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QJsonArray>
#include <QTest>

namespace scarp::test {

class MarkupOptionsTest : public QObject {
    Q_OBJECT

private slots:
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
