#include "core/params/parameter.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace scarp {
namespace {

template <class... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};
template <class... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

std::string limitsText(const Parameter& parameter) {
    return Message::tr("%1 to %2",
                       {formatNumber(parameter.limits.low), formatNumber(parameter.limits.high)});
}

double parseWithinLimits(const Parameter& parameter, std::string_view text) {
    const auto number = parseNumber(text);
    if (!number) {
        throw Error(Message::tr("%1 is not a number", {inQuotes(text)}));
    }
    if (*number < parameter.limits.low || *number > parameter.limits.high) {
        throw Error(
            Message::tr("%1 is outside the range %2", {trimmed(text), limitsText(parameter)}));
    }
    return *number;
}

struct Measure {
    double amount;
    std::optional<LengthUnit> unit;
};

Measure parseMeasure(const Parameter& parameter, std::string_view text) {
    const std::size_t unitAt = text.find_first_not_of("0123456789+-.eE ");
    if (unitAt == 0 || unitAt == std::string_view::npos) {
        return {parseWithinLimits(parameter, text), std::nullopt};
    }
    const double amount = parseWithinLimits(parameter, text.substr(0, unitAt));
    const std::string unit = lowerCase(text.substr(unitAt));
    const bool isArea = std::holds_alternative<Area>(parameter.defaultValue);
    if (unit == "m" || (isArea && (unit == "m2" || unit == "m²"))) {
        return {amount, LengthUnit::Metres};
    }
    if (unit == "cells" || unit == "cell") {
        return {amount, LengthUnit::Cells};
    }
    if (unit == "rocks" || unit == "rock") {
        return {amount, LengthUnit::Rocks};
    }
    throw Error(
        Message::tr("%1 is not a number with the unit m, cells or rocks", {inQuotes(text)}));
}

Steps parseSteps(const Parameter& parameter, std::string_view text) {
    if (lowerCase(text) == "auto") {
        return {};
    }
    const auto parts = split(text, ",;");
    if (parts.size() > maxSteps) {
        throw Error(Message::tr("%1 steps are more than the %2 allowed",
                                {std::to_string(parts.size()), std::to_string(maxSteps)}));
    }
    std::vector<Measure> measures;
    measures.reserve(parts.size());
    for (const std::string_view part : parts) {
        measures.push_back(parseMeasure(parameter, part));
    }
    // "6, 4, 2 cells" names its unit once, for all.
    const bool sharedUnit = std::none_of(measures.begin(), measures.end() - 1,
                                         [](const Measure& m) { return m.unit.has_value(); });
    Steps steps;
    for (const Measure& measure : measures) {
        const auto& unit = sharedUnit ? measures.back().unit : measure.unit;
        steps.push_back({measure.amount, unit.value_or(LengthUnit::Metres)});
    }
    return steps;
}

std::string formatSteps(const Steps& steps) {
    if (steps.empty()) {
        return "auto";
    }
    const bool sharedUnit = std::all_of(steps.begin(), steps.end(), [&](const Length& step) {
        return step.unit == steps.front().unit;
    });
    std::vector<std::string> parts;
    for (const Length& step : steps) {
        const bool named = !sharedUnit || &step == &steps.back();
        parts.push_back(formatNumber(step.amount) + (named ? " " + unitName(step.unit) : ""));
    }
    return joined(parts, ", ");
}

int parseWhole(const Parameter& parameter, std::string_view text) {
    const double number = parseWithinLimits(parameter, text);
    if (number != std::floor(number)) {
        throw Error(Message::tr("%1 is not a whole number", {text}));
    }
    return static_cast<int>(number);
}

Choice parseChoice(const Parameter& parameter, std::string_view text) {
    const auto& choices = parameter.choices;
    const auto found = std::find(choices.begin(), choices.end(), lowerCase(text));
    if (found == choices.end()) {
        throw Error(Message::tr("%1 is not one of %2", {inQuotes(text), joined(choices, ", ")}));
    }
    return {static_cast<int>(found - choices.begin())};
}

} // namespace

bool parseSwitch(std::string_view text) {
    text = trimmed(text);
    const std::string word = lowerCase(text);
    if (word == "true" || word == "on" || word == "yes" || word == "1") {
        return true;
    }
    if (word == "false" || word == "off" || word == "no" || word == "0") {
        return false;
    }
    throw Error(Message::tr("%1 is neither true nor false", {inQuotes(text)}));
}

Value parseValue(const Parameter& parameter, std::string_view text) {
    text = trimmed(text);
    const auto sized = [&]<class Size>(Size) -> Value {
        const Measure measure = parseMeasure(parameter, text);
        return Size{measure.amount, measure.unit.value_or(LengthUnit::Metres)};
    };
    return std::visit(
        Overloaded{[&](bool) -> Value { return parseSwitch(text); },
                   [&](int) -> Value { return parseWhole(parameter, text); },
                   [&](double) -> Value { return parseWithinLimits(parameter, text); },
                   [&](const Steps&) -> Value { return parseSteps(parameter, text); },
                   [&](Choice) -> Value { return parseChoice(parameter, text); }, sized},
        parameter.defaultValue);
}

std::string formatValue(const Parameter& parameter, const Value& value) {
    return std::visit(
        Overloaded{
            [](bool on) { return std::string(on ? "true" : "false"); },
            [](int whole) { return std::to_string(whole); },
            [](double number) { return formatNumber(number); },
            [](Length length) { return formatNumber(length.amount) + " " + unitName(length.unit); },
            [](Area area) {
                return formatNumber(area.amount) + " " +
                       (area.unit == LengthUnit::Metres ? "m2" : unitName(area.unit));
            },
            [](const Steps& steps) { return formatSteps(steps); },
            [&](Choice choice) { return parameter.choices.at(choice.index); }},
        value);
}

std::string describeRange(const Parameter& parameter) {
    const std::string limits = limitsText(parameter);
    return std::visit(
        Overloaded{
            [](bool) { return std::string("true or false"); },
            [&](Length) { return "m, cells or rocks; " + limits; },
            [&](Area) { return "m2, cells or rocks (squared); " + limits; },
            [&](const Steps&) { return "auto, or a list in m, cells or rocks; " + limits; },
            [&](Choice) { return joined(parameter.choices, " or "); },
            [&](auto) { return parameter.unit.empty() ? limits : parameter.unit + "; " + limits; }},
        parameter.defaultValue);
}

std::string unitName(LengthUnit unit) {
    if (unit == LengthUnit::Metres) {
        return "m";
    }
    return unit == LengthUnit::Cells ? "cells" : "rocks";
}

Hash hashValues(const std::vector<Parameter>& parameters, const Values& values) {
    Hash hash = 0;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        hash = hashOf(hash, hashText(formatValue(parameters[index], values[index])));
    }
    return hash;
}

} // namespace scarp
