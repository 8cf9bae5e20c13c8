#include "core/project/layer_edits.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/base/text.h"
#include "core/level/scene_edits.h"
#include "core/model/edits/hand_edit.h"

#include <utility>

namespace scarp {
namespace {

std::string freeLayerName(const Project& project, const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; std::ranges::count(project.layers, name, &Layer::name) > 0; ++number) {
        name = wanted + ' ' + std::to_string(number);
    }
    return name;
}

void addLayer(Project& project, Layer layer) {
    if (project.layers.size() >= maxLayers) {
        throw Error(Message::tr("a project holds at most %1 layers", {std::to_string(maxLayers)}));
    }
    layer.name = freeLayerName(project, layer.name);
    for (layer.id = 0; std::ranges::count(project.layers, layer.id, &Layer::id) > 0;) {
        ++layer.id;
    }
    project.layers.push_back(std::move(layer));
}

void refuseIfLocked(const Project& project, const Layer& layer) {
    if (lockOfLayer(project, layer.id)) {
        throw Error(Message::tr("the layer %1 is locked; unlock it first", {inQuotes(layer.name)}));
    }
}

/// The layers take the ids of those in their places, and so their hand edits.
void replaceLayers(Project& project, const std::vector<Layer>& layers) {
    while (project.layers.size() > layers.size()) {
        removeLayer(project, project.layers.size() - 1);
    }
    for (std::size_t index = 0; index < project.layers.size(); ++index) {
        const LayerId id = project.layers[index].id;
        project.layers[index] = layers[index];
        project.layers[index].id = id;
    }
    for (const Layer& layer : std::span(layers).subspan(project.layers.size())) {
        addLayer(project, layer);
    }
}

} // namespace

void keepEditsStages(Project& project) {
    for (Layer& layer : project.layers) {
        keepEditsStage(layer.recipe, project.edits);
    }
}

void applyPreset(Project& project, std::size_t index, const Preset& preset) {
    if (preset.layers.size() > 1) {
        replaceLayers(project, preset.layers);
    } else {
        Layer& layer = project.layers.at(index);
        layer.recipe = preset.recipe;
        layer.rockSize = preset.rockSize.value_or(layer.rockSize);
        for (const Layer& saved : preset.layers) {
            const LayerPlace own = std::exchange(layer.place, saved.place);
            layer.place.zones = own.zones.empty() ? saved.place.zones : own.zones;
            layer.place.mask = own.mask;
            layer.place.thinning = own.thinning;
            layer.prefabs = saved.prefabs;
            layer.learning.use = saved.learning.use;
            layer.learning.carried = saved.learning.carried;
        }
    }
    keepEditsStages(project);
}

std::size_t addLayers(Project& project, const Preset& preset, const std::string& name) {
    const std::size_t first = project.layers.size();
    std::vector<Layer> layers = preset.layers;
    if (layers.empty()) {
        layers.push_back({.recipe = preset.recipe,
                          .rockSize = preset.rockSize.value_or(project.firstLayer().rockSize),
                          .seed = project.firstLayer().seed});
    }
    layers.front().name = name;
    for (Layer& layer : layers) {
        layer.followsZones = false;
        addLayer(project, std::move(layer));
    }
    keepEditsStages(project);
    return first;
}

std::size_t giveZoneOwnLayer(Project& project, const Zone& zone, std::size_t model) {
    const auto firstOfFaces = std::ranges::find_if(project.layers, &Layer::dressesFaces);
    const Layer& like =
        project.layers.at(model).dressesFaces() || firstOfFaces == project.layers.end()
            ? project.layers[model]
            : *firstOfFaces;
    addLayer(project, {.name = zone.name,
                       .recipe = like.recipe,
                       .rockSize = zone.rockSize.value_or(like.rockSize),
                       .seed = like.seed,
                       .prefabs = zone.prefabs.empty() ? like.prefabs : zone.prefabs,
                       .place = {.zones = {zone.name}},
                       .followsZones = false});
    // Before the layers of stones, which would else keep it out.
    const auto added = project.layers.end() - 1;
    const auto place = std::find_if(std::reverse_iterator(added), project.layers.rend(),
                                    std::mem_fn(&Layer::dressesFaces))
                           .base();
    std::rotate(place, added, project.layers.end());
    return place - project.layers.begin();
}

void removeLayer(Project& project, std::size_t index) {
    if (project.layers.size() == 1) {
        throw Error(Message::tr("a project needs one layer"));
    }
    refuseIfLocked(project, project.layers.at(index));
    const LayerId id = project.layers[index].id;
    project.layers.erase(project.layers.begin() + static_cast<std::ptrdiff_t>(index));
    for (const auto& edit : std::vector(project.edits.items())) {
        if (edit->layer == id && edit->kind() == HandEdit::Kind::Hero) {
            HandEdit hero = *edit;
            hero.layer = project.firstLayer().id;
            project.edits.put(std::move(hero));
        }
    }
    project.edits.dropIf([&](const HandEdit& edit) { return edit.layer == id; });
    for (Reroll& reroll : project.rerolls) {
        std::erase(reroll.layers, id);
    }
    std::erase_if(project.rerolls, [](const Reroll& reroll) { return reroll.layers.empty(); });
    for (ExportSetup& setup : project.exports) {
        std::erase_if(setup.rules, [&](const ExportRule& rule) { return rule.layer == id; });
    }
}

void renameLayer(Project& project, std::size_t index, const std::string& name) {
    if (name.empty()) {
        throw Error(Message::tr("a layer needs a name"));
    }
    if (name != project.layers.at(index).name && freeLayerName(project, name) != name) {
        throw Error(Message::tr("there is a layer called %1 already", {inQuotes(name)}));
    }
    project.layers[index].name = name;
}

void renameZone(Project& project, std::size_t index, const std::string& name) {
    const std::string old = std::exchange(project.markup.zones.at(index).name, name);
    for (Layer& layer : project.layers) {
        std::ranges::replace(layer.place.zones, old, name);
    }
}

std::optional<std::size_t> lockOfLayer(const Project& project, LayerId layer) {
    const auto found = std::ranges::find_if(project.locks, [&](const Lock& lock) {
        return std::ranges::count(lock.layers, layer) > 0;
    });
    return found != project.locks.end() ? std::optional<std::size_t>(found - project.locks.begin())
                                        : std::nullopt;
}

Preset presetOf(const std::string& name, const Level& level, const Heightfield* terrain) {
    Preset preset{name, {}, level.layers.front().rockSize, level.layers.front().recipe};
    for (std::size_t index = 0; index < level.layers.size(); ++index) {
        const Learning& learning = level.layers[index].learning;
        Layer& layer = preset.layers.emplace_back(withoutMap(level.layers[index]));
        layer.id = static_cast<LayerId>(index);
        if (learning.hasExamples() && terrain == nullptr) {
            throw Error(
                Message::tr("the examples of %1 can be saved only once the terrain has been read",
                            {inQuotes(layer.name)}));
        }
        if (learning.hasExamples()) {
            layer.learning.carried =
                examplesOf(*terrain, learning, level.bitmaps[index].examples, CancelFlag::never());
        }
    }
    const Layer& first = preset.layers.front();
    if (preset.layers.size() == 1 && first.place == LayerPlace{} && first.prefabs.empty() &&
        !first.learning.carried) {
        preset.layers.clear();
    }
    return preset;
}

} // namespace scarp
