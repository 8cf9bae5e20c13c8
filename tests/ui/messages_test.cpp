#include "core/analysis/no_rocks.h"
#include "core/base/message.h"
#include "core/io/files/file_batch.h"
#include "core/io/library/library_file.h"
#include "core/io/meshes/rock_import.h"
#include "core/io/project/project_file.h"
#include "core/io/project/scene_loader.h"
#include "core/io/terrain/heightmap.h"
#include "core/level/level_evaluator.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/base/failure.h"
#include "ui/base/qt_text.h"
#include "ui/base/user_settings.h"

#include <QDirIterator>
#include <QImage>
#include <QRegularExpression>

namespace scarp::test {

class MessagesTest : public QObject {
    Q_OBJECT

    /// Without two English words in a row.
    static bool isChinese(const QString& text) {
        return text.contains(QRegularExpression(R"(\p{Han})")) &&
               !text.contains(QRegularExpression("[a-z]{2} [a-z]{2}"));
    }

    /// The statements that throw or warn in words of their own.
    static QStringList untranslatedIn(const QString& code);

    static std::string rampOfSamples(int side) {
        std::string bytes;
        for (int sample = 0; sample < side * side; ++sample) {
            bytes += {static_cast<char>(sample % side), static_cast<char>(sample / side)};
        }
        return bytes;
    }

    /// With guesses of a tile set, its RAW files, a folder of rocks and a mask.
    static Project projectOfGuesses(const Scratch& scratch) {
        Project project;
        scratch.write("tiles/map_x0_y0.r16", rampOfSamples(17));
        project.heightmap = scratch.write("tiles/map_x1_y0.r16", rampOfSamples(17)).parent_path();
        scratch.write("rocks/source.blend", "BLENDER");
        scratch.write("rocks/rock.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n"
                                        "f 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n");
        project.rocks = {scratch / "rocks"};
        QImage splat(4, 4, QImage::Format_RGB32);
        splat.fill(Qt::green);
        splat.setPixelColor(0, 0, Qt::red);
        project.exclusion = scratch / "splat.png";
        splat.save(nativeText(project.exclusion));
        return project;
    }

private slots:
    void init() { installLanguage("zh_CN"); }
    void cleanup() { installLanguage("en"); }

    void noMessageIsLeftOutOfTranslation() {
        QCOMPARE(untranslatedIn(R"(throw Error(name + ": it is; bad");)").size(), 1);
        QCOMPARE(untranslatedIn(R"(warnings.push_back(Message::tr("A b") + " or so");)").size(), 1);
        QStringList found;
        int files = 0;
        for (const char* layer : {SCARP_ROOT "/core", SCARP_ROOT "/render"}) {
            for (QDirIterator file(layer, {"*.cpp", "*.h"}, QDir::Files,
                                   QDirIterator::Subdirectories);
                 file.hasNext(); ++files) {
                found += untranslatedIn(bytesOf(toPath(file.next())));
            }
        }
        QVERIFY(files > 100);
        QVERIFY2(found.isEmpty(), qPrintable("Use Message::tr in:\n" + found.join('\n')));
    }

    void argumentsAreLeftAsTheyAre() {
        const std::string message = Message::tr("%1 is not one of %2", {"%2", "%1 100%"});
        QCOMPARE(toText(message), "%2 不是 %1 100% 之一");
        QCOMPARE(toText(Message::englishOf(message)), "%2 is not one of %1 100%");
    }

    void badFilesAreRefusedInChinese() {
        const Scratch scratch;
        using Reader = std::function<void(const Path&)>;
        const Reader terrain = [](const Path& file) { loadHeightmap(file, {}); };
        const Reader rock = [](const Path& file) { loadRocks({file}); };
        const Reader project = [](const Path& file) { loadProject(file); };
        const Reader library = [](const Path& file) { loadLibraryFile(file); };
        const std::vector<std::tuple<Reader, const char*, const char*>> cases{
            {terrain, "empty.png", ""},
            {terrain, "other.png", "nonsense"},
            {terrain, "short.png", "\x89PNG\r\n\x1A\n"},
            {terrain, "odd.r16", "abc"},
            {terrain, "odd.hgt", "abcdef"},
            {terrain, "short.pgm", "P5 9 9 255 a"},
            {terrain, "key.asc", "ncols 2\nnrows 2\ncelsize 1\n1 2 3 4\n"},
            {terrain, "word.asc", "ncols 2\nnrows 2\ncellsize 1\n1 2 3x 4\n"},
            {terrain, "long.asc", "ncols 2\nnrows 2\ncellsize 1\n1 2 3 4 5\n"},
            {terrain, "pack.zip", "PK\x03\x04...."},
            {rock, "source.blend", "BLENDER"},
            {rock, "line.obj", "v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3\n"},
            {rock, "header.ply", "ply\nformat ascii 1.0\n"},
            {project, "plain.scarp", "{}"},
            {project, "twice.scarp", R"({"format": 1, "format": 2})"},
            {library, "newer.scarplib", R"({"format": "scarp-library", "version": 999})"},
            {library, "key.scarplib", R"({"format": "scarp-library", "version": 2, "rock": 1})"}};
        for (const auto& each : cases) {
            const Path file = scratch.write(std::get<1>(each), std::get<2>(each));
            const QString reason = failureOf([&] { std::get<0>(each)(file); });
            QVERIFY2(isChinese(QString(reason).remove(toText(pathText(file)))),
                     qPrintable(nativeText(file) + " -> " + reason));
        }
        SCARP_VERIFY_CONTAINS(failureOf([&] { writeFile(scratch / "no/file", "a"); }), "无法写入");
    }

