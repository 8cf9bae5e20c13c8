#include "core/sites/products.h"
#include "core/stages/debug_draw.h"
#include "core/stages/stage_helpers.h"

#include <utility>

namespace scarp::stages::segments {
namespace {

constexpr float leastCorner = radians(40);
constexpr int widestWindow = 1024; ///< Vertices.

struct Settings {
    Length spacing = inRocks(0.3);
};

const ParameterTable<Settings>& table() {
    static const ParameterTable<Settings> parameters{
        {&Settings::spacing,
         {"spacing",
          QT_TRANSLATE_NOOP("Declarations", "Spacing"),
          QT_TRANSLATE_NOOP("Declarations",
                            "The length of a segment. Less lets runs follow bends more closely; "
                            "more than the runs' length gives one rock per segment."),
          "",
          positiveSize,
          {0.1, 2}}}};
    return parameters;
}

float bendAt(const EdgeLine& line, int vertex, int window) {
    const Vec2 before = onMap(line.at(vertex) - line.at(vertex - window));
    const Vec2 after = onMap(line.at(vertex + window) - line.at(vertex));
    return std::abs(std::atan2(before.x() * after.y() - before.y() * after.x(), before.dot(after)));
}

/// Where division starts afresh: at corners, and elsewhere at peaks of a hash of the place.
/// Dividing a whole line evenly would let an edit at one end shift every segment.
std::vector<int> anchorsOf(const EdgeLine& line, int window, Hash seed) {
    std::vector<std::pair<float, Hash>> ranks;
    for (int vertex = 0; vertex < line.size(); ++vertex) {
        const float bend = bendAt(line, vertex, window);
        ranks.emplace_back(bend > leastCorner ? bend : 0,
                           hashOf(line.vertices[vertex].place, seed));
    }
    std::vector<int> anchors;
    const int margin = line.closed ? 0 : window;
    for (int vertex = margin; vertex < line.size() - margin; ++vertex) {
        bool isPeak = true;
        for (int offset = -window; offset <= window && isPeak; ++offset) {
            isPeak = ranks[line.wrapped(vertex + offset)] <= ranks[vertex];
        }
        if (isPeak) {
            anchors.push_back(vertex);
        }
    }
    if (line.closed) {
        anchors.push_back(anchors.front() + line.size());
    } else {
        anchors.insert(anchors.begin(), 0);
        anchors.push_back(line.size());
    }
    return anchors;
}

/// Unlike the line, which is traced along the border, most of that ground stays when the border
/// moves.
Hash leastIdBelow(const EdgeLine& line, const LineSegment& segment, const Heightfield& terrain,
                  Hash seed) {
    Hash least = std::numeric_limits<Hash>::max();
    for (int vertex = segment.begin; vertex < segment.end; ++vertex) {
        for (const Cell cell : line.cellsAt(vertex)) {
            least = std::min(least, hashOf(cell.place(terrain.place().first), seed));
        }
    }
    return least;
}

Chain divide(const EdgeLine& line, const Heightfield& terrain, float spacing, Hash seed,
             bool byGround) {
    const auto window = static_cast<int>(
        std::clamp(2 * spacing / terrain.cellSize(), 2.0F, static_cast<float>(widestWindow)));
    const std::vector<int> anchors = anchorsOf(line, window, seed);
    Chain chain;
    LineSegment open{0, anchors.front(), anchors.front(), 0, {}};
    for (std::size_t anchor = 1; anchor < anchors.size(); ++anchor) {
        float total = 0;
        for (int vertex = anchors[anchor - 1]; vertex < anchors[anchor]; ++vertex) {
            total += line.lengthAt(vertex);
        }
        const float share = total / std::max(1.0F, std::round(total / spacing));
        float owed = share;
        for (int vertex = anchors[anchor - 1]; vertex < anchors[anchor]; ++vertex) {
            for (const Cell cell : line.cellsAt(vertex)) {
                open.ground.addCell(terrain, cell);
            }
            open.length += line.lengthAt(vertex);
            open.end = vertex + 1;
            owed -= line.lengthAt(vertex);
            const bool due = open.end == anchors[anchor] || owed < line.lengthAt(open.end) / 2;
            if (due && open.ground.area() > 0) {
                open.id = byGround ? leastIdBelow(line, open, terrain, seed)
                                   : hashOf(line.vertices[line.wrapped(open.begin)].place, seed);
                chain.segments.push_back(std::exchange(open, {0, open.end, open.end, 0, {}}));
                owed += share;
            }
        }
    }
    // The last vertices may carry no ground.
    chain.segments.back().end = open.end;
    chain.segments.back().length += open.length;
    return chain;
}

StageOutput run(const StageInput& input) {
    const Length spacing = table().read(input.values).spacing;
    const Results& before = input.before;
    return withChains(input, products::segments, [&](std::size_t region, std::size_t line) {
        return divide(before.at(products::edges)[region][line], *input.scene.terrain,
                      unitsOf(input, before.at(products::regions)[region]).metres(spacing),
                      hashOf(input.scene.seed), namesByGround(before));
    });
}

Overlay draw(const StageInput& /*input*/, const Results& made, ViewChoice /*choice*/) {
    return drawChains(made, made.at(products::segments));
}

/// Division starts afresh at every anchor, and those are a few spacings apart.
Reach reach(const Units& units, const Values& values) {
    constexpr float spacings = 40;
    return {.alongLines = spacings * std::max(units.metres(table().read(values).spacing),
                                              units.metres(inCells(1)))};
}

} // namespace

StageType type() {
    return {.id = "segments",
            .label = QT_TRANSLATE_NOOP("Declarations", "Segments"),
            .help = QT_TRANSLATE_NOOP("Declarations", "Divides the lines evenly, and too finely."),
            .itemName = QT_TRANSLATE_NOOP("Declarations", "segments"),
            .needs = {&products::edges},
            .reads = {&products::formations},
            .makes = {&products::segments},
            .usesSeed = true,
            .parameters = table().parameters(),
            .run = run,
            .draw = draw,
            .reach = reach};
}

} // namespace scarp::stages::segments
