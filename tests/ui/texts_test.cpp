#include "core/io/files/file_batch.h"
#include "core/stages/registry.h"
#include "tests/support/run_program.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"

#include <QMessageBox>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace scarp::test {

class TextsTest : public QObject {
    Q_OBJECT

    static QStringList placeholdersOf(const QString& text) {
        QStringList all;
        // The last is a hint of the command line, which the window must still recognise.
        const QRegularExpression kept(R"(%L?[\dn]|\[\*\]|&\w| \(--[a-z][^)]*\))");
        for (const auto& match : kept.globalMatch(text)) {
            all.append(match.captured().toUpper());
        }
        all.sort();
        return all;
    }

    static std::string parameterPage() {
        std::string page =
            "# Parameters\n\n"
            "This page is [generated](development.md#texts) from the stages' declarations. In "
            "scripts, set a\nparameter by its key, as in `--set mask.slope=45`; every stage also "
            "has `ID.bypass`. A length in\n`rocks` counts rock sizes, and one in `cells` counts "
            "cells of the heightmap. Presets override some\nof these defaults.\n";
        for (const StageType& type : stageTypes()) {
            page += "\n## " + type.label + "\n\n" + type.help +
                    "\n\n| Parameter | Key | Default | Range | Effect |\n| --- | --- | --- | --- | "
                    "--- |\n";
            for (const Parameter& parameter : type.parameters) {
                page += "| " + parameter.label + " | `" + type.id + "." + parameter.key + "` | " +
                        formatValue(parameter, parameter.defaultValue) + " | " +
                        describeRange(parameter) + " | " + parameter.help + " |\n";
            }
        }
        return page;
    }

private slots:
    void cleanup() {
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
        installLanguage("en");
    }

    void everyTextIsTranslatedWithItsPlaceholders() {
        const Scratch scratch;
        const QString folder = SCARP_ROOT "/resources/translations/";
        const Path copy = scratch.write("zh.ts", bytesOfFile(toPath(folder + "scarp_zh_CN.ts")));
        const ProgramRun update = runProgram(
            SCARP_CMAKE,
            {"-DLUPDATE=" + QString(SCARP_LUPDATE), "-DTS=" + nativeText(copy),
             "-DSCRATCH=" + nativeText(scratch.folder()), "-P", folder + "update.cmake"});
        // lupdate warns of a tr() that would look for its text under another class's name.
        QCOMPARE(update.messages, "");
        QCOMPARE(update.status, 0);

        QXmlStreamReader reader(bytesOf(copy));
        QStringList faulty;
        QString source;
        int messages = 0;
        while (!reader.atEnd()) {
            const bool opens = reader.readNext() == QXmlStreamReader::StartElement;
            if (opens && reader.name() == u"source") {
                source = reader.readElementText();
            } else if (opens && reader.name() == u"translation") {
                const bool finished = !reader.attributes().hasAttribute("type");
                const QString text = reader.readElementText(QXmlStreamReader::IncludeChildElements);
                if (!finished || text.trimmed().isEmpty() ||
                    placeholdersOf(text) != placeholdersOf(source)) {
                    faulty.append(source);
                }
                ++messages;
            }
        }
        QVERIFY(!reader.hasError() && messages > 300);
        QVERIFY2(faulty.isEmpty(),
                 qPrintable("Translate these (docs/development.md):\n" + faulty.join('\n')));
    }

    void everyDeclarationIsMarkedForTranslation() {
        installLanguage("zh_CN");
        std::vector<std::string> texts;
        for (const StageType& type : stageTypes()) {
            texts.insert(texts.end(), {type.label, type.help, type.itemName});
            for (const Parameter& parameter : type.parameters) {
                texts.insert(texts.end(), {parameter.label, parameter.help});
                texts.insert(texts.end(), parameter.choices.begin(), parameter.choices.end());
            }
        }
        for (const Preset& preset : builtinPresets()) {
            texts.insert(texts.end(), {preset.name, preset.description});
        }
        for (const std::string& text : texts) {
            QVERIFY2(declaredText(text) != toText(text), text.c_str());
        }
    }

    void theLanguageIsTheSystemsUntilOneIsChosen() {
        const Scratch user;
        QLocale::setDefault(QLocale(QLocale::Chinese, QLocale::China));
        installLanguage(UserSettings(user.folder()).language());
        const WindowFixture app(user.folder());
        QCOMPARE(app.find("simple.sink").accessibleName(), "埋入深度");
        QCOMPARE(app.find<QAction>("export").iconText(), "导出岩石…");
        QVERIFY(QFontMetrics(QApplication::font()).inFont(u'岩'));

        app.trigger("language.en");
        QVERIFY(app.dialog<QMessageBox>() != nullptr);
        installLanguage(UserSettings(user.folder()).language());
        QCOMPARE(declaredText("Sink"), "Sink");
    }

    void theParameterPageIsCurrent() {
        const Path page = toPath(SCARP_ROOT "/docs/parameters.md");
        if (qEnvironmentVariableIsSet("SCARP_RENEW")) {
            writeFile(page, parameterPage());
        }
        QVERIFY2(bytesOf(page).replace('\r', "").toStdString() == parameterPage(),
                 "Use ./run renew to rewrite docs/parameters.md.");
    }
};

SCARP_SUITE(TextsTest)

} // namespace scarp::test

#include "texts_test.moc"