    void badSettingsAreRefusedInChinese() {
        for (const char* setting : {"mask", "musk.slope=1", "mask.slop=1", "mask.slope=x",
                                    "mask.slope=900", "mask.bypass=perhaps"}) {
            const QString reason = failureOf([&] { Project().firstLayer().recipe.set(setting); });
            QVERIFY2(isChinese(reason), qPrintable(reason));
        }
    }

    void warningsAreChineseWithoutHintsOfTheCommandLine() {
        const Scratch scratch;
        Project project = projectOfGuesses(scratch);
        project.heightmapOptions.cellSize = 100;
        project.firstLayer().prefabs = {"absent"};
        project.library.put({"pile", {{"absent"}}});
        LoadedScene loaded = SceneLoader().load(project);
        project = {};
        project.heightmap = scratch.write("flat.r16", std::string(2UL * 17 * 17, '\0'));
        const LoadedScene flat = SceneLoader().load(project);
        loaded.warnings.push_back(
            noRocksWarning(LevelEvaluator().evaluate(flat.scene, flat.level)).value());
        loaded.warnings.push_back(loadHeightmap(project.heightmap, {}).format);
        QVERIFY(loaded.warnings.size() >= 9);
        int hints = 0;
        for (const std::string& warning : loaded.warnings) {
            hints += toText(warning).contains("(--") ? 1 : 0;
            QVERIFY2(isChinese(messageText(warning)) && !messageText(warning).contains("--"),
                     warning.c_str());
        }
        QVERIFY(hints >= 2);
    }

    void guessesAreConfirmedInEitherLanguage() {
        const Scratch scratch;
        const Project doubtful = projectOfGuesses(scratch);
        const std::vector<std::string> chinese = SceneLoader().load(doubtful).guesses;
        Project inChinese = doubtful;
        confirmGuesses(inChinese, chinese);
        QVERIFY(chinese.size() >= 5 && std::ranges::all_of(chinese, isChinese, toText));

        installLanguage("en");
        Project inEnglish = doubtful;
        confirmGuesses(inEnglish, SceneLoader().load(doubtful).guesses);
        QVERIFY(inChinese.confirmedGuesses == inEnglish.confirmedGuesses);
        const LoadedScene english = SceneLoader().load(inChinese);
        QVERIFY(english.guesses.empty());

        installLanguage("zh_CN");
        const LoadedScene again = SceneLoader().load(inEnglish);
        QVERIFY(again.guesses.empty());
        QCOMPARE(again.warnings.size(), english.warnings.size());
    }
};

// Below the class, as moc loses its way in these raw strings.
QStringList MessagesTest::untranslatedIn(const QString& code) {
    static const QRegularExpression statement(
        R"re((?:throw Error|(?<!void )\brefuse\w*|(?:arnings|guesses|faults)_?\.\w+_back)\()re"
        R"re((?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|[^;"'])*;)re");
    static const QRegularExpression literal(
        R"re((Message::tr\(\s*|"Message",\s*)?((?:"(?:\\.|[^"\\])*"\s*)+))re");
    static const QRegularExpression words("[A-Za-z]{2} | [A-Za-z]{2}");
    QStringList found;
    for (const auto& each : statement.globalMatch(code)) {
        for (const auto& text : literal.globalMatch(each.captured())) {
            if (text.captured(1).isEmpty() && text.captured(2).contains(words)) {
                found.append(each.captured());
            }
        }
    }
    return found;
}

SCARP_SUITE(MessagesTest)

} // namespace scarp::test

#include "messages_test.moc"
