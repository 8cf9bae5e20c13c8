#include "tests/support/suite.h"
#include "tests/ui/gestures.h"
#include "ui/widgets/scrub_field.h"
#include "ui/widgets/step_bars.h"
#include "ui/widgets/value_editor.h"
#include "ui/widgets/value_text.h"

#include <QBoxLayout>

namespace scarp::test {
namespace {

Parameter parameterOf(Value start, Range slider = {0, 30}) {
    return {.key = "key",
            .label = "Label",
            .help = "Help",
            .limits = {0, 100},
            .slider = slider,
            .defaultValue = std::move(start),
            .automaticSteps = [](const Units& units) {
                return Steps{{units.rockSize}, {units.rockSize / 2}};
            }};
}

/// An editor beside another field, shown its own edits as a panel would.
struct EditorRig {
    explicit EditorRig(const Parameter& parameter)
        : editor(ValueEditor::create(parameter, "field")), value(parameter.defaultValue) {
        auto* column = new QVBoxLayout(&window);
        column->addWidget(other);
        column->addWidget(editor);
        editor->display(value, units);
        QObject::connect(editor, &ValueEditor::edited, [this](const Value& next, EditPhase phase) {
            value = next;
            finished += phase == EditPhase::Done ? 1 : 0;
            editor->display(value, units);
        });
        other->setFocus();
        window.resize(300, 200);
        window.show();
    }

    QLineEdit& field() const { return named<QLineEdit>(window, "field"); }

    QWidget window;
    QLineEdit* other = new QLineEdit;
    ValueEditor* editor;
    Units units{2, 8};
    Value value;
    int finished = 0;
};

} // namespace

class FieldsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates)); }

    void aDragScrubsFinelyWithShiftAndSnapsWithCtrl() {
        const auto after = [](int pixels, Qt::KeyboardModifiers modifiers) {
            const EditorRig rig(parameterOf(10.0));
            drag(rig.field(), {20, 5}, {pixels, 0}, Qt::LeftButton, modifiers);
            return rig.finished == 1 ? amountOf(rig.value) : -1;
        };
        QCOMPARE(after(43, {}), 14.3);
        QCOMPARE(after(43, Qt::ShiftModifier), 10.43);
        QCOMPARE(after(43, Qt::ControlModifier), 14.0);
        QCOMPARE(after(900, {}), 30.0);
        QCOMPARE(after(-900, {}), 0.0);
    }

    void escapeCancelsADragAndTyping() {
        const EditorRig rig(parameterOf(10.0));
        HeldButton held(rig.field(), {20, 5});
        held.moveBy({50, 0});
        QCOMPARE(amountOf(rig.value), 15.0);
        QTest::keyClick(&rig.field(), Qt::Key_Escape);
        held.moveBy({50, 0});
        held.release();
        QCOMPARE(amountOf(rig.value), 10.0);

        click(rig.field());
        QTest::keyClicks(&rig.field(), "77");
        QTest::keyClick(&rig.field(), Qt::Key_Escape);
        QCOMPARE(rig.field().text(), "10");
        QCOMPARE(amountOf(rig.value), 10.0);
    }

    void typingTakesACommaAndPassesTheSliderButNotTheLimits() {
        const EditorRig rig(parameterOf(10.0));
        typeInto(rig.field(), "1,5");
        QCOMPARE(amountOf(rig.value), 1.5);
        typeInto(rig.field(), "80");
        for (const char* refused : {"101", "lots", "1,000.5"}) {
            typeInto(rig.field(), refused);
            QCOMPARE(amountOf(rig.value), 80.0);
            QCOMPARE(rig.field().text(), refused);
        }
        QTest::keyClick(&rig.field(), Qt::Key_Escape);
        drag(rig.field(), {20, 5}, {30, 0});
        QCOMPARE(amountOf(rig.value), 90.0);
        QTest::keyClick(&rig.field(), Qt::Key_Backspace);
        QCOMPARE(amountOf(rig.value), 10.0);
    }

    void theWheelWaitsForTheFocus() {
        const EditorRig rig(parameterOf(5));
        turnWheel(rig.field(), {5, 5}, 2);
        QVERIFY(rig.value == Value(5));
        rig.field().setFocus();
        turnWheel(rig.field(), {5, 5}, 2);
        QVERIFY(rig.value == Value(7));
    }

    void aLengthKeepsItsUnitOrTakesATypedOne() {
        const EditorRig rig(parameterOf(inRocks(1)));
        typeInto(rig.field(), "0,5");
        QVERIFY(rig.value == Value(inRocks(0.5)));
        typeInto(rig.field(), "3 m");
        QVERIFY(rig.value == Value(Length{3}));
        choose(named(rig.window, "field.unit"), "cells");
        QVERIFY(rig.value == Value(inCells(1.5)));
    }

    void anAreaConvertsByTheSquareOfItsUnit() {
        const EditorRig rig(parameterOf(Area{1, LengthUnit::Rocks}));
        choose(named(rig.window, "field.unit"), "m²");
        QVERIFY(rig.value == Value(Area{64}));
    }

    void stepsAreTypedWithAnySeparator() {
        const EditorRig rig(parameterOf(Steps()));
        const Value expected = Steps{{6}, {4}, {1.5}};
        for (const char* text : {"6,4,1.5", "6, 4, 1.5 m", "6 4 1.5", "6; 4; 1,5"}) {
            typeInto(rig.field(), text);
            QVERIFY2(rig.value == expected, text);
            typeInto(rig.field(), "auto");
            QVERIFY(rig.value == Value(Steps()));
        }
        typeInto(rig.field(), "6, four");
        QVERIFY(rig.value == Value(Steps()));
    }

    void barsStartFromTheAutomaticSteps() {
        const EditorRig rig(parameterOf(Steps()));
        auto& bars = named<StepBars>(rig.window);
        const auto at = [&](std::size_t bar) { return bars.slot(bar).center().toPoint(); };
        click(bars, at(0));
        QVERIFY(rig.value == Value(Steps()));
        click(bars, at(2));
        QCOMPARE(rig.field().text(), "8, 4, 2 m");
        click(bars, at(1), Qt::RightButton);
        QCOMPARE(rig.field().text(), "8, 2 m");
        drag(bars, at(1), {0, -10});
        const Steps steps = std::get<Steps>(rig.value);
        QVERIFY(steps[0].amount == 8 && steps[1].amount > 2);
        click(named(rig.window, "field.auto"));
        QCOMPARE(rig.field().text(), "auto");
        click(named(rig.window, "field.auto"));
        QCOMPARE(rig.field().text(), "8, 4 m");
    }

    void aGermanFieldReadsWhatItShows() {
        QLocale::setDefault(QLocale(QLocale::German, QLocale::Germany));
        const EditorRig number(parameterOf(2.5));
        QCOMPARE(number.field().text(), "2,5");
        typeInto(number.field(), "1.25");
        QCOMPARE(number.field().text(), "1,25");

        const EditorRig steps(parameterOf(Steps()));
        for (const auto& [typed, shown] : {std::pair{"6, 4, 1,5", "6; 4; 1,5 m"},
                                           {"6,4,2,1 cells", "6; 4; 2; 1 cells"},
                                           {"1,5", "1,5 m"}}) {
            typeInto(steps.field(), typed);
            QCOMPARE(steps.field().text(), shown);
            typeInto(steps.field(), shown);
            QCOMPARE(steps.field().text(), shown);
        }
    }
};

SCARP_SUITE(FieldsTest)

} // namespace scarp::test

#include "fields_test.moc"
