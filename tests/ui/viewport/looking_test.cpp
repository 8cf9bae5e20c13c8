#include "core/placement/rocks.h"
#include "core/sites/products.h"
#include "core/sites/region.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/viewport/hud.h"
#include "ui/viewport/viewport.h"

#include <QLabel>
#include <QMouseEvent>
#include <QStatusBar>

namespace scarp::test {

class LookingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        app_ = std::make_unique<WindowFixture>();
        app_->window().resize(1100, 480);
        start_ = app_->project();
    }
    void cleanupTestCase() { app_.reset(); }

    void init() {
        leave();
        press(Qt::Key_Home);
    }

    void cleanup() {
        change([this](Project& project) { project = start_; });
    }

    void topViewLiesLikeTheHeightmapAndTurnsTheAxes() {
        const QRect corner(0, hud().height() - 90, 90, 90);
        const auto axes = [&] {
            app_->picture(); // They turn with the picture.
            return hud().grab(corner).toImage();
        };
        const QImage before = axes();
        press(Qt::Key_T);
        QVERIFY(view().camera().forward().isApprox(-Vec3::UnitY()));
        const QPoint first = pixelOf(terrain().onGround({0, 0}));
        const QPoint last = pixelOf(terrain().onGround(onMap(terrain().bounds().max())));
        QVERIFY(view().rect().contains(first) && view().rect().contains(last));
        QVERIFY(first.x() < last.x() && first.y() < last.y());
        QVERIFY(axes() != before);
    }

    void walkingKeepsEyeHeightAndEndsWhereItBegan() {
        const Vec3 inAir = view().camera().eye();
        press(Qt::Key_E);
        QVERIFY(isChecked("walk"));
        const Vec3 start = view().camera().eye();
        const Vec3 ahead = view().camera().forward();
        QVERIFY(eventually([&] {
            QTest::keyPress(&view(), Qt::Key_W); // As a held key repeats.
            return (view().camera().eye() - start).dot(ahead) > 1;
        }));
        QTest::keyRelease(&view(), Qt::Key_W);
        const Vec3 eye = view().camera().eye();
        QVERIFY(std::abs(eye.y() - terrain().heightAt(onMap(eye)) - eyeHeight) < 0.01F);

        drag(view(), view().rect().center(), {60, 0});
        app_->picture();
        QVERIFY(view().camera().eye().isApprox(eye));
        QVERIFY(view().camera().forward().dot(ahead) < 0.995F);
        press(Qt::Key_Escape);
        QVERIFY(!isChecked("walk"));
        QVERIFY(view().camera().eye().isApprox(inAir));
    }

    void theFigureStandsWhereTheGroundIsDoubleClicked() {
        press(Qt::Key_E);
        const QImage without = app_->picture();
        press(Qt::Key_M);
        const Camera& camera = view().camera();
        const QPoint spot = pixelOf(terrain().onGround(onMap(camera.eye() + 6 * camera.forward())));
        QMouseEvent twice(QEvent::MouseButtonDblClick, spot, spot, Qt::LeftButton, Qt::LeftButton,
                          {});
        QApplication::sendEvent(&view(), &twice);
        const Vec3 feet = hud().content().manikin.value_or(Manikin{Vec3::Zero()}).feet;
        const QImage with = app_->picture();
        QVERIFY(with.pixelColor(pixelOf(feet + Vec3(0, 1.3F, 0)) * view().devicePixelRatioF())
                    .hsvSaturation() > 170);
        QVERIFY((pixelOf(feet) - spot).manhattanLength() < 12);
        press(Qt::Key_M);
        QCOMPARE(app_->picture(), without);
    }

    void clayLeavesOutTextures() {
        QImage texture(2, 2, QImage::Format_RGB32);
        texture.fill(Qt::cyan);
        QVERIFY(texture.save(nativeText(app_->pathOf("cyan.png"))));
        app_->write("cyan.mtl", "newmtl cyan\nmap_Kd cyan.png\n");
        QByteArray mesh = bytesOf(app_->writeRock("cyan.obj", {3, 2, 2}));
        const QString faces =
            QString(mesh.mid(mesh.indexOf("f "))).replace(QRegularExpression("(\\d+)"), "\\1/1");
        mesh = "mtllib cyan.mtl\n" + mesh.left(mesh.indexOf("f ")) + "vt 0.5 0.5\nusemtl cyan\n" +
               faces.toUtf8();
        app_->drop({app_->write("cyan.obj", mesh).parent_path()}, view());
        QVERIFY(pixelsLike({0, 255, 255}) > 500);
        press(Qt::Key_Z);
        QCOMPARE(pixelsLike({0, 255, 255}), 0);
        press(Qt::Key_Z);
    }

    void faultsFollowTheSettings() {
        QCOMPARE(pixelsLike(bareColour), 0);
        press(Qt::Key_X);
        const int dressed = pixelsLike(bareColour);
        change([](Project& project) { project.firstLayer().recipe.set("seat.coverage=30"); });
        QVERIFY(pixelsLike(bareColour) > 2 * dressed + 200);
        QCOMPARE(hud().content().faults.value("Floating rocks"), "0");
        press(Qt::Key_X);
        QCOMPARE(pixelsLike(bareColour), 0);
    }

    void hoverGivesTheFiguresOfARockOrAPiece() {
        press(Qt::Key_T);
        hover(onHighestRock());
        QVERIFY(hud().content().hovered.value("Size").endsWith(" m"));
        leave();
        QVERIFY(hud().content().hovered.title.isEmpty());

        const Region& region = app_->result()
                                   .shownResult()
                                   .evaluation.stages[0]
                                   ->output.results.at(products::regions)
                                   .front();
        const QPoint steep = pixelOf(terrain().centre(region.cells[region.size() / 2]));
        constexpr int stagesAfterBlocks = 4;
        for (int step = 0; step < stagesAfterBlocks; ++step) {
            app_->trigger("displayPrevious");
        }
        hover(steep);
        QVERIFY(hud().content().hovered.title.startsWith("Piece"));
        for (int step = 0; step < stagesAfterBlocks; ++step) {
            app_->trigger("displayNext");
        }
    }

    void aClickLightsUpARockAndADragDoesNot() {
        press(Qt::Key_T);
        const QImage plain = app_->picture();
        click(view(), onHighestRock());
        QVERIFY(pixelsLike(selectedRockColour) > 0);
        QVERIFY(!hud().content().selected.value("Comes from").isEmpty());
        press(Qt::Key_Escape);
        QCOMPARE(app_->picture(), plain);
        drag(view(), onHighestRock(), {30, 0});
        app_->picture();
        QVERIFY(hud().content().selected.title.isEmpty());
    }

    void aSnapshotStaysLeftOfTheDivider() {
        const QImage held = shown();
        press(Qt::Key_H);
        change([](Project& project) { project.firstLayer().seed += 1; });
        const QImage live = app_->picture().convertToFormat(held.format());
        const QRect left(0, held.height() / 4, held.width() * 2 / 5, held.height() / 2);
        const QRect right = left.translated(held.width() * 3 / 5, 0);
        QVERIFY(held.copy(left) != live.copy(left) && held.copy(right) != live.copy(right));
        QCOMPARE(shown().copy(left), held.copy(left));
        QCOMPARE(shown().copy(right), live.copy(right));

        const Camera camera = view().camera();
        drag(view(), view().rect().center(), {view().width(), 0});
        QVERIFY(view().camera() == camera);
        QCOMPARE(shown().copy(right.adjusted(0, 0, -40, 0)),
                 held.copy(right.adjusted(0, 0, -40, 0)));
        press(Qt::Key_C);
        QCOMPARE(shown(), live);
    }

    void savesThePictureOnScreen() {
        const QImage picture = shown();
        press(Qt::Key_F12);
        app_->answerFileDialog(app_->pathOf("view"));
        QVERIFY(eventually(
            [this] { return app_->window().statusBar()->currentMessage().contains("view.png"); }));
        QCOMPARE(QImage(nativeText(app_->pathOf("view.png"))).convertToFormat(picture.format()),
                 picture);
        QCOMPARE(picture.size(), view().size() * view().devicePixelRatioF());

        app_->trigger("savePicture");
        app_->answerFileDialog(app_->pathOf("view.scarp"));
        QVERIFY(app_->notice("viewportFailure").contains(".png"));
        QVERIFY(!std::filesystem::exists(app_->pathOf("view.scarp")));
    }

    void aPictureNeverReplacesASourceFile() {
        QImage black(4, 4, QImage::Format_RGB32);
        black.fill(Qt::black);
        const Path mask = app_->pathOf("mask.png");
        QVERIFY(black.save(nativeText(mask)));
        const QByteArray before = bytesOf(mask);
        change([&](Project& project) { project.exclusion = mask; });
        press(Qt::Key_F12);
        app_->dialog<QFileDialog>()->setOption(QFileDialog::DontConfirmOverwrite);
        app_->answerFileDialog(mask);
        QVERIFY(app_->notice("viewportFailure").contains("this project reads it"));
        QCOMPARE(bytesOf(mask), before);
    }

    void withoutOpenGlTheWindowSaysSo() {
        QSurfaceFormat lesser;
        lesser.setRenderableType(QSurfaceFormat::OpenGLES);
        QSurfaceFormat::setDefaultFormat(lesser);
        MainWindow window(start_, app_->pathOf("user"));
        Viewport::requestOpenGl();
        window.show();
        QVERIFY(named<QLabel>(window, "noOpenGl").text().contains("needs OpenGL 3.3"));
        QVERIFY(!named<QAction>(window, "savePicture").isEnabled());
        QVERIFY(eventually([&] { return window.result().totals().has_value(); }));
    }

