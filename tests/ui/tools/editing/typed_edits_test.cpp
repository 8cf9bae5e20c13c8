#include "tests/support/pipeline.h"
#include "tests/support/suite.h"
#include "tests/ui/tools/editing/rock_gestures.h"
#include "ui/widgets/scrub_field.h"

#include <QMenu>
#include <QTest>

namespace scarp::test {

class TypedEditsTest : public QObject {
    Q_OBJECT

    static Placement clickRock(const WindowFixture& app) {
        const RockGestures hand(app);
        app.trigger("moveTool");
        const auto [rock, pixel] = hand.targets(1, {48, 10, 48}, 1).at(0);
        hand.clickWith(pixel, {});
        return rock;
    }

private slots:
    void aRockTakesTypedNumbers() {
        const WindowFixture app;
        const RockGestures hand(app);
        const Placement before = clickRock(app);
        typeInto(app.find("position.x"), "41.25");
        QCOMPARE(hand.rock(before.id)->position,
                 Vec3(41.25F, before.position.y(), before.position.z()));
        typeInto(app.find("rotation.x"), "0");
        typeInto(app.find("rotation.z"), "0");
        typeInto(app.find("rotation.y"), "90");
        QVERIFY((hand.rock(before.id)->rotation * Vec3::UnitZ()).isApprox(Vec3::UnitX(), 1e-5F));
        typeInto(app.find("scale.y"), "3");
        QCOMPARE(hand.rock(before.id)->scale, Vec3(before.scale.x(), 3, before.scale.z()));
        QCOMPARE(app.undoSteps(), 5);

        HeldButton held(app.find("position.y"), {10, 8});
        held.moveBy({30, 0});
        QVERIFY(hand.editor().selected().at(0).position.y() > before.position.y());
        held.release();
        QCOMPARE(app.undoSteps(), 6);
    }

    void severalRocksChangeAsOne() {
        const WindowFixture app;
        const RockGestures hand(app);
        const Placement first = clickRock(app);
        app.trigger("selectPrefab");
        const std::vector<Placement> before = hand.editor().selected();
        QCOMPARE(std::ssize(before),
                 std::ranges::count(hand.rocks(), first.prefab, &Placement::prefab));
        QVERIFY(before.size() > 1);
        typeInto(app.find("scale.z"), "0.5");
        const std::vector<Placement> after = hand.editor().selected();
        QVERIFY(after.at(1).scale.isApprox(before[1].scale / 2));
        QVERIFY((after[1].position - after[0].position)
                    .isApprox((before[1].position - before[0].position) / 2, 1e-4F));
        QVERIFY(app.find<ScrubField>("scale.z").value() == Value(1.0));
    }

    void aLayerIsSelectedFromTheMenu() {
        const WindowFixture app;
        const RockGestures hand(app);
        auto& menu = app.find<QMenu>("selectByLayer");
        emit menu.aboutToShow();
        menu.actions().at(0)->trigger();
        QVERIFY(hand.view().tool() != nullptr &&
                hand.editor().selected().size() == hand.rocks().size());
    }

    void aFormationIsRerolledWithItsOwnSeed() {
        const WindowFixture app;
        const RockGestures hand(app);
        const std::vector<Placement> plain = hand.rocks();
        clickRock(app);
        app.trigger("selectFormation");
        app.trigger("rerollArea");
        const std::vector<Placement> rerolled = hand.rocks();
        QVERIFY(!identical(rerolled, plain) && app.project().edits.empty() &&
                app.find("rerollRow").isVisible());
        click(app.find("rerollAreaAgain"));
        QVERIFY(!identical(hand.rocks(), rerolled));
        typeInto(app.find("areaSeed"), "1");
        QVERIFY(identical(hand.rocks(), rerolled));
        click(app.find("removeReroll"));
        QVERIFY(identical(hand.rocks(), plain) && !app.find("rerollRow").isVisible());
    }
};

SCARP_SUITE(TypedEditsTest)

} // namespace scarp::test

#include "typed_edits_test.moc"
