#include "core/io/project/reroll_json.h"

#include "core/base/text.h"
#include "core/io/json/json_text.h"
#include "core/io/json/stored_format.h"
#include "core/io/json/typed_values.h"
#include "core/io/project/markup_json.h"

#include <algorithm>

namespace scarp {
namespace {

std::string encodeReroll(const Reroll& reroll) {
    std::vector<std::string> layers(reroll.layers.size());
    std::ranges::transform(reroll.layers, layers.begin(),
                           [](LayerId id) { return std::to_string(id); });
    std::vector<std::string> balls(reroll.balls.size());
    std::ranges::transform(reroll.balls, balls.begin(), [](const Reroll::Ball& ball) {
        return json::numbers(
            std::array{ball.centre[0], ball.centre[1], ball.centre[2], ball.radius});
    });
    return json::object({{"seed", std::to_string(reroll.seed)},
                         {"layers", json::list(layers)},
                         {"balls", json::list(balls)}});
}

Reroll::Ball parseBall(std::string_view text) {
    const std::vector<double> numbers =
        numbersWithin(text, 4, {-farthestMapPoint, farthestMapPoint});
    return {{numbers[0], numbers[1], numbers[2]}, std::abs(numbers[3])};
}

Reroll rerollIn(const JsonNode& node) {
    node.allowOnly({"seed", "layers", "balls"});
    Reroll reroll{parseNode(node.require("seed"), parseSeed)};
    for (const JsonNode& layer : node.require("layers").items()) {
        reroll.layers.push_back(parseNode(layer, parseLayerId));
    }
    for (const JsonNode& ball : node.require("balls").items()) {
        reroll.balls.push_back(parseNode(ball, parseBall));
    }
    return reroll;
}

} // namespace

std::string encodeRerolls(const std::vector<Reroll>& rerolls) {
    std::vector<std::string> lines(rerolls.size());
    std::ranges::transform(rerolls, lines.begin(), encodeReroll);
    return json::tallList(lines);
}

std::vector<Reroll> decodeRerolls(const JsonNode& list) {
    std::vector<Reroll> rerolls(list.items().size());
    std::ranges::transform(list.items(), rerolls.begin(), rerollIn);
    return rerolls;
}

} // namespace scarp