private:
    Viewport& view() const { return app_->find<Viewport>(); }
    Hud& hud() const { return app_->find<Hud>(); }
    const Heightfield& terrain() const { return *app_->result().shownResult().scene.terrain; }
    bool isChecked(const QString& action) const { return app_->find<QAction>(action).isChecked(); }

    /// Shortcuts need an active window, and other suites may share the screen.
    void press(Qt::Key key) const {
        QApplication::setActiveWindow(&app_->window());
        QTest::keyClick(&view(), key);
    }

    void change(const std::function<void(Project&)>& edit) const {
        app_->window().document().edit("Change", edit);
        QVERIFY(app_->settle());
    }

    QImage shown() const {
        app_->picture();
        return view().picture();
    }

    QPoint pixelOf(const Vec3& point) const {
        const Vec2 pixel = view().camera().pixelOf(point).value_or(Vec2(-1, -1));
        return {qRound(pixel.x()), qRound(pixel.y())};
    }

    /// The rock whose middle stands farthest out of the ground.
    QPoint onHighestRock() const {
        const Evaluation& evaluation = app_->result().shownResult().evaluation;
        std::vector<Vec3> middles;
        for (const Placement& rock : finalRocks(evaluation)) {
            middles.push_back(
                rock.place(evaluation.scene.library->at(rock.prefab)->shape.bounds().center()));
        }
        return pixelOf(*std::ranges::max_element(middles, {}, [this](const Vec3& middle) {
            return middle.y() - terrain().heightAt(onMap(middle));
        }));
    }

    void hover(const QPoint& pixel) const {
        app_->picture();
        QMouseEvent move(QEvent::MouseMove, pixel, pixel, Qt::NoButton, Qt::NoButton, {});
        QApplication::sendEvent(&view(), &move);
        app_->picture();
    }

    void leave() const {
        QEvent event(QEvent::Leave);
        QApplication::sendEvent(&view(), &event);
    }

    /// Of about this hue and as vivid, in sun or shade.
    int pixelsLike(Colour wanted) const {
        const QColor colour(wanted.red, wanted.green, wanted.blue);
        const QImage picture = app_->picture();
        int count = 0;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                const QColor seen = picture.pixelColor(x, y);
                count += static_cast<int>(
                    seen.hsvSaturation() > 150 &&
                    std::abs(std::remainder(seen.hsvHue() - colour.hsvHue(), 360)) < 15);
            }
        }
        return count;
    }

    std::unique_ptr<WindowFixture> app_;
    Project start_;
};

SCARP_SUITE(LookingTest)

} // namespace scarp::test

#include "looking_test.moc"
