#include "core/learning/learned_ground.h"

#include "core/base/parallel.h"
#include "core/learning/forest.h"
#include "core/learning/ground_features.h"
#include "core/model/markup/markup_rasterizer.h"

#include <map>

namespace scarp {
namespace {

std::size_t indexInTile(Cell cell) {
    return std::size_t{tileSide} * (cell.row % tileSide) + cell.column % tileSide;
}

/// Those with the least hashes, so that a further stroke leaves most of them as they were.
std::vector<Cell> drawnCells(const Heightfield& terrain, const MarkupRaster& painted, CellRule rule,
                             const WorldBox& within) {
    std::vector<Cell> cells;
    for (int down = 0; down < painted.tiles.rows(); ++down) {
        for (int across = 0; across < painted.tiles.columns(); ++across) {
            if (painted.tiles.at(across, down)) {
                TileArea(terrain, across, down).forEachCell([&](Cell cell) {
                    if (painted.at(cell).rule == rule &&
                        within.contains(terrain.worldCellOf(cell)) &&
                        !terrain.gradient(cell).hasNaN()) {
                        cells.push_back(cell);
                    }
                });
            }
        }
    }
    const std::size_t count = std::min(cells.size(), maxExamplesOfKind);
    std::ranges::partial_sort(cells, cells.begin() + static_cast<std::ptrdiff_t>(count), {},
                              [&](Cell cell) { return cell.place(terrain.place().first); });
    cells.resize(count);
    return cells;
}

std::vector<GroundFeatures> featuresOfCells(const Heightfield& terrain, double scale,
                                            const std::vector<Cell>& cells,
                                            const CancelFlag& cancel) {
    std::map<std::pair<int, int>, std::vector<std::size_t>> byTile;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        byTile[{cells[index].column / tileSide, cells[index].row / tileSide}].push_back(index);
    }
    const std::vector<decltype(byTile)::value_type> tiles(byTile.begin(), byTile.end());
    std::vector<GroundFeatures> features(cells.size());
    parallelFor(tiles.size(), cancel, [&](std::size_t at) {
        const auto& [tile, indices] = tiles[at];
        const std::vector<GroundFeatures> ofTile =
            featuresOfTile(terrain, scale, tile.first, tile.second);
        for (const std::size_t index : indices) {
            features[index] = ofTile[indexInTile(cells[index])];
        }
    });
    return features;
}

} // namespace

std::shared_ptr<const MarkupRaster> paintedExamples(const Heightfield& terrain,
                                                    const Learning& learning,
                                                    const ExampleBitmaps& bitmaps,
                                                    const CancelFlag& cancel) {
    Markup markup;
    markup.strokes = learning.strokes;
    MaskBitmaps masks;
    for (const auto& [bitmap, paint] :
         {std::pair{bitmaps.rock, Paint::Include}, {bitmaps.bare, Paint::Exclude}}) {
        if (bitmap) {
            markup.masks.push_back({{}, paint});
            masks.ofMasks.push_back(bitmap);
        }
    }
    return MarkupRasterizer().rasterize(terrain, markup, masks, cancel);
}

void ExampleDraw::add(const Heightfield& terrain, const MarkupRaster* painted,
                      const WorldBox& cells, const CancelFlag& cancel) {
    scale_ = carried_ ? carried_->scale : featureScaleOf(terrain);
    for (std::size_t kind = 0; painted != nullptr && kind < drawn_.size(); ++kind) {
        const std::vector<Cell> chosen =
            drawnCells(terrain, *painted, kind == 0 ? CellRule::Include : CellRule::Exclude, cells);
        const std::vector<GroundFeatures> features =
            featuresOfCells(terrain, scale_, chosen, cancel);
        std::map<Hash, GroundFeatures>& drawn = drawn_.at(kind);
        for (std::size_t index = 0; index < chosen.size(); ++index) {
            drawn.emplace(chosen[index].place(terrain.place().first), features[index]);
            if (drawn.size() > maxExamplesOfKind) {
                drawn.erase(std::prev(drawn.end()));
            }
        }
    }
}

GroundExamples ExampleDraw::examples() const {
    GroundExamples all = carried_.value_or(GroundExamples{scale_});
    for (std::size_t kind = 0; kind < drawn_.size(); ++kind) {
        std::vector<GroundFeatures>& list = kind == 0 ? all.rock : all.bare;
        std::vector<GroundFeatures> own(drawn_.at(kind).size());
        std::ranges::transform(drawn_.at(kind), own.begin(),
                               [](const auto& entry) { return entry.second; });
        list.insert(list.begin(), own.begin(), own.end());
        list.resize(std::min(list.size(), maxExamplesOfKind));
    }
    return all;
}

GroundExamples examplesOf(const Heightfield& terrain, const Learning& learning,
                          const ExampleBitmaps& bitmaps, const CancelFlag& cancel) {
    if (bitmaps.ofWorld) {
        return *bitmaps.ofWorld;
    }
    ExampleDraw draw(learning);
    draw.add(terrain, paintedExamples(terrain, learning, bitmaps, cancel).get(),
             terrain.worldCells(), cancel);
    return draw.examples();
}

LearnedGround learnGround(const Heightfield& terrain, const Learning& learning,
                          const ExampleBitmaps& bitmaps, const CancelFlag& cancel) {
    LearnedGround learned{paintedExamples(terrain, learning, bitmaps, cancel), {}};
    const GroundExamples examples = examplesOf(terrain, learning, bitmaps, cancel);
    if (examples.rock.empty() || examples.bare.empty()) {
        return learned;
    }
    const Forest forest(examples, cancel);
    learned.votes = {terrain.columns() - 1, terrain.rows() - 1};
    const int tilesAcross = terrain.tileHashes().columns();
    parallelFor(terrain.tileHashes().values().size(), cancel, [&](std::size_t tile) {
        const int across = static_cast<int>(tile) % tilesAcross;
        const int down = static_cast<int>(tile) / tilesAcross;
        const std::vector<std::uint8_t> votes =
            forest.votesFor(featuresOfTile(terrain, examples.scale, across, down));
        TileArea(terrain, across, down).forEachCell([&](Cell cell) {
            learned.votes.at(cell.column, cell.row) =
                terrain.gradient(cell).hasNaN() ? 0 : votes[indexInTile(cell)];
        });
    });
    return learned;
}

} // namespace scarp
