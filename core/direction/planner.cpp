#include "core/direction/planner.h"

#include "core/base/parallel.h"
#include "core/base/text.h"

#include <cmath>
#include <limits>

namespace scarp {
namespace {

template <class Visit>
void forEachTileNear(const Sweep& sweep, const Heightfield& terrain, const Visit& visit) {
    const IndexRun rows = sweep.rowsAmong(terrain.rows() - 1);
    for (int down = rows.first / tileSide; down < tilesOver(rows.end); ++down) {
        const IndexRun columns =
            sweep.columnsNear({down * tileSide, (down + 1) * tileSide}, terrain.columns() - 1);
        for (int across = columns.first / tileSide; across < tilesOver(columns.end); ++across) {
            visit(across, down);
        }
    }
}

Hash picturesKey(const Markup& markup, const MaskPictures& pictures) {
    Hash key = pictures.exclusion ? pictures.exclusion->contentHash() : 0;
    for (std::size_t index = 0; index < markup.masks.size(); ++index) {
        const MaskImage& mask = markup.masks[index];
        key = hashOf(key, pictures.ofMasks.at(index)->contentHash(), mask.paint, mask.zone);
    }
    return key;
}

template <class One, class Other>
bool haveSameSides(const Grid<One>& one, const Grid<Other>& other) {
    return one.columns() == other.columns() && one.rows() == other.rows();
}

bool dependsOnGround(const Heightfield& terrain, const Markup& markup) {
    return markup.heights != HeightLimit{} || terrain.holes() > 0;
}

} // namespace

void Planner::survey(const Heightfield& terrain, const CancelFlag& cancel) {
    const Grid<Hash>& hashes = terrain.tileHashes();
    if (!haveSameSides(reliefs_, hashes)) {
        reliefs_ = {hashes.columns(), hashes.rows()};
    }
    parallelFor(hashes.rows(), cancel, [&](std::size_t index) {
        const int down = static_cast<int>(index);
        for (int across = 0; across < hashes.columns(); ++across) {
            const Hash groundHash = hashOf(hashes.at(across, down), terrain.columns());
            if (reliefs_.at(across, down).groundHash == groundHash) {
                continue;
            }
            Relief relief{groundHash, std::numeric_limits<float>::max(),
                          std::numeric_limits<float>::lowest()};
            TileArea(terrain, across, down).forEachCell([&](Cell cell) {
                const float height = terrain.centre(cell).y();
                relief.hasHoles = relief.hasHoles || std::isnan(height);
                relief.lowest = std::min(relief.lowest, height); // In this order, NaN is left out.
                relief.highest = std::max(relief.highest, height);
            });
            reliefs_.at(across, down) = relief;
        }
    });
}

Grid<Hash> Planner::keysOf(const Heightfield& terrain, const Markup& markup,
                           const MaskPictures& pictures, std::span<const Sweep> sweeps) const {
    Grid<Hash> keys(tilesOver(terrain.columns() - 1), tilesOver(terrain.rows() - 1),
                    hashOf(terrain.columns(), terrain.rows(), picturesKey(markup, pictures)));
    if (dependsOnGround(terrain, markup)) {
        const double lowest = markup.heights.lowest.value_or(std::numeric_limits<double>::lowest());
        const double highest = markup.heights.highest.value_or(std::numeric_limits<double>::max());
        for (std::size_t index = 0; index < keys.values().size(); ++index) {
            const Relief& relief = reliefs_.values()[index];
            Hash& key = keys.values()[index];
            const bool crossesLowest = relief.lowest < lowest;
            const bool crossesHighest = relief.highest > highest;
            if (!relief.hasHoles && (relief.highest < lowest || relief.lowest > highest)) {
                key = hashOf(key, CellRule::Exclude);
            } else if (relief.hasHoles || crossesLowest || crossesHighest) {
                key = hashOf(key, relief.groundHash, crossesLowest ? hashReal(lowest) : 0,
                             crossesHighest ? hashReal(highest) : 0);
            }
        }
    }
    for (const Sweep& sweep : sweeps) {
        const Hash hash = sweep.contentHash();
        forEachTileNear(sweep, terrain, [&](int across, int down) {
            keys.at(across, down) = hashOf(keys.at(across, down), hash);
        });
    }
    return keys;
}

std::shared_ptr<const PlanTile> Planner::tileOf(const PlanTile::Cells& cells,
                                                const std::shared_ptr<const PlanTile>& before) {
    const PlanCell first = cells.front();
    if (!std::ranges::all_of(cells, [&](PlanCell cell) { return cell == first; })) {
        return before && before->cells() == cells ? before
                                                  : std::make_shared<const PlanTile>(cells);
    }
    const std::lock_guard lock(mutex_);
    auto& even = evenTiles_[{first.rule, first.zone}];
    if (!even && first != PlanCell{}) {
        even = std::make_shared<const PlanTile>(cells);
    }
    return even;
}

std::shared_ptr<const GroundPlan> Planner::plan(const Heightfield& terrain, const Markup& markup,
                                                const MaskPictures& pictures,
                                                const CancelFlag& cancel) {
    if (markup == Markup{} && !pictures.exclusion) {
        paintedTiles_ = 0;
        return nullptr;
    }
    if (dependsOnGround(terrain, markup)) {
        survey(terrain, cancel);
    }
    const std::vector<Sweep> sweeps = sweepsOf(markup, terrain);
    Grid<Hash> keys = keysOf(terrain, markup, pictures, sweeps);
    const bool carriesOn = haveSameSides(keys, keys_);
    const auto isStale = [&](int across, int down) {
        return !carriesOn || keys.at(across, down) != keys_.at(across, down);
    };

    Grid<std::vector<const Sweep*>> reaching(keys.columns(), keys.rows());
    for (const Sweep& sweep : sweeps) {
        forEachTileNear(sweep, terrain, [&](int across, int down) {
            if (isStale(across, down)) {
                reaching.at(across, down).push_back(&sweep);
            }
        });
    }
    std::vector<std::pair<int, int>> stale;
    for (int down = 0; down < keys.rows(); ++down) {
        for (int across = 0; across < keys.columns(); ++across) {
            if (isStale(across, down)) {
                stale.emplace_back(across, down);
            }
        }
    }

    GroundPlan next{last_->tiles, markup.zones};
    if (!carriesOn) {
        next.tiles = {keys.columns(), keys.rows()};
    }
    parallelFor(stale.size(), cancel, [&](std::size_t index) {
        const auto [across, down] = stale[index];
        auto& tile = next.tiles.at(across, down);
        tile = tileOf(paintTile({terrain, across, down}, terrain, markup, pictures,
                                reaching.at(across, down)),
                      tile);
    });

    if (!carriesOn || next.zones != last_->zones ||
        !std::ranges::equal(next.tiles.values(), last_->tiles.values())) {
        last_ = std::make_shared<const GroundPlan>(std::move(next));
    }
    keys_ = std::move(keys);
    paintedTiles_ = stale.size();
    const auto isMarked = [](const auto& tile) { return tile != nullptr; };
    return std::ranges::any_of(last_->tiles.values(), isMarked) ? last_ : nullptr;
}

std::vector<std::string> markupWarnings(const Markup& markup, const Library& library) {
    std::vector<std::string> warnings;
    for (const Zone& zone : markup.zones) {
        std::vector<std::string> missing;
        for (const std::string& name : zone.prefabs) {
            if (std::ranges::count(library, name, &Prefab::name) == 0) {
                missing.push_back(inQuotes(name));
            }
        }
        if (!missing.empty()) {
            warnings.push_back("the zone " + inQuotes(zone.name) +
                               " names rocks that the library lacks: " + joined(missing, ", "));
        }
    }
    const auto& [lowest, highest] = markup.heights;
    if (lowest && highest && *lowest > *highest) {
        warnings.emplace_back("the height limit leaves no ground: its lowest is above its highest");
    }
    return warnings;
}

} // namespace scarp
