#include "core/project/project_memory.h"

#include "core/model/edits/hand_edit.h"

namespace scarp {

std::size_t bytesBeyond(const Project& project, const Project& other) {
    constexpr std::size_t bytesPerStage = 1024;
    constexpr std::size_t bytesPerPrefabSettings =
        1024; // With its nodes, and its paths in engines.
    const Markup& markup = project.markup;
    std::size_t bytes =
        sizeof(Project) + std::span(project.detail.strokes).size_bytes() +
        project.library.prefabs.size() * bytesPerPrefabSettings +
        std::span(project.rocks).size_bytes() + std::span(markup.masks).size_bytes() +
        std::span(markup.strokes).size_bytes() + std::span(project.edits.items()).size_bytes();
    for (const Layer& layer : project.layers) {
        bytes += sizeof(Layer) + layer.recipe.stages.size() * bytesPerStage +
                 std::span(layer.learning.strokes).size_bytes();
        if (const auto& carried = layer.learning.carried) {
            bytes += std::span(carried->rock).size_bytes() + std::span(carried->bare).size_bytes();
        }
    }
    for (const Assembly& assembly : project.library.assemblies) {
        bytes += std::span(assembly.members).size_bytes();
    }
    for (const Reroll& reroll : project.rerolls) {
        bytes += std::span(reroll.balls).size_bytes();
    }
    for (const Zone& zone : markup.zones) {
        bytes += std::span(zone.prefabs).size_bytes();
    }
    for (const Road& road : markup.roads) {
        bytes += sizeof(Road) + std::span(road.points).size_bytes();
    }
    for (std::size_t index = 0; index < markup.strokes.size(); ++index) {
        const auto points = markup.strokes[index].polyline.points();
        const bool isShared = index < other.markup.strokes.size() &&
                              other.markup.strokes[index].polyline.points().data() == points.data();
        bytes += isShared ? 0 : points.size_bytes();
    }
    for (const auto& edit : project.edits.items()) {
        bytes += other.edits.find(edit->id) == edit.get() ? 0 : sizeof(HandEdit);
    }
    return bytes;
}

} // namespace scarp
