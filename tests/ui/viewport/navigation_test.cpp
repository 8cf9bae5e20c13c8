#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/viewport/viewport.h"

namespace scarp::test {

class NavigationTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { app_ = std::make_unique<WindowFixture>(); }
    void cleanupTestCase() { app_.reset(); }

    void init() {
        app_->trigger("resetView");
        before_ = view().camera();
        grip_ = view().rect().center() + QPoint(20, 15);
        grabbed_ = before_.pointUnder(*app_->result().shownResult().scene.terrain,
                                      Vec2(grip_.x(), grip_.y()));
    }

    void orbitKeepsThePointUnderTheCursor() {
        for (const auto& [button, keys] : {Binding{Qt::LeftButton, Qt::NoModifier},
                                           {Qt::LeftButton, Qt::AltModifier},
                                           {Qt::MiddleButton, Qt::NoModifier}}) {
            init();
            drag(view(), grip_, {40, 10}, button, keys);
            QVERIFY(view().camera().yaw() != before_.yaw());
            QVERIFY(view().camera().pitch() > before_.pitch());
            QVERIFY(grabbedIsAt(grip_));
        }
    }

    void panCarriesItAlong() {
        for (const auto& [button, keys] : {Binding{Qt::RightButton, Qt::NoModifier},
                                           {Qt::LeftButton, Qt::ShiftModifier},
                                           {Qt::MiddleButton, Qt::AltModifier},
                                           {Qt::MiddleButton, Qt::ShiftModifier}}) {
            init();
            drag(view(), grip_, {40, -25}, button, keys);
            QCOMPARE(view().camera().yaw(), before_.yaw());
            QVERIFY(grabbedIsAt(grip_ + QPoint(40, -25)));
        }
    }

    void zoomGoesTowardsIt() {
        for (const auto& [button, keys] : {Binding{Qt::NoButton, Qt::NoModifier},
                                           {Qt::RightButton, Qt::AltModifier},
                                           {Qt::MiddleButton, Qt::ControlModifier}}) {
            init();
            if (button == Qt::NoButton) {
                turnWheel(view(), grip_, 3);
            } else {
                drag(view(), grip_, {50, -50}, button, keys);
            }
            QVERIFY((view().camera().eye() - grabbed_).norm() <
                    0.7F * (before_.eye() - grabbed_).norm());
            QVERIFY(grabbedIsAt(grip_));
        }
    }

    void frameBringsTheTerrainBack() {
        const QImage start = app_->picture();
        drag(view(), grip_, {900, 0}, Qt::RightButton);
        QVERIFY(app_->picture() != start);
        app_->trigger("frame");
        const Vec3 middle = app_->result().shownResult().scene.terrain->bounds().center();
        const Vec2 pixel = view().camera().pixelOf(middle).value_or(Vec2(-1, -1));
        QVERIFY(view().rect().contains(qRound(pixel.x()), qRound(pixel.y())));
    }

private:
    using Binding = std::pair<Qt::MouseButton, Qt::KeyboardModifier>;

    Viewport& view() const { return app_->find<Viewport>(); }

    bool grabbedIsAt(const QPoint& pixel) const {
        const auto now = view().camera().pixelOf(grabbed_);
        return now && (*now - Vec2(pixel.x(), pixel.y())).norm() < 0.5F;
    }

    std::unique_ptr<WindowFixture> app_;
    Camera before_;
    QPoint grip_;
    Vec3 grabbed_;
};

SCARP_SUITE(NavigationTest)

} // namespace scarp::test

#include "navigation_test.moc"
