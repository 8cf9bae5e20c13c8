#include "core/io/project/recipe_json.h"

#include "core/base/message.h"
#include "core/io/json/stored_format.h"
#include "core/stages/registry.h"

namespace scarp {
namespace {

std::string encodeParameter(const Parameter& parameter, const Value& value) {
    const std::string text = formatValue(parameter, value);
    const bool isPlain = std::holds_alternative<bool>(value) ||
                         std::holds_alternative<int>(value) ||
                         std::holds_alternative<double>(value);
    return isPlain ? text : json::text(text);
}

std::string encodeStage(const Stage& stage) {
    json::Members parameters;
    for (std::size_t index = 0; index < stage.values.size(); ++index) {
        const Parameter& parameter = stage.type->parameters[index];
        parameters.emplace_back(parameter.key, encodeParameter(parameter, stage.values[index]));
    }
    return json::tallObject({{"id", json::text(stage.id)},
                             {"type", json::text(stage.type->id)},
                             {"bypass", json::boolean(stage.bypassed)},
                             {"parameters", json::tallObject(parameters)}});
}

/// An id has to be usable in --set ID.KEY=VALUE.
std::string checkedStageId(std::string_view id) {
    constexpr std::size_t longest = 40;
    if (id.empty() || id.size() > longest ||
        id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string_view::npos) {
        throw Error(Message::tr("%1 must be 1 to %2 lower-case letters, digits and underscores",
                                {inQuotes(id), std::to_string(longest)}));
    }
    return std::string(id);
}

const StageType* typeOfStage(const JsonNode& node) {
    if (const JsonNode* type = node.find("type")) {
        return parseNode(
            *type, [](std::string_view name) { return &stageType(lowerCase(trimmed(name))); });
    }
    return parseNode(node.require("id"), [](std::string_view id) {
        return &stageType(id.substr(0, id.find_last_not_of("0123456789") + 1));
    });
}

void decodeParameter(const JsonNode& member, Stage& stage) {
    if (member.isNull()) {
        stage.indexOf(member.key()); // Null means the default, but a misspelt key is still named.
    } else {
        stage.set(member.key(), member.textOrItems(", "));
    }
}

Stage decodeStage(const JsonNode& node, const Recipe& before) {
    node.allowOnly({"id", "type", "bypass", "parameters"});
    Stage stage = before.newStage(*typeOfStage(node));
    if (const JsonNode* id = node.find("id")) {
        stage.id = parseNode(*id, checkedStageId);
    }
    for (const Stage& other : before.stages) {
        if (other.id == stage.id) {
            node.refuse(
                Message::tr("two stages have the id %1; call this one %2",
                            {inQuotes(stage.id), inQuotes(before.newStage(*stage.type).id)}));
        }
    }
    if (const JsonNode* bypass = node.find("bypass")) {
        decodeParameter(*bypass, stage);
    }
    if (const JsonNode* parameters = node.find("parameters")) {
        for (const JsonNode& member : parameters->members()) {
            decodeParameter(member, stage);
        }
    }
    return stage;
}

} // namespace

std::string encodeStages(const Recipe& recipe) {
    std::vector<std::string> stages;
    stages.reserve(recipe.stages.size());
    for (const Stage& stage : recipe.stages) {
        stages.push_back(encodeStage(stage));
    }
    return json::tallList(stages);
}

Recipe decodeStages(const JsonNode& stages) {
    if (stages.items().size() > maxStages) {
        stages.refuse(
            Message::tr("%1 stages are more than the %2 allowed",
                        {std::to_string(stages.items().size()), std::to_string(maxStages)}));
    }
    Recipe recipe;
    for (const JsonNode& node : stages.items()) {
        recipe.stages.push_back(decodeStage(node, recipe));
    }
    if (const auto problem = recipe.orderProblem()) {
        stages.refuse(*problem);
    }
    return recipe;
}

} // namespace scarp
