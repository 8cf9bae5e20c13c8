#include "core/placement/rocks.h"
#include "core/project/layer_edits.h"
#include "tests/support/levels.h"
#include "tests/support/pipeline.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class RerollTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheAreaIsLaidAnew_data() {
        QTest::addColumn<QString>("preset");
        for (const char* preset : {"default", "stonework", "ledges", "scree"}) {
            QTest::newRow(preset) << preset;
        }
    }

    void onlyTheAreaIsLaidAnew() {
        QFETCH(const QString, preset);
        constexpr float rockSize = 4;
        Scene scene = sceneOf(straightWall(300, 20, 6), rockSize);
        const Level level{{layerOf(0, preset.toStdString(), rockSize)}};
        const Dressing before = dressedLevel(scene, level);
        const auto isSelected = [](const Vec3& middle) { return std::abs(middle.x() - 150) < 20; };
        const auto isFar = [](const Vec3& middle) {
            return std::abs(middle.x() - 150) > 20 + 10 * rockSize;
        };
        const std::vector<Placement> selected = rocksWhere(before, isSelected);
        QVERIFY(selected.size() > 5);

        Reroll reroll = rerollOf(selected, *scene.library, {0, 0}, {});
        const auto rerolled = [&] {
            scene.rerolls =
                std::make_shared<RerollIndex>(std::vector{reroll}, Eigen::Vector2d(0, 0));
            return dressedLevel(scene, level);
        };
        const Dressing after = rerolled();
        const auto kept = std::ranges::count_if(selected, [&](const Placement& rock) {
            const Placement* same = findRock(*after.rocks(), rock.id);
            return same != nullptr && identical(*same, rock);
        });
        QVERIFY2(4 * kept < std::ssize(selected),
                 qPrintable(QString("%1 of %2").arg(kept).arg(selected.size())));
        QVERIFY(identical(rocksWhere(before, isFar), rocksWhere(after, isFar)));
        if (level.layers[0].dressesFaces()) {
            QVERIFY(coverWhere(after, isSelected) > coverWhere(before, isSelected) - 0.08);
        }

        ++reroll.seed;
        QVERIFY(!identical(*rerolled().rocks(), *after.rocks()));
        reroll.layers = {3};
        QVERIFY(identical(*rerolled().rocks(), *before.rocks()));
    }

    void theLastRerollHoldsAndGoesWithItsLayer() {
        Project project;
        project.layers.push_back({.id = 1, .name = "other"});
        project.rerolls = {{1, {0, 1}, {{{1010, 0, 0}, 5}}}, {2, {1}, {{{1014, 0, 0}, 2}}}};
        const RerollIndex index(project.rerolls, {1000, 0});
        QVERIFY(index.find({13, 0, 0}, 1) == 1U && index.find({13, 0, 0}, 0) == 0U &&
                !index.find({10, 6, 0}, 0));
        removeLayer(project, 1);
        QVERIFY(project.rerolls.size() == 1 &&
                project.rerolls[0].layers == std::vector<LayerId>{0});
    }
};

SCARP_SUITE(RerollTest)

} // namespace scarp::test

#include "reroll_test.moc"
