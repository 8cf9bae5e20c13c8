#include "core/io/json/typed_values.h"

#include "core/pipeline/scene.h"

#include <limits>

namespace scarp {
namespace {

template <class Number>
Number parseAsParameter(std::string_view text, Range limits) {
    const Parameter parameter{
        .key = {}, .label = {}, .help = {}, .limits = limits, .defaultValue = Number{}};
    return std::get<Number>(parseValue(parameter, text));
}

} // namespace

double numberWithin(std::string_view text, Range limits) {
    return parseAsParameter<double>(text, limits);
}

int wholeNumberWithin(std::string_view text, Range limits) {
    return parseAsParameter<int>(text, limits);
}

double parseRockSize(std::string_view text) {
    return numberWithin(text, rockSizeLimits);
}

int parseSeed(std::string_view text) {
    using Limits = std::numeric_limits<int>;
    return wholeNumberWithin(text, {Limits::min(), Limits::max()});
}

LayerId parseLayerId(std::string_view text) {
    return static_cast<LayerId>(wholeNumberWithin(text, {0, std::numeric_limits<LayerId>::max()}));
}

int parseChoice(std::string_view text, std::vector<std::string> words) {
    const Parameter choice{
        .key = {}, .label = {}, .help = {}, .choices = std::move(words), .defaultValue = Choice{}};
    return std::get<Choice>(parseValue(choice, text)).index;
}

std::vector<double> numbersWithin(std::string_view text, std::size_t count, Range limits) {
    const std::vector<std::string_view> parts = split(text, ",");
    if (parts.size() != count) {
        throw Error(Message::tr("it must be a list of %1 numbers", {std::to_string(count)}));
    }
    std::vector<double> numbers(count);
    std::ranges::transform(parts, numbers.begin(),
                           [&](std::string_view part) { return numberWithin(part, limits); });
    return numbers;
}

} // namespace scarp
