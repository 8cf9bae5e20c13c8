#include "ui/dialogs/contact_sheet/variables.h"

#include "core/pipeline/stage_type.h"
#include "ui/base/qt_text.h"
#include "ui/document/recipe_edits.h"
#include "ui/widgets/value_text.h"

namespace scarp::ui {
namespace {

bool isNumber(const Value& value) {
    return std::holds_alternative<int>(value) || std::holds_alternative<double>(value) ||
           unitOf(value);
}

} // namespace

std::vector<Variable> variablesOf(const Layer& layer) {
    constexpr Range seeds{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};
    std::vector<Variable> all{
        {declaredText("Seed"),
         {.key = "seed", .label = {}, .help = {}, .limits = seeds, .defaultValue = 0},
         [](const Layer& own) { return own.seed; },
         [](Layer& own, const Value& value) { own.seed = std::get<int>(value); }},
        {declaredText("Rock size"),
         {.key = "rock_size",
          .label = {},
          .help = {},
          .unit = "m",
          .limits = rockSizeLimits,
          .slider = {layer.rockSize / 2, 2 * layer.rockSize},
          .defaultValue = usualRockSize},
         [](const Layer& own) { return own.rockSize; },
         [](Layer& own, const Value& value) { own.rockSize = std::get<double>(value); }}};
    for (std::size_t index = 0; index < layer.recipe.stages.size(); ++index) {
        const Stage& stage = layer.recipe.stages[index];
        for (std::size_t key = 0; !stage.bypassed && key < stage.values.size(); ++key) {
            const Parameter& parameter = stage.type->parameters[key];
            if (isNumber(stage.values[key]) && parameter.isUsed(stage.values)) {
                all.push_back({stageLabel(stage) + ": " + declaredText(parameter.label), parameter,
                               [index, key](const Layer& own) {
                                   return own.recipe.stages.at(index).values.at(key);
                               },
                               [index, key](Layer& own, const Value& value) {
                                   own.recipe.stages.at(index).values.at(key) = value;
                               }});
            }
        }
    }
    return all;
}

std::vector<Value> usualValuesOf(const Variable& variable, const Layer& layer, const Units& units,
                                 int count) {
    const Value current = variable.get(layer);
    const Parameter& parameter = variable.parameter;
    const auto [low, high] =
        parameter.slider.low < parameter.slider.high ? parameter.slider : parameter.limits;
    std::vector<Value> values;
    for (int step = 0; step < count; ++step) {
        const double share = static_cast<double>(step) / (count - 1);
        Value value;
        if (parameter.key == "seed") {
            value = withAmount(current, std::min(amountOf(current) + step, high));
        } else {
            const double amount =
                low > 0 ? low * std::pow(high / low, share) : std::lerp(low, high, share);
            const auto unit = unitOf(current);
            value = unit ? inUnit(withAmount(inUnit(current, LengthUnit::Rocks, units), amount),
                                  *unit, units)
                         : withAmount(current, amount);
            value = withAmount(value, std::clamp(toDigits(amountOf(value), 2), parameter.limits.low,
                                                 parameter.limits.high));
        }
        if (std::ranges::count(values, value) == 0) {
            values.push_back(value);
        }
    }
    return values;
}

} // namespace scarp::ui
