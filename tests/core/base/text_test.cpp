#include "core/base/text.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void numbersReadBackExactly() {
        for (const double value : {0.1, -2047.96875, 1e-7, 1.0 / 3}) {
            QVERIFY(parseNumber(formatNumber(value)) == value);
        }
    }

    void onlyFiniteNumbersParse() {
        for (const char* text : {"", "nan", "inf", "1e999", "1.5x", "one"}) {
            QVERIFY2(!parseNumber(text), text);
        }
    }

    void aSlipFindsItsWord() {
        QCOMPARE(nearestWord("slpoe", {"smoothing", "slope", "steps"}), "slope");
    }
};

SCARP_SUITE(TextTest)

} // namespace scarp::test

#include "text_test.moc"
