#include "core/level/layer.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/base/text.h"
#include "core/pipeline/stage_type.h"
#include "core/placement/matching/match.h"

namespace scarp {

bool Layer::dressesFaces() const {
    return std::ranges::any_of(recipe.stages, [](const Stage& stage) {
        return !stage.bypassed && std::ranges::count(stage.type->makes, &products::matches) > 0;
    });
}

Layer withoutMap(Layer layer) {
    forEachMaskOf(layer, [](MaskFile& mask) { mask = {}; });
    layer.learning.strokes.clear();
    return layer;
}

std::size_t indexOfLayer(std::span<const Layer> layers, LayerId id) {
    const auto found = std::ranges::find(layers, id, &Layer::id);
    return found != layers.end() ? found - layers.begin() : 0;
}

std::size_t indexOfLayerNamed(std::span<const Layer> layers, std::string_view name) {
    std::vector<std::string> names;
    for (const Layer& layer : layers) {
        if (layer.name == name) {
            return names.size();
        }
        names.push_back(layer.name);
    }
    throw Error(Message::tr("there is no layer %1; the nearest is %2",
                            {inQuotes(name), inQuotes(nearestWord(name, names))}));
}

bool isShownAmong(std::span<const Layer> layers, const Layer& layer) {
    return std::ranges::any_of(layers, &Layer::isSolo) ? layer.isSolo : !layer.isHidden;
}

} // namespace scarp
