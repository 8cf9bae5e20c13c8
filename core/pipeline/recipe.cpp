#include "core/pipeline/recipe.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/base/text.h"
#include "core/pipeline/stage_type.h"

#include <algorithm>

namespace scarp {
namespace {

bool lists(const Products& products, const ProductKey* product) {
    return std::find(products.begin(), products.end(), product) != products.end();
}

bool uses(const StageType& type, const ProductKey* product) {
    return lists(type.needs, product) || lists(type.reads, product);
}

bool startsRecipe(const StageType& type) {
    return type.needs.empty() && type.reads.empty();
}

/// Whether `earlier` would work from a `product` that `later` has yet to make or change.
bool comesTooEarly(const StageType& earlier, const StageType& later, const ProductKey* product) {
    const bool laterRefinesIt = uses(later, product);
    return uses(earlier, product) && !(lists(earlier.makes, product) && laterRefinesIt);
}

} // namespace

std::size_t Stage::indexOf(std::string_view key) const {
    std::vector<std::string> keys;
    for (const Parameter& parameter : type->parameters) {
        if (parameter.key == key) {
            return keys.size();
        }
        keys.push_back(parameter.key);
    }
    keys.emplace_back("bypass");
    throw Error(Message::tr("stage %1 has no setting %2; the nearest is %3",
                            {id, inQuotes(key), inQuotes(nearestWord(key, keys))}));
}

void Stage::set(std::string_view key, std::string_view text) {
    static const Parameter bypass{.key = "bypass", .label = {}, .help = {}, .defaultValue = false};
    const std::size_t index = key == bypass.key ? 0 : indexOf(key);
    try {
        if (key == bypass.key) {
            bypassed = std::get<bool>(parseValue(bypass, text));
        } else {
            values[index] = parseValue(type->parameters[index], text);
        }
    } catch (const Error& error) {
        throw Error(id + "." + std::string(key) + ": " + error.what());
    }
}

std::size_t Recipe::indexOf(std::string_view id) const {
    std::vector<std::string> ids;
    for (const Stage& stage : stages) {
        if (stage.id == id) {
            return ids.size();
        }
        ids.push_back(stage.id);
    }
    throw Error(ids.empty() ? Message::tr("the recipe has no stage %1", {inQuotes(id)})
                            : Message::tr("the recipe has no stage %1; the nearest is %2",
                                          {inQuotes(id), inQuotes(nearestWord(id, ids))}));
}

void Recipe::set(std::string_view assignment) {
    const std::size_t dot = assignment.find('.');
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos || dot > equals) {
        throw Error(Message::tr("%1 is not of the form STAGE.KEY=VALUE", {inQuotes(assignment)}));
    }
    stages[indexOf(trimmed(assignment.substr(0, dot)))].set(
        trimmed(assignment.substr(dot + 1, equals - dot - 1)), assignment.substr(equals + 1));
}

Stage Recipe::newStage(const StageType& type) const {
    Stage stage{&type, type.id, type.defaults()};
    const auto clashes = [&](const Stage& other) { return other.id == stage.id; };
    for (int repeat = 2; std::any_of(stages.begin(), stages.end(), clashes); ++repeat) {
        stage.id = type.id + std::to_string(repeat);
    }
    return stage;
}

std::optional<std::string> Recipe::orderProblem() const {
    for (auto later = stages.begin(); later != stages.end(); ++later) {
        for (auto earlier = stages.begin(); earlier != later; ++earlier) {
            if (earlier->type != later->type && startsRecipe(*earlier->type) &&
                startsRecipe(*later->type)) {
                return Message::tr("%1 and %2 each start a recipe, so they need a layer each",
                                   {earlier->id, later->id});
            }
            for (const ProductKey* product : later->type->makes) {
                if (earlier->type->usesEdits && lists(earlier->type->makes, product)) {
                    return Message::tr("%1 must come before %2, which has the last word",
                                       {later->id, earlier->id});
                }
                if (comesTooEarly(*earlier->type, *later->type, product)) {
                    return Message::tr(
                        "%1 must come before %2, which uses its %3",
                        {later->id, earlier->id, Message::word("Message", product->name)});
                }
            }
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> Recipe::placeFor(const StageType& type) const {
    for (auto index = std::ssize(stages); index >= 0; --index) {
        Recipe trial = *this;
        trial.stages.insert(trial.stages.begin() + index, newStage(type));
        if (!trial.orderProblem()) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace scarp
