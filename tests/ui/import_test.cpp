#include "tests/support/suite.h"
#include "tests/ui/workbench.h"
#include "ui/base/qt_text.h"
#include "ui/import/import_dialog.h"

#include <QLabel>
#include <QLineEdit>
#include <QtEndian>

namespace scarp::test {

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        bench_ = std::make_unique<Workbench>();
        // Rises from 0 to 32768 over an eighth of its 64 cells.
        QByteArray bytes;
        for (int sample = 0; sample < 65 * 65; ++sample) {
            const auto value =
                qToLittleEndian<quint16>(std::clamp(sample / 65 - 20, 0, 8) * 4096 + sample % 65);
            bytes.append(reinterpret_cast<const char*>(&value), 2);
        }
        wall_ = bench_->write("<b>wall 山.r16", bytes);
    }

    void cleanupTestCase() { bench_.reset(); }

    void cleanup() {
        if (dialog() != nullptr) {
            dialog()->reject();
        }
        bench_->window().document().history().setIndex(0);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void aDroppedFileIsPreviewedWithItsGuesses() {
        const Project before = bench_->project();
        bench_->drop({wall_}, bench_->find("viewport"));
        QVERIFY(previewed());
        QVERIFY(text("importFacts").startsWith("64 × 64 m, heights from 0 to 128.3 m"));
        QVERIFY(text("importFacts").contains("12.5% is steeper than 40°"));
        QVERIFY(text("importMessages").contains("guess"));
        QVERIFY(!text("importMessages").contains("--"));
        const QImage picture = bench_->find<QLabel>("importPicture").pixmap().toImage();
        const QColor steep = picture.pixelColor(100, picture.height() * 24 / 64);
        const QColor gentle = picture.pixelColor(100, picture.height() / 8);
        QVERIFY(steep.red() > 1.5 * steep.green() && gentle.red() < gentle.green());
        QVERIFY(bench_->find("byte_order").isVisible() && !bench_->find("mesh_scale").isVisible());
        QTest::keyClick(dialog(), Qt::Key_Escape);
        QVERIFY(dialog() == nullptr && bench_->project() == before);
    }

    void typedOptionsReachTheProjectAndTheRecipeStays() {
        typeInto(bench_->find("mask.slope"), "35");
        bench_->trigger("openHeightmap");
        bench_->answerFileDialog(wall_);
        QVERIFY(previewed());
        typeInto(bench_->find("cell_size"), "2,5");
        typeInto(bench_->find("high"), "80");
        typeInto(bench_->find("x"), "-100");
        QVERIFY(imported());
        QCOMPARE(options().cellSize, 2.5);
        QCOMPARE(options().origin[0], -100.0);
        QVERIFY(!options().rawSize);
        QCOMPARE(bench_->project().rockSize, defaultRockSize(2.5));
        QCOMPARE(bench_->setting("mask", "slope"), "35");
        QCOMPARE(bounds().max().x(), 160.0F);
        QVERIFY(std::abs(bounds().max().y() - 40) < 0.1F);
        QVERIFY(bench_->result().totals().value_or(Totals()).rocks > 0);
    }

    void unitysNumbersAreTypedAsUnityShowsThem() {
        openAs("Unity");
        typeInto(bench_->find("width"), "128");
        typeInto(bench_->find("high"), "60");
        typeInto(bench_->find("z"), "500");
        QVERIFY(imported());
        QCOMPARE(options().cellSize, 2.0);
        QCOMPARE(options().origin[2], -500.0);
        // Flip Vertically was off, so the file's last row comes first.
        QCOMPARE(bench_->result().picture().scene.terrain->heights().at(0, 0), 30.0F);

        bench_->trigger("terrainSettings");
        QVERIFY(previewed());
        QCOMPARE(bench_->find<QLineEdit>("width").text(), "128 m");
        QCOMPARE(bench_->find<QLineEdit>("z").text(), "500 m");
    }

    void unrealsNumbersAreTypedAsUnrealShowsThem() {
        openAs("Unreal");
        typeInto(bench_->find("cell_size"), "200");
        typeInto(bench_->find("z_scale"), "10");
        typeInto(bench_->find("y"), "-6400");
        typeInto(bench_->find("z"), "100");
        QVERIFY(imported());
        QVERIFY((options().origin == std::array{0.0, 1.0, -64.0}));
        QCOMPARE(bounds().max().x(), 128.0F);
        QCOMPARE(bounds().min().y(), -25.6F);
    }

    void terrain3dsNumbersAreTypedAsGodotShowsThem() {
        openAs("Godot Terrain3D");
        typeInto(bench_->find("low"), "-20");
        typeInto(bench_->find("high"), "40");
        QVERIFY(imported());
        QVERIFY(options().from == HeightConvention::Terrain3D);
        QCOMPARE(bounds().min().y(), -20.0F);
    }

    void optionsThatDoNotReadCannotBeImported() {
        openAs("Any other program");
        typeInto(bench_->find("columns"), "60");
        click(bench_->find("import"));
        QVERIFY(previewed());
        QVERIFY(text("importMessages").contains(nativeText(wall_.filename())));
        QVERIFY(!bench_->find("import").isEnabled());
        click(bench_->find("guessAgain"));
        QVERIFY(previewed() && bench_->find("import").isEnabled());
    }

    void aBrokenFileSaysWhy() {
        bench_->drop({bench_->write("broken.png", "not a picture")}, bench_->find("viewport"));
        QVERIFY(previewed());
        QVERIFY(text("importMessages").contains("broken.png"));
        QTest::keyClick(dialog(), Qt::Key_Return);
        QVERIFY(dialog() != nullptr);
    }

private:
    ImportDialog* dialog() const { return bench_->dialog<ImportDialog>(); }
    QString text(const QString& label) const { return bench_->find<QLabel>(label).text(); }
    HeightmapOptions options() const { return bench_->project().heightmapOptions; }
    const Bounds& bounds() const { return bench_->result().picture().scene.terrain->bounds(); }

    bool previewed() const {
        return eventually([this] { return dialog() == nullptr || dialog()->isPreviewCurrent(); }) &&
               dialog() != nullptr;
    }

    void openAs(const QString& convention) const {
        bench_->window().openFile(wall_);
        QVERIFY(previewed());
        choose(bench_->find("convention"), convention);
        QVERIFY(previewed());
    }

    bool imported() const {
        click(bench_->find("import"));
        const bool closed = eventually([this] { return dialog() == nullptr; });
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return closed && bench_->settle() && bench_->project().heightmap == wall_;
    }

    std::unique_ptr<Workbench> bench_;
    Path wall_;
};

SCARP_SUITE(ImportTest)

} // namespace scarp::test

#include "import_test.moc"
