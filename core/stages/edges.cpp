#include "core/sites/products.h"
#include "core/stages/debug_draw.h"
#include "core/stages/stage_helpers.h"

namespace scarp::stages::edges {
namespace {

constexpr int widestSmoothing = 256; ///< Cells.

struct Settings {
    Length smoothing = inRocks(0.6);
    Length joinGap = inRocks(0.35);
};

const ParameterTable<Settings>& table() {
    static const ParameterTable<Settings> parameters{
        {&Settings::smoothing,
         {"smoothing",
          QT_TRANSLATE_NOOP("Declarations", "Smoothing"),
          QT_TRANSLATE_NOOP("Declarations", "Irons out wiggles shorter than this. More gives "
                                            "calmer lines and rounds off corners."),
          "",
          anySize,
          {0, 2}}},
        {&Settings::joinGap,
         {"join_gap",
          QT_TRANSLATE_NOOP("Declarations", "Join gap"),
          QT_TRANSLATE_NOOP(
              "Declarations",
              "Lines whose ends are nearer than this, or than three cells, become one."),
          "",
          anySize,
          {0, 2}}}};
    return parameters;
}

StageOutput run(const StageInput& input) {
    const Settings settings = table().read(input.values);
    const Heightfield& terrain = *input.scene.terrain;
    const Results& before = input.before;
    StageOutput output{before};
    output.results.set(
        products::edges, perRegion(input, products::edges, [&](std::size_t index) {
            const Region& region = before.at(products::regions)[index];
            const Units units = unitsOf(input, region);
            const float gap = std::max(units.metres(settings.joinGap), units.metres(inCells(3)));
            std::vector<EdgeLine> lines = joinLines(
                traceUpperEdges(region, before.at(products::pieces)[index],
                                before.at(products::strips)[index].isStrip, terrain, input.cancel),
                terrain, gap);
            std::erase_if(lines, [](const EdgeLine& line) { return line.cells.empty(); });
            parallelChunks(lines.size(), 16, input.cancel, [&](std::size_t begin, std::size_t end) {
                for (std::size_t line = begin; line < end; ++line) {
                    smoothLine(lines[line], wholeCells(units, settings.smoothing, widestSmoothing));
                }
            });
            return lines;
        }));
    for (const std::vector<EdgeLine>& lines : output.results.at(products::edges)) {
        output.items += lines.size();
        for (const EdgeLine& line : lines) {
            output.bytes +=
                std::span(line.vertices).size_bytes() + std::span(line.cells).size_bytes();
        }
    }
    return output;
}

Overlay draw(const StageInput& /*input*/, const Results& made, ViewChoice /*choice*/) {
    Overlay overlay = drawPale(made);
    for (const EdgeLine& line : endToEnd(made.shared(products::edges))) {
        const Colour colour = colourOfId(line.vertices.front().place);
        for (int vertex = 0; vertex < line.size(); ++vertex) {
            overlay.lines.push_back({line.at(vertex), line.at(vertex + 1), colour, 3});
        }
    }
    return overlay;
}

} // namespace

StageType type() {
    return {.id = "edges",
            .label = QT_TRANSLATE_NOOP("Declarations", "Upper edges"),
            .help = QT_TRANSLATE_NOOP(
                "Declarations",
                "Reduces each strip to the line along its top, and joins lines that meet."),
            .itemName = QT_TRANSLATE_NOOP("Declarations", "lines"),
            .needs = {&products::regions, &products::pieces, &products::strips},
            .makes = {&products::edges},
            .parameters = table().parameters(),
            .run = run,
            .draw = draw};
}

} // namespace scarp::stages::edges
