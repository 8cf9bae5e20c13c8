#include "core/io/project/layer_settings.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/json/json_text.h"
#include "core/io/json/typed_values.h"
#include "core/io/project/markup_json.h"
#include "core/pipeline/scene.h"
#include "core/pipeline/stage_type.h"

namespace scarp {
namespace {

// Each `member` takes its owner, const or not, and gives a reference.

template <class Owner, class Member>
PlainSetting<Owner> numberSetting(std::string key, Member member, Range limits) {
    return {std::move(key),
            [=](const Owner& owner) { return formatNumber(std::invoke(member, owner)); },
            [=](Owner& owner, std::string_view text) {
                std::invoke(member, owner) = numberWithin(text, limits);
            }};
}

template <class Owner, class Member>
PlainSetting<Owner> switchSetting(std::string key, Member member) {
    return {std::move(key),
            [=](const Owner& owner) { return json::boolean(std::invoke(member, owner)); },
            [=](Owner& owner, std::string_view text) {
                std::invoke(member, owner) = parseSwitch(text);
            }};
}

template <class Member>
PlainSetting<Layer> limitSetting(std::string key, Member member, Range limits) {
    return {
        std::move(key),
        [=](const Layer& layer) { return member(layer) ? formatNumber(*member(layer)) : "null"; },
        [=](Layer& layer, std::string_view text) {
            member(layer) = lowerCase(trimmed(text)) == "none"
                                ? std::nullopt
                                : std::optional(numberWithin(text, limits));
        }};
}

template <class Member>
PlainSetting<Layer> choiceSetting(std::string key, Member member,
                                  const std::vector<std::string>& words) {
    return {std::move(key),
            [=](const Layer& layer) {
                return json::text(words.at(static_cast<std::size_t>(member(layer))));
            },
            [=](Layer& layer, std::string_view text) {
                member(layer) = static_cast<std::remove_reference_t<decltype(member(layer))>>(
                    parseChoice(text, words));
            }};
}

template <class Member>
auto ofPlace(Member LayerPlace::*member) {
    return [member](auto& layer) -> auto& {
        return layer.place.*member;
    };
}

template <class Owner>
void setPlainly(Owner& owner, const std::vector<PlainSetting<Owner>>& settings,
                std::string_view assignment, std::vector<std::string> otherKeys) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        throw Error(Message::tr("%1 is not of the form KEY=VALUE", {inQuotes(assignment)}));
    }
    const std::string_view key = trimmed(assignment.substr(0, equals));
    for (const PlainSetting<Owner>& setting : settings) {
        otherKeys.push_back(setting.key);
        if (setting.key != key) {
            continue;
        }
        try {
            setting.parse(owner, assignment.substr(equals + 1));
            return;
        } catch (const Error& error) {
            throw Error(setting.key + ": " + error.what());
        }
    }
    throw Error(Message::tr("there is no setting %1; the nearest is %2",
                            {inQuotes(key), inQuotes(nearestWord(key, otherKeys))}));
}

} // namespace

const std::vector<PlainSetting<Layer>>& layerSettings() {
    static const std::vector<PlainSetting<Layer>> settings{
        numberSetting<Layer>("rock_size", &Layer::rockSize, rockSizeLimits),
        {"seed", [](const Layer& layer) { return std::to_string(layer.seed); },
         [](Layer& layer, std::string_view text) { layer.seed = parseSeed(text); }},
        switchSetting<Layer>("hidden", &Layer::isHidden),
        switchSetting<Layer>("solo", &Layer::isSolo),
        switchSetting<Layer>("follows_zones", &Layer::followsZones),
        switchSetting<Layer>("follows_detail", &Layer::followsDetail),
        limitSetting("min_slope", ofPlace(&LayerPlace::leastSlope), slopeLimits),
        limitSetting("max_slope", ofPlace(&LayerPlace::mostSlope), slopeLimits),
        limitSetting(
            "min_altitude", [](auto& layer) -> auto& { return layer.place.heights.lowest; },
            altitudeLimits),
        limitSetting(
            "max_altitude", [](auto& layer) -> auto& { return layer.place.heights.highest; },
            altitudeLimits),
        limitSetting("facing", ofPlace(&LayerPlace::facing), facingLimits),
        numberSetting<Layer>("facing_spread", ofPlace(&LayerPlace::facingSpread),
                             facingSpreadLimits),
        choiceSetting("shape", ofPlace(&LayerPlace::shape), {"any", "convex", "hollow"}),
        switchSetting<Layer>("takes_ground", ofPlace(&LayerPlace::takesGround)),
        choiceSetting("learned", [](auto& layer) -> auto& { return layer.learning.use; },
                      {"replace", "narrow", "off"})};
    return settings;
}

const std::vector<PlainSetting<Detail>>& detailSettings() {
    static const std::vector<PlainSetting<Detail>> settings{
        switchSetting<Detail>("roads", &Detail::followsRoads),
        numberSetting<Detail>("near", &Detail::nearDistance, detailDistanceLimits),
        numberSetting<Detail>("far", &Detail::farDistance, detailDistanceLimits),
        numberSetting<Detail>("far_size", &Detail::farSize, farSizeLimits),
        numberSetting<Detail>("far_stones", &Detail::farStones, {0, 100})};
    return settings;
}

void setInLayer(Layer& layer, std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    const std::string_view key = trimmed(assignment.substr(0, equals));
    if (equals == std::string_view::npos || key.find('.') != std::string_view::npos ||
        std::ranges::count(layer.recipe.stages, key, &Stage::id) > 0) {
        layer.recipe.set(assignment);
    } else if (key == "prefabs" || key == "zones") {
        std::vector<std::string_view> names = split(assignment.substr(equals + 1), ",");
        std::erase(names, "");
        (key == "zones" ? layer.place.zones : layer.prefabs).assign(names.begin(), names.end());
    } else {
        std::vector<std::string> otherKeys{"prefabs", "zones"};
        for (const Stage& stage : layer.recipe.stages) {
            for (const Parameter& parameter : stage.type->parameters) {
                otherKeys.push_back(stage.id + '.' + parameter.key);
            }
        }
        setPlainly(layer, layerSettings(), assignment, std::move(otherKeys));
    }
}

void setInDetail(Detail& detail, std::string_view assignment) {
    setPlainly(detail, detailSettings(), assignment, {});
}

} // namespace scarp
