#include "core/io/json/json_node.h"
#include "core/io/json/stored_limits.h"
#include "core/io/project/project_file.h"
#include "core/stages/registry.h"
#include "tests/support/run_program.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QScopeGuard>
#include <QStringEncoder>
#include <QTest>

#include <clocale>

namespace scarp::test {
namespace {

QString sampleProjectText() {
    return QString::fromStdString(bytesOfFile(SCARP_SAMPLES "/project_v1.scarp"));
}

/// What the sample says, when it lies in `folder`.
Project sampleProjectIn(const Path& folder) {
    Project project{.heightmap = folder / pathFromText("maps/山 崖.r16"),
                    .heightmapOptions = {.cellSize = 1.953,
                                         .heightRange = {{-10.5, 600}},
                                         .rawSize = {{65, 49}},
                                         .byteOrder = ByteOrder::Big,
                                         .flipRows = true,
                                         .from = HeightConvention::Unreal,
                                         .zScale = 117.1893,
                                         .meshScale = 0.01,
                                         .channel = "G",
                                         .origin = {500000.25, -10, 4100000.125}},
                    .rocks = {folder / "rocks", folder.parent_path() / "library/ledge.fbx"},
                    .exclusion = folder / "maps/roads.png",
                    .layers = {{.recipe = recipeOf({"mask", "cut"}), .rockSize = 7.5, .seed = -42}},
                    .method = 1,
                    .exclusionReading = {.channel = MaskReading::greyChannel}};
    for (const char* assignment : {"mask.slope=42.5", "cut.steps=auto", "cut.bypass=true"}) {
        project.firstLayer().recipe.set(assignment);
    }
    return project;
}

QByteArray encodedAs(QStringConverter::Encoding encoding, const QString& text) {
    return QStringEncoder(encoding).encode(text);
}

/// Few machines have the locale, but glibc can compile one into a folder of our own.
bool switchToGerman(const Scratch& scratch) {
    const char* const german = "de_DE.ISO-8859-1";
    const QString compiled = QString::fromStdString(pathText(scratch / german));
    if (runProgram("localedef", {"-i", "de_DE", "-f", "ISO-8859-1", compiled}).status == 0) {
        qputenv("LOCPATH", QByteArray::fromStdString(pathText(scratch.folder())));
    }
    return std::setlocale(LC_ALL, german) != nullptr ||
           std::setlocale(LC_ALL, "de_DE.UTF-8") != nullptr;
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    void theVersion1SampleOpensWhole_data() {
        const QString text = sampleProjectText();
        const QString marked = QChar(QChar::ByteOrderMark) + text;
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("as it is") << text.toUtf8();
        QTest::newRow("BOM") << "\xEF\xBB\xBF" + text.toUtf8();
        QTest::newRow("UTF-16 LE") << encodedAs(QStringConverter::Utf16LE, marked);
        QTest::newRow("UTF-16 BE") << encodedAs(QStringConverter::Utf16BE, marked);
        QTest::newRow("UTF-16, no BOM") << encodedAs(QStringConverter::Utf16LE, text);
        QTest::newRow("CRLF") << text.toUtf8().replace("\n", "\r\n");
        QTest::newRow("backslashes") << text.toUtf8().replace("/", "\\\\");
        QTest::newRow("comment") << "// Ours.\n" + text.toUtf8();
        QTest::newRow("as typed in options")
            << text.toUtf8().replace("[-10.5, 600]", "\"-10.5:600\"").replace("7.5", "\"7.5\"");
    }

    void theVersion1SampleOpensWhole() {
        QFETCH(const QByteArray, bytes);
        const Scratch scratch;
        QVERIFY(loadProject(scratch.write("a/a.scarp", bytes.toStdString())) ==
                sampleProjectIn(scratch / "a"));
    }

    void savingKeepsEverything() {
        const Scratch scratch;
        for (const Project& project : {sampleProjectIn(scratch.folder()), exampleProject()}) {
            saveProject(project, scratch / "a.scarp");
            QVERIFY(loadProject(scratch / "a.scarp") == project);
        }
    }

    void aProjectIsKnownUnderAnyName() {
        const Scratch scratch;
        saveProject(exampleProject(), scratch / "level");
        QVERIFY(isProjectFile(scratch / "level"));
        QVERIFY(isProjectFile(scratch / "gone.SCARP"));
        QVERIFY(!isProjectFile(scratch.write("map.raw", "{heights}")));
        QVERIFY(!isProjectFile(scratch / "gone.raw"));
    }

    void aMovedFolderTakesItsFilesAlong() {
        const Scratch scratch;
        create_directories(scratch / "old/level");
        saveProject(sampleProjectIn(scratch / "old/level"), scratch / "old/level/a.scarp");
        rename(scratch / "old", scratch / "new");
        QVERIFY(loadProject(scratch / "new/level/a.scarp") ==
                sampleProjectIn(scratch / "new/level"));
    }

    void aFileElsewhereOnTheDiskIsFoundAfterAMove() {
        const Scratch scratch;
        Project project = exampleProject();
        project.heightmap = scratch.write("map.r16", "heights");
        const std::string saved =
            encodeProject(project, scratch.folder().root_path() / "x/a.scarp");
        QVERIFY(loadProject(scratch.write("deep/er/a.scarp", saved)) == project);
    }

    void aGermanLocaleChangesNothing() {
        const Scratch scratch;
        const Project project = sampleProjectIn(scratch.folder());
        const std::string usual = encodeProject(project, scratch / "a.scarp");
        const auto restore = qScopeGuard([before = std::string(std::setlocale(LC_ALL, nullptr))] {
            qunsetenv("LOCPATH");
            std::setlocale(LC_ALL, before.c_str());
        });
        if (!switchToGerman(scratch)) {
            QSKIP("A German locale is not installed, and cannot be made.");
        }
        QCOMPARE(std::localeconv()->decimal_point, ",");
        QCOMPARE(encodeProject(project, scratch / "a.scarp"), usual);
        QVERIFY(decodeProject(usual, scratch / "a.scarp") == project);
    }

    void faultsAreNamed_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* from, const QByteArray& to, const char* message) {
            QTest::newRow(message) << sampleProjectText().toUtf8().replace(from, to) << message;
        };
        row("\"version\": 1", "\"version\": 6, \"edits\": []", "newer version of Scarp");
        row("\"version\": 1,", "", "\"version\" is missing");
        row("scarp-project", "scarp-preset", "but is \"scarp-preset\"");
        row("rock_size", "rocksize", "\"rocksize\" is unknown; the nearest is \"rock_size\"");
        row("flip_rows", "flipRows", "terrain: the key \"flipRows\" is unknown");
        row("7.5", "-1", "rock_size: -1 is outside the range");
        row("7.5", "7,5", "line 22");
        row("7.5", "1e999", "not valid JSON");
        row("-42", "1.5", "seed: 1.5 is not a whole number");
        row("-42", "1, \"seed\": 2", "\"seed\" is given twice");
        row("[65, 49]", "[65, 20000]", "terrain.raw_size: 20000 is outside");
        row("[-10.5, 600]", "[600, 0]", "first height must be below");
        row("[-10.5, 600]", "[600]", "not of the form MIN:MAX");
        row("500000.25, -10", "\"1,5\"", "terrain.origin[0]: \"1,5\" is not one number");
        row("roads", "\\u0000", "exclude: the text has a NUL");
        row("\"big\"", "\"middle\"", "not one of little, big");
        row("maps/roads", "maps\\roads", "exclude: the path has a control character");
        row("\"maps/roads.png\"", "[\"a\"]", "exclude: a single value");
        row("roads", "stra\xDF", "save it as UTF-8");
        row("-42", QByteArray(100000, '['), "nested deeper than the 32 levels");
        row("-42", '[' + QByteArray("0,").repeated(storedJsonLimits.values), "values allowed");
        row("-42", QByteArray(maxStoredMegabytes << 20U, ' '), "too large");
        QTest::newRow("empty") << QByteArray(" \n") << "it is empty";
        QTest::newRow("not an object") << QByteArray("[]") << "but is missing";
    }

    void faultsAreNamed() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, message);
        const Scratch scratch;
        const QString error =
            errorOf([&] { loadProject(scratch.write("a.scarp", bytes.toStdString())); });
        SCARP_VERIFY_CONTAINS(error, "a.scarp: ");
        SCARP_VERIFY_CONTAINS(error, message);
    }

    void aFileCutShortAnywhereIsRefused() {
        const std::string whole = sampleProjectText().trimmed().toStdString();
        for (std::size_t length = 0; length < whole.size(); ++length) {
            QVERIFY(!errorOf([&] { decodeProject(whole.substr(0, length), "a.scarp"); }).isEmpty());
        }
    }

    void theDefaultRockSizeSuitsTheCells() {
        QCOMPARE(defaultRockSize(1), 8);
        QCOMPARE(defaultRockSize(30), 120);
        QCOMPARE(defaultRockSize(0.05F), 1.6);
    }
};

SCARP_SUITE(ProjectTest)

} // namespace scarp::test

#include "project_test.moc"
