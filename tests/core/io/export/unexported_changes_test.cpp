#include "core/io/export/unexported_changes.h"
#include "tests/core/io/export/sample_rocks.h"
#include "tests/support/exporting.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class UnexportedChangesTest : public QObject {
    Q_OBJECT

private slots:
    void aForeignFileIsNoExport() {
        const Scratch folder;
        const Project project = projectExporting({.files = {folder.write("a.json", "[1, 2]")}});
        QVERIFY(!findUnexportedChanges(project, evaluationWith({{1, 1}})).isReadable);
    }

    void everyFormatIsComparedWith_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"a.json", "a.fbx", "a.glb", "a.csv", "a.usda", "a.tscn",
                                 "a_{cell}.json", "a_{cell}.glb"}) {
            QTest::newRow(name) << name;
        }
    }

    void everyFormatIsComparedWith() {
        QFETCH(const QString, name);
        const Scratch folder;
        const Project project = projectExporting(
            {.engine = Engine::Unity,
             .files = {folder / name.toStdString()},
             .streamingCell = name.contains('{') ? std::optional(2.0) : std::nullopt},
            {100, 5, -40});
        const Evaluation before =
            evaluationWith({{1, 1, {1, 0, 1}}, {2, 1, {3, 0, 1}}, {3, 1, {7, 0, 3}}});
        QVERIFY(findUnexportedChanges(project, before).file.empty());

        exportRocks(project, before, project.exports, {});
        UnexportedChanges changes = findUnexportedChanges(project, before);
        QVERIFY(!changes.file.empty() && changes.added.empty() && changes.moved.empty() &&
                changes.removed == 0U);

        changes = findUnexportedChanges(
            project, evaluationWith({{1, 1, {1, 0, 1}}, {2, 1, {3, 1, 1}}, {4, 1, {5, 0, 1}}}));
        QVERIFY(changes.added == std::vector<Hash>{4} && changes.moved == std::vector<Hash>{2} &&
                changes.removed == 1U);
        if (name.endsWith(".json")) {
            QVERIFY(changes.removedBoxes.at(0).centre.isApprox(Vec3(7, 0, 3), 1e-4F));
        }
    }
};

SCARP_SUITE(UnexportedChangesTest)

} // namespace scarp::test

#include "unexported_changes_test.moc"
