#include "ui/widgets/value_text.h"

#include "ui/base/qt_text.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace scarp::ui {
namespace {

bool writesDecimalComma() {
    return QLocale().decimalPoint() == ",";
}

} // namespace

double amountOf(const Value& value) {
    if (const auto* whole = std::get_if<int>(&value)) {
        return *whole;
    }
    if (const auto* length = std::get_if<Length>(&value)) {
        return length->amount;
    }
    if (const auto* area = std::get_if<Area>(&value)) {
        return area->amount;
    }
    return std::get<double>(value);
}

Value withAmount(Value value, double amount) {
    if (auto* whole = std::get_if<int>(&value)) {
        *whole = static_cast<int>(std::lround(amount));
    } else if (auto* length = std::get_if<Length>(&value)) {
        length->amount = amount;
    } else if (auto* area = std::get_if<Area>(&value)) {
        area->amount = amount;
    } else {
        value = amount;
    }
    return value;
}

double toDigits(double amount, int digits) {
    return QString::number(amount, 'g', digits).toDouble();
}

std::optional<LengthUnit> unitOf(const Value& value) {
    if (const auto* length = std::get_if<Length>(&value)) {
        return length->unit;
    }
    if (const auto* area = std::get_if<Area>(&value)) {
        return area->unit;
    }
    return std::nullopt;
}

Value inUnit(const Value& value, LengthUnit unit, const Units& units) {
    const double ratio = units.metresPer(unitOf(value).value_or(unit)) / units.metresPer(unit);
    if (std::holds_alternative<Area>(value)) {
        return Area{toDigits(amountOf(value) * ratio * ratio, 6), unit};
    }
    return Length{toDigits(amountOf(value) * ratio, 6), unit};
}

QString unitText(LengthUnit unit, bool squared) {
    QString name = QCoreApplication::translate("Units", "m");
    if (unit == LengthUnit::Cells) {
        name = QCoreApplication::translate("Units", "cells");
    } else if (unit == LengthUnit::Rocks) {
        name = QCoreApplication::translate("Units", "rocks");
    }
    return squared ? name + "²" : name;
}

QString unitSuffix(const Parameter& parameter) {
    for (const auto& [name, sign] : {std::pair{"degrees", "°"}, {"percent", "%"}, {"times", "×"}}) {
        if (parameter.unit == name) {
            return sign;
        }
    }
    return parameter.unit.empty() ? QString() : " " + declaredText(parameter.unit);
}

Value parseTyped(const Parameter& parameter, const QString& typed, const Value& current) {
    QString text = typed.trimmed().replace(',', '.');
    for (const QString& suffix : {toText(parameter.unit), unitSuffix(parameter), QString("²")}) {
        if (text.endsWith(suffix)) {
            text.chop(suffix.size());
        }
    }
    const Value parsed = parseValue(parameter, text.toStdString());
    const bool namesUnit = !text.isEmpty() && (text.back().isLetter() || text.endsWith("m2"));
    return namesUnit ? parsed : withAmount(current, amountOf(parsed));
}

QString stepsText(const Parameter& parameter, const Steps& steps) {
    QString text = toText(formatValue(parameter, steps));
    return writesDecimalComma() ? text.replace(',', ';').replace('.', ',') : text;
}

Steps parseTypedSteps(const Parameter& parameter, const QString& typed) {
    static const QRegularExpression spaceBetweenSteps(R"((?<=[\w.]) (?=\d))");
    QString text = typed.simplified().replace(spaceBetweenSteps, ";");
    if (writesDecimalComma()) {
        text.replace(", ", ";");
    }
    // "6,4,2,1" is a list anywhere; in "6; 4; 1,5" the comma cannot be a separator.
    if (text.contains(';') || (writesDecimalComma() && text.count(',') == 1)) {
        text.replace(", ", ";").replace(',', '.');
    }
    return std::get<Steps>(parseValue(parameter, text.isEmpty() ? "auto" : text.toStdString()));
}

} // namespace scarp::ui
