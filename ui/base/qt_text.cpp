#include "ui/base/qt_text.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QRegularExpression>

namespace scarp::ui {

QString toText(const std::string& utf8) {
    return QString::fromStdString(utf8);
}

QString nativeText(const Path& path) {
    return QDir::toNativeSeparators(toText(pathText(path)));
}

Path toPath(const QString& text) {
    return pathFromText(text.toStdString());
}

QString declaredText(const std::string& source) {
    return QCoreApplication::translate("Declarations", source.c_str());
}

QString phraseText(const Phrase& phrase) {
    return toText(phrase.filledInto(declaredText(phrase.pattern).toStdString(),
                                    QLocale().decimalPoint() == "," ? ',' : '.'));
}

QString messageText(const std::string& message) {
    static const QRegularExpression option(R"( \(--[a-z][^)]*\))");
    return toText(message).remove(option);
}

QString sentence(QString text) {
    return text.isEmpty() ? text : text.replace(0, 1, text.front().toUpper());
}

QString warningsText(const std::vector<std::string>& warnings) {
    QStringList lines;
    for (const std::string& warning : warnings) {
        lines.append(sentence(messageText(warning)));
    }
    return lines.join('\n');
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString numberText(double number, int digits) {
    // Latin digits and no grouping, so that a field reads back what it shows.
    const double rounded = QString::number(number, 'g', digits).toDouble() + 0.0;
    QString text = QString::number(rounded, 'f', QLocale::FloatingPointShortest);
    return QLocale().decimalPoint() == "," ? text.replace('.', ',') : text;
}

QString countText(std::size_t count) {
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(static_cast<qulonglong>(count));
}

QString percentText(double share) {
    return QCoreApplication::translate("Numbers", "%1%")
        .arg(QLocale().toString(100 * share, 'f', 1));
}

} // namespace scarp::ui
