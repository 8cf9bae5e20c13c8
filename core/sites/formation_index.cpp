#include "core/sites/formation_index.h"

namespace scarp {

FormationIndex::FormationIndex(const Results& results, std::span<const std::size_t> regions) {
    if (const auto* formations = results.find(products::formations)) {
        for (const std::size_t region : regions) {
            regions_.emplace_back(&results.at(products::regions)[region], &(*formations)[region]);
        }
    }
}

FormationIndex FormationIndex::over(const Results& results, std::span<const Cell> cells) {
    if (cells.empty() || !results.has(products::formations)) {
        return {};
    }
    const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::column);
    const auto [top, bottom] = std::ranges::minmax(cells, {}, &Cell::row);
    const auto meets = [&, left = left, right = right, top = top,
                        bottom = bottom](const RowSpan& span) {
        return span.row >= top.row && span.row <= bottom.row && span.end > left.column &&
               span.begin <= right.column;
    };
    std::vector<std::size_t> regions;
    for (std::size_t region = 0; region < results.at(products::regions).size(); ++region) {
        const std::vector<RowSpan>& spans = results.at(products::regions)[region].spans;
        if (spans.front().row <= bottom.row && spans.back().row >= top.row &&
            std::ranges::any_of(spans, meets)) {
            regions.push_back(region);
        }
    }
    return {results, regions};
}

std::optional<FormationIndex::Found> FormationIndex::at(Cell cell) const {
    std::optional<Found> found;
    for (const auto& entry : regions_) {
        const RegionFormations& parted = *entry.second;
        forCellsIn(*entry.first, cell, cell, [&](int index) {
            found = {&parted.formations[parted.formationOfCell[index]],
                     parted.prominenceOfCell[index], parted.isBare[index]};
        });
    }
    return found;
}

Formation FormationIndex::near(const Heightfield& terrain, const Vec3& point, float reach) const {
    if (const auto below = at(terrain.cellAt(onMap(point)))) {
        return *below->formation;
    }
    Formation nearest;
    float least = std::numeric_limits<float>::infinity();
    for (const auto& entry : regions_) {
        const Region& region = *entry.first;
        const RegionFormations& parted = *entry.second;
        forCellsIn(region, terrain.cellAt(onMap(point).array() - reach),
                   terrain.cellAt(onMap(point).array() + reach), [&](int cell) {
                       const float away =
                           onMap(terrain.centre(region.cells[cell]) - point).squaredNorm();
                       if (away < least) {
                           least = away;
                           nearest = parted.formations[parted.formationOfCell[cell]];
                       }
                   });
    }
    return nearest;
}

} // namespace scarp
