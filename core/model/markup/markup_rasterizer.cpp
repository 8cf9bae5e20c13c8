#include "core/model/markup/markup_rasterizer.h"

#include "core/base/message.h"
#include "core/base/parallel.h"
#include "core/base/text.h"

#include <cmath>
#include <limits>

namespace scarp {
namespace {

template <class Visit>
void forEachTileNear(const Capsule& capsule, const Heightfield& terrain, const Visit& visit) {
    const IndexRun rows = capsule.rowsAmong(terrain.rows() - 1);
    for (int down = rows.first / tileSide; down < tilesOver(rows.end); ++down) {
        const IndexRun columns =
            capsule.columnsNear({down * tileSide, (down + 1) * tileSide}, terrain.columns() - 1);
        for (int across = columns.first / tileSide; across < tilesOver(columns.end); ++across) {
            visit(across, down);
        }
    }
}

Hash bitmapsKey(const Markup& markup, const MaskBitmaps& bitmaps) {
    Hash key = bitmaps.exclusion ? bitmaps.exclusion->contentHash() : 0;
    for (std::size_t index = 0; index < markup.masks.size(); ++index) {
        const MaskImage& mask = markup.masks[index];
        key = hashOf(key, bitmaps.ofMasks.at(index)->contentHash(), mask.paint, mask.zone);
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

void MarkupRasterizer::measureTiles(const Heightfield& terrain, const CancelFlag& cancel) {
    const Grid<Hash>& hashes = terrain.tileHashes();
    if (!haveSameSides(tileHeights_, hashes)) {
        tileHeights_ = {hashes.columns(), hashes.rows()};
    }
    parallelFor(hashes.rows(), cancel, [&](std::size_t index) {
        const int down = static_cast<int>(index);
        for (int across = 0; across < hashes.columns(); ++across) {
            const Hash groundHash = hashOf(hashes.at(across, down), terrain.columns());
            if (tileHeights_.at(across, down).groundHash == groundHash) {
                continue;
            }
            TileHeights heights{groundHash, std::numeric_limits<float>::max(),
                                std::numeric_limits<float>::lowest()};
            TileArea(terrain, across, down).forEachCell([&](Cell cell) {
                const float height = terrain.centre(cell).y();
                heights.hasHoles = heights.hasHoles || std::isnan(height);
                heights.lowest =
                    std::min(heights.lowest, height); // In this order, NaN is left out.
                heights.highest = std::max(heights.highest, height);
            });
            tileHeights_.at(across, down) = heights;
        }
    });
}

Grid<Hash> MarkupRasterizer::keysOf(const Heightfield& terrain, const Markup& markup,
                                    const MaskBitmaps& bitmaps,
                                    std::span<const Capsule> capsules) const {
    Grid<Hash> keys(tilesOver(terrain.columns() - 1), tilesOver(terrain.rows() - 1),
                    hashOf(terrain.gridHash(), bitmapsKey(markup, bitmaps)));
    if (dependsOnGround(terrain, markup)) {
        const double lowest = markup.heights.lowest.value_or(std::numeric_limits<double>::lowest());
        const double highest = markup.heights.highest.value_or(std::numeric_limits<double>::max());
        for (std::size_t index = 0; index < keys.values().size(); ++index) {
            const TileHeights& heights = tileHeights_.values()[index];
            Hash& key = keys.values()[index];
            const bool crossesLowest = heights.lowest < lowest;
            const bool crossesHighest = heights.highest > highest;
            if (!heights.hasHoles && (heights.highest < lowest || heights.lowest > highest)) {
                key = hashOf(key, CellRule::Exclude);
            } else if (heights.hasHoles || crossesLowest || crossesHighest) {
                key = hashOf(key, heights.groundHash, crossesLowest ? hashReal(lowest) : 0,
                             crossesHighest ? hashReal(highest) : 0);
            }
        }
    }
    for (const Capsule& capsule : capsules) {
        const Hash hash = capsule.contentHash();
        forEachTileNear(capsule, terrain, [&](int across, int down) {
            keys.at(across, down) = hashOf(keys.at(across, down), hash);
        });
    }
    return keys;
}

std::shared_ptr<const MarkupTile>
MarkupRasterizer::tileOf(const MarkupTile::Cells& cells,
                         const std::shared_ptr<const MarkupTile>& before) {
    const MarkupCell first = cells.front();
    if (!std::ranges::all_of(cells, [&](MarkupCell cell) { return cell == first; })) {
        return before && before->cells() == cells ? before
                                                  : std::make_shared<const MarkupTile>(cells);
    }
    const std::lock_guard lock(mutex_);
    auto& even = evenTiles_[{first.rule, first.zone}];
    if (!even && first != MarkupCell{}) {
        even = std::make_shared<const MarkupTile>(cells);
    }
    return even;
}

std::shared_ptr<const MarkupRaster> MarkupRasterizer::rasterize(const Heightfield& terrain,
                                                                const Markup& markup,
                                                                const MaskBitmaps& bitmaps,
                                                                const CancelFlag& cancel) {
    if (markup == Markup{} && !bitmaps.exclusion) {
        paintedTiles_ = 0;
        return nullptr;
    }
    if (dependsOnGround(terrain, markup)) {
        measureTiles(terrain, cancel);
    }
    const std::vector<Capsule> capsules = capsulesOf(markup, terrain);
    Grid<Hash> keys = keysOf(terrain, markup, bitmaps, capsules);
    const bool carriesOn = haveSameSides(keys, keys_);
    const auto isStale = [&](int across, int down) {
        return !carriesOn || keys.at(across, down) != keys_.at(across, down);
    };

    Grid<std::vector<const Capsule*>> reaching(keys.columns(), keys.rows());
    for (const Capsule& capsule : capsules) {
        forEachTileNear(capsule, terrain, [&](int across, int down) {
            if (isStale(across, down)) {
                reaching.at(across, down).push_back(&capsule);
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

    MarkupRaster next{last_->tiles, markup.zones};
    if (!carriesOn) {
        next.tiles = {keys.columns(), keys.rows()};
    }
    parallelFor(stale.size(), cancel, [&](std::size_t index) {
        const auto [across, down] = stale[index];
        auto& tile = next.tiles.at(across, down);
        tile = tileOf(
            paintTile({terrain, across, down}, terrain, markup, bitmaps, reaching.at(across, down)),
            tile);
    });

    if (!carriesOn || next.zones != last_->zones ||
        !std::ranges::equal(next.tiles.values(), last_->tiles.values())) {
        last_ = std::make_shared<const MarkupRaster>(std::move(next));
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
            warnings.push_back(Message::tr("the zone %1 names rocks that the library lacks: %2",
                                           {inQuotes(zone.name), joined(missing, ", ")}));
        }
    }
    const auto& [lowest, highest] = markup.heights;
    if (lowest && highest && *lowest > *highest) {
        warnings.push_back(
            Message::tr("the height limit leaves no ground: its lowest is above its highest"));
    }
    return warnings;
}

} // namespace scarp
