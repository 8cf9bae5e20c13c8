#include "ui/document/preset_edits.h"

#include "core/pipeline/stage_type.h"
#include "core/project/layer_edits.h"
#include "ui/base/qt_text.h"

#include <algorithm>
#include <cmath>

namespace scarp::ui {
namespace {

bool tracesLines(const Stage& stage) {
    return stage.type->id == "lines";
}

bool isEdgingRecipe(const Recipe& recipe) {
    return std::ranges::any_of(recipe.stages, tracesLines);
}

bool followsWater(const Layer& layer) {
    return std::ranges::any_of(layer.recipe.stages, [](const Stage& stage) {
        return tracesLines(stage) && formatValue(stage.type->parameters[stage.indexOf("along")],
                                                 stage.values[stage.indexOf("along")]) == "water";
    });
}

} // namespace

bool addPresetLayers(Document& document, const Preset& preset, const QString& name,
                     const Heightfield* terrain) {
    std::size_t added = 0;
    const bool isDone = document.tryEdit(Document::tr("Add Layer"), [&](Project& project) {
        added =
            addLayers(project, preset,
                      preset.layers.size() > 1 ? preset.layers.front().name : name.toStdString());
        // Or a shore would show nothing.
        if (!project.markup.waterLevel && terrain != nullptr &&
            std::ranges::any_of(std::span(project.layers).subspan(added), followsWater)) {
            project.markup.waterLevel = usualWaterLevel(*terrain);
        }
    });
    if (isDone) {
        document.chooseLayer(added);
    }
    return isDone;
}

void applyPreset(Document& document, const Preset& preset, const QString& name,
                 const Heightfield* terrain, bool keepsRockSize) {
    const bool isEdging = isEdgingRecipe(preset.recipe);
    if (preset.layers.size() <= 1 && (isEdging || isEdgingRecipe(document.layer().recipe))) {
        const std::vector<Layer>& layers = document.project().layers;
        const auto own = std::ranges::find_if(layers, [&](const Layer& layer) {
            return isEdging ? layer.recipe == preset.recipe : !isEdgingRecipe(layer.recipe);
        });
        if (own == layers.end()) {
            addPresetLayers(document, preset, name, terrain);
            return;
        }
        document.chooseLayer(own - layers.begin());
        if (isEdging) {
            return;
        }
    }
    document.tryEdit(Document::tr("Preset %1").arg(toText(preset.name)), [&](Project& project) {
        const std::size_t layer = preset.layers.size() > 1 ? 0 : document.layerIndex();
        const double rockSize = project.layers[layer].rockSize;
        scarp::applyPreset(project, layer, preset);
        if (keepsRockSize) {
            project.layers[layer].rockSize = rockSize;
        }
    });
}

double usualWaterLevel(const Heightfield& terrain) {
    constexpr std::size_t samples = 4096;
    const std::span<const float> all = terrain.heights().values();
    std::vector<float> heights;
    for (std::size_t sample = 0; sample < samples; ++sample) {
        if (const float height = all[hashOf(sample) % all.size()]; !std::isnan(height)) {
            heights.push_back(height);
        }
    }
    std::ranges::sort(heights);
    // In whole decimetres, and above a level floor.
    return heights.empty() ? 0 : (std::floor(10.0 * heights[heights.size() / 10]) + 1) / 10;
}

} // namespace scarp::ui
