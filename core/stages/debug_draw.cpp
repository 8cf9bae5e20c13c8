#include "core/stages/debug_draw.h"

#include "core/geometry/point_index.h"
#include "core/placement/rocks.h"
#include "core/sites/products.h"

#include <QtGlobal>

namespace scarp::stages {

Overlay drawRegions(const Results& results, const std::function<Colour(int, int)>& colourOf) {
    Overlay overlay;
    for (int region = 0; region < std::ssize(results.at(products::regions)); ++region) {
        const std::vector<Cell>& cells = results.at(products::regions)[region].cells;
        for (int cell = 0; cell < std::ssize(cells); ++cell) {
            overlay.cells.push_back({cells[cell], colourOf(region, cell)});
        }
    }
    return overlay;
}

Overlay drawPale(const Results& results) {
    return drawRegions(results, [](int, int) { return paleGround; });
}

Overlay drawPieces(const StageInput& input, const Results& made,
                   const std::function<Colour(int, int)>& colourOf) {
    Overlay overlay = drawRegions(made, [&](int region, int cell) {
        return colourOf(region, made.at(products::pieces)[region].pieceOfCell[cell]);
    });
    for (std::size_t region = 0; region < made.at(products::regions).size(); ++region) {
        const Partition& partition = made.at(products::pieces)[region];
        addBorders(overlay, made.at(products::regions)[region], *input.scene.terrain, darkLine, 1,
                   [&](int cell, int other) { return !partition.together(cell, other); });
    }
    return overlay;
}

std::vector<std::string> rockColourings() {
    return {QT_TRANSLATE_NOOP("Declarations", "Material"),
            QT_TRANSLATE_NOOP("Declarations", "Prefab"), QT_TRANSLATE_NOOP("Declarations", "Scale"),
            QT_TRANSLATE_NOOP("Declarations", "Formation"),
            QT_TRANSLATE_NOOP("Declarations", "Layer")};
}

Overlay drawRocks(const StageInput& /*input*/, const Results& made, ViewChoice choice) {
    Overlay overlay;
    overlay.rocks = made.shared(products::rocks);
    overlay.rockStyle = RockStyle{choice.colouring};
    for (int stop = 0; overlay.rockStyle == RockStyle::ByScale && stop < std::ssize(amountRamp);
         ++stop) {
        overlay.legend.push_back(
            {amountRamp[stop], {QT_TRANSLATE_NOOP("Declarations", "%1 times"), {std::exp2(stop)}}});
    }
    return overlay;
}

Overlay drawChains(const Results& made, const SharedItems<std::vector<Chain>>& chains) {
    Overlay overlay = drawPale(made);
    const auto paint = [&](const EdgeLine& line, const LineSegment& segment) {
        const Colour colour = colourOfId(segment.id);
        for (int vertex = segment.begin; vertex < segment.end; ++vertex) {
            overlay.lines.push_back({line.at(vertex), line.at(vertex + 1), colour, 3});
            for (const Cell cell : line.cellsAt(vertex)) {
                overlay.cells.push_back({cell, {colour.red, colour.green, colour.blue, 150}});
            }
        }
    };
    for (std::size_t region = 0; region < chains.size(); ++region) {
        for (std::size_t line = 0; line < chains[region].size(); ++line) {
            for (const LineSegment& segment : chains[region][line].segments) {
                paint(made.at(products::edges)[region][line], segment);
            }
        }
    }
    return overlay;
}

Overlay drawSites(const Scene& scene, const Results& made, const std::vector<Site>& sites) {
    constexpr Colour ghost{90, 90, 100, 90};
    Overlay overlay = drawPale(made);
    std::vector<Vec3> centres;
    centres.reserve(overlay.cells.size());
    for (const Overlay::PaintedCell& painted : overlay.cells) {
        centres.push_back(scene.terrain->centre(painted.cell));
    }
    const PointIndex index(centres, static_cast<float>(scene.rockSize));
    for (const Site& site : sites) {
        const Colour colour = site.role == Site::Role::Dropped ? ghost : colourOfId(site.id);
        addSlab(overlay, scene, site.box, colour);
        const OrientedBox slab = overlay.boxes.back().box;
        index.forNear(slab.centre, onMap(slab.reach()), [&](int cell) {
            const Vec3 offset = slab.axes.transpose() * (centres[cell] - slab.centre);
            if ((2 * offset.cwiseAbs() - slab.size).maxCoeff() <= 0) {
                overlay.cells[cell].colour = {colour.red, colour.green, colour.blue, 150};
            }
        });
    }
    return overlay;
}

void addBorders(Overlay& overlay, const Region& region, const Heightfield& terrain, Colour colour,
                float width, const std::function<bool(int, int)>& parts) {
    const auto pointOf = [&](const Eigen::Vector2i& sample) {
        const Vec2 place = terrain.placeOfSample(sample.x(), sample.y());
        return Vec3(place.x(), terrain.heights().at(sample.x(), sample.y()), place.y());
    };
    for (int cell = 0; cell < region.size(); ++cell) {
        for (const int side : {East, South}) {
            const int other = region.neighbours[cell][side];
            if (other != noCell && parts(cell, other)) {
                const auto ends = sideEnds(region.cells[cell], side);
                overlay.lines.push_back({pointOf(ends[0]), pointOf(ends[1]), colour, width});
            }
        }
    }
}

void addSlab(Overlay& overlay, const Scene& scene, OrientedBox box, Colour colour) {
    box.size.z() += 0.2F * static_cast<float>(scene.rockSize);
    overlay.boxes.push_back({box, colour});
}

} // namespace scarp::stages
