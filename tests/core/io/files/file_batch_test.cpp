#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/io/files/file_batch.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

#include <atomic>
#include <csignal>
#include <thread>

namespace scarp::test {

class FileBatchTest : public QObject {
    Q_OBJECT

private slots:
    void nothingChangesBeforeTheCommit() {
        const Scratch scratch;
        scratch.write("a", "old");
        {
            FileBatch abandoned;
            abandoned.add(scratch / "a", "new");
            abandoned.add(scratch / "b", "new");
        }
        QCOMPARE(scratch.read("a"), "old");
        QCOMPARE(scratch.names(), QStringList{"a"});
    }

    void aCommitLeavesOnlyTheNewFiles() {
        const Scratch scratch;
        scratch.write("a", "old and longer");
        FileBatch batch;
        batch.add(scratch / "a", "new");
        batch.add(scratch / "山 b", "");
        batch.commit();
        QCOMPARE(scratch.read("a"), "new");
        QCOMPARE(scratch.names(), QStringList({"a", "山 b"}));
    }

    void aFailedRenameUndoesTheEarlierOnes() {
        const Scratch scratch;
        scratch.write("replaced", "old");
        FileBatch batch;
        for (const char* name : {"replaced", "added", "blocked"}) {
            batch.add(scratch / name, "new");
        }
        scratch.write("blocked/by a folder", "");
        SCARP_VERIFY_CONTAINS(errorOf([&] { batch.commit(); }), "blocked: cannot be written");
        QCOMPARE(scratch.read("replaced"), "old");
        QCOMPARE(scratch.names(), QStringList({"blocked", "replaced"}));
    }

    void impossiblePlacesAreNamed() {
        const Scratch scratch;
        SCARP_VERIFY_CONTAINS(errorOf([&] { checkWritable(scratch / "gone/a"); }),
                              "gone/a: cannot be written: its folder does not exist");
        SCARP_VERIFY_CONTAINS(errorOf([&] { writeFile(scratch.folder(), ""); }), "it is a folder");
        QVERIFY(scratch.names().isEmpty());
    }

    void aReadOnlyFolderKeepsItsFile() {
        using std::filesystem::perms;
        const Scratch scratch;
        const Path file = scratch.write("a", "old");
        permissions(scratch.folder(), perms::owner_read | perms::owner_exec);
        scratch.write("probe", "written");
        const bool enforced = scratch.read("probe").empty();
        const QString error = errorOf([&] { writeFile(file, "new"); });
        permissions(scratch.folder(), perms::owner_all);
        if (!enforced) {
            QSKIP("This user can write to a read-only folder.");
        }
        SCARP_VERIFY_CONTAINS(error, "a: cannot be written");
        QCOMPARE(scratch.read("a"), "old");
    }

    void aLinkIsWrittenThrough() {
        const Scratch scratch;
        std::error_code failure;
        create_symlink(scratch.write("real", "old"), scratch / "link", failure);
        if (failure) {
            QSKIP("Links cannot be made here.");
        }
        QVERIFY(isSameFile(scratch / "link", scratch / "real"));
        writeFile(scratch / "link", "new");
        QVERIFY(is_symlink(scratch / "link"));
        QCOMPARE(scratch.read("real"), "new");
    }

    void aLinkToAFileThatIsNotThereYetIsThatFile() {
        const Scratch scratch;
        std::error_code failure;
        std::filesystem::create_symlink("real", scratch / "link", failure);
        if (failure) {
            QSKIP("Links cannot be made here.");
        }
        QVERIFY(isSameFile(scratch / "link", scratch / "real"));
        writeFile(scratch / "link", "new");
        QCOMPARE(scratch.read("real"), "new");
    }

    void aReplacedFileKeepsItsPermissions() {
        using std::filesystem::perms;
        const Scratch scratch;
        const Path file = scratch.write("a", "old");
        permissions(file, perms::owner_all);
        const perms before = status(file).permissions();
        writeFile(file, "new");
        QVERIFY(status(file).permissions() == before);
    }

    void aSignalWaitsForTheLastRename() {
        constexpr int files = 60;
        const Scratch scratch;
        FileBatch batch;
        for (int index = 0; index < files; ++index) {
            batch.add(scratch.write(std::to_string(index), "old"), "new");
        }
        static const Scratch* watched = nullptr;
        static QStringList namesAtSignal;
        static std::string lastAtSignal;
        watched = &scratch;
        // It runs within a call of raise(), so it may do anything.
        const auto usual = std::signal(SIGTERM, [](int) { // NOLINT(bugprone-signal-handler)
            namesAtSignal = watched->names();
            lastAtSignal = watched->read(std::to_string(files - 1));
        });
        std::atomic<bool> isDone = false;
        std::thread interrupter([&] {
            while (!isDone && scratch.read("0") != "new") {
            }
            std::raise(SIGTERM);
        });
        batch.commit();
        isDone = true;
        interrupter.join();
        std::signal(SIGTERM, usual);
        QCOMPARE(lastAtSignal, "new");
        QCOMPARE(namesAtSignal.size(), files);
    }

    void whatAKilledProgramLeftIsClearedUp() {
        const Scratch scratch;
        const std::string ofAnother = ".scarp-" + formatId(hashText("b")) + "-1234.new";
        for (const std::string& name : {".scarp-" + formatId(hashText("a")) + "-1234.old",
                                        std::string(".scarp-old-1234"), ofAnother}) {
            scratch.write(name, "left");
        }
        writeFile(scratch / "a", "new");
        QCOMPARE(scratch.names(), QStringList({QString::fromStdString(ofAnother), "a"}));
    }
};

SCARP_SUITE(FileBatchTest)

} // namespace scarp::test

#include "file_batch_test.moc"
