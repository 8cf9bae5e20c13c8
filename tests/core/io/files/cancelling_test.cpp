#include "core/base/parallel.h"
#include "core/io/export/export_text.h"
#include "core/io/files/file_batch.h"
#include "core/io/files/word_reader.h"
#include "core/io/terrain/image_file.h"
#include "tests/support/exporting.h"
#include "tests/support/pipeline.h"
#include "tests/support/scratch.h"
#include "tests/support/shapes.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QTest>

namespace scarp::test {

class CancellingTest : public QObject {
    Q_OBJECT

    /// Whether `work`, which is given the flag of its scope, ends with Cancelled.
    static bool stops(const std::function<void(CancelFlag&)>& work) {
        CancelFlag flag;
        const CancelScope scope(flag);
        try {
            work(flag);
        } catch (const Cancelled&) {
            return true;
        }
        return false;
    }

    static Path writePicture(const Path& file) {
        QImage image(64, 64, QImage::Format_Grayscale8);
        image.fill(Qt::gray);
        image.save(QString::fromStdString(pathText(file)));
        return file;
    }

private slots:
    void aScopeReachesParallelLoopsAndThenEnds() {
        QVERIFY(!stops([](const CancelFlag& flag) {
            const auto seen = parallelMap(1000, CancelFlag::current(),
                                          [](std::size_t) { return &CancelFlag::current(); });
            QCOMPARE(std::ranges::count(seen, &flag), 1000);
        }));
        QVERIFY(&CancelFlag::current() == &CancelFlag::never());
    }

    void aPictureStopsAtItsNextRow() {
        const Scratch scratch;
        for (const auto& [name, open] : {std::pair("a.png", &openPng), {"a.pgm", &openPgm}}) {
            InputFile file(writePicture(scratch / name));
            const ImageFile image = open(file);
            int rows = 0;
            QVERIFY(stops([&](CancelFlag& flag) {
                image.decode([&](const PixelRun&) {
                    if (++rows == 3) {
                        flag.cancel();
                    }
                });
            }));
            QCOMPARE(rows, 3);
        }
    }

    void aTextStopsBeforeItsEnd() {
        const Scratch scratch;
        std::string lines;
        for (int line = 0; line < 200'000; ++line) {
            lines += "1\n";
        }
        InputFile file(scratch.write("a.xyz", lines));
        WordReader words(file, "");
        QVERIFY(stops([&](CancelFlag& flag) {
            for (flag.cancel(); !words.word().empty();) {
                words.advance();
            }
        }));
        QVERIFY(words.line() < 100'000);
    }

    void aStoppedLoadSpoilsNoCache() {
        const Scratch scratch;
        const auto rockOf = [](const std::string& height) {
            return "v 0 0 0\nv 1 0 0\nv 0 " + height + " 0\nv 0 0 1\n" +
                   "f 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n";
        };
        Project project;
        SceneLoader loader;
        // Each time, what is new is the first thing that has to be read.
        const std::vector<std::function<void()>> changes{
            [&] { project.heightmap = writePicture(scratch / "land.png"); },
            [&] { project.rocks = {scratch.write("rocks/a.obj", rockOf("1")).parent_path()}; },
            [&] { scratch.write("rocks/b.obj", rockOf("2")); },
            [&] { project.exclusion = writePicture(scratch / "mask.png"); }};
        for (const auto& change : changes) {
            change();
            QVERIFY(stops([&](CancelFlag& flag) {
                flag.cancel();
                loader.load(project);
            }));
            const LoadedScene again = loader.load(project);
            const LoadedScene fresh = SceneLoader().load(project);
            QCOMPARE(again.scene.terrain->contentHash(), fresh.scene.terrain->contentHash());
            QCOMPARE(again.scene.library->size(), fresh.scene.library->size());
            QVERIFY(again.warnings == fresh.warnings && again.sources == fresh.sources);
        }
    }

    void aLongListStopsBeforeItsEnd() {
        constexpr std::size_t count = 1'000'000;
        std::atomic<std::size_t> written = 0;
        QVERIFY(stops([&](CancelFlag& flag) {
            std::string text;
            appendEach(text, count, ",", [&](std::string&, std::size_t) {
                ++written;
                flag.cancel();
            });
        }));
        QVERIFY(written < count / 10);
    }

    void aStoppedBatchLeavesTheFilesAsTheyWere() {
        const Scratch scratch;
        const Path old = scratch.write("old.txt", "old");
        QVERIFY(stops([&](CancelFlag& flag) {
            FileBatch batch;
            batch.add(old, "new");
            batch.addFolder(scratch / "side");
            batch.add(scratch / "side/new.txt", "new");
            flag.cancel();
            batch.commit();
        }));
        QCOMPARE(scratch.names(), QStringList{"old.txt"});
        QVERIFY(scratch.read("old.txt") == "old");
    }

    void aStoppedExportWritesNoFormat() {
        const Scratch scratch;
        const Evaluation evaluation = dressed(sceneOf(straightWall(32, 10, 3), 6));
        for (const ExportFormat& format : exportFormats()) {
            QVERIFY(stops([&](CancelFlag& flag) {
                flag.cancel();
                exportTo({}, evaluation, {scratch / ("rocks" + std::string(format.extension))});
            }));
        }
        QCOMPARE(scratch.names(), QStringList());
    }
};

SCARP_SUITE(CancellingTest)

} // namespace scarp::test

#include "cancelling_test.moc"
