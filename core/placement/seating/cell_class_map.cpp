#include "core/placement/seating/cell_class_map.h"

#include "core/base/parallel.h"
#include "core/model/markup/capsule.h"
#include "core/model/obstacle_field.h"
#include "core/placement/rock_volume.h"
#include "core/sites/products.h"
#include "core/sites/region.h"

#include <numeric>
#include <set>

namespace scarp {
namespace {

/// What is painted on one row of tiles.
struct BandContents {
    std::vector<const Region*> regions;
    std::vector<const Site*> droppedBlocks;
};

/// One row of tiles, which one thread paints.
class Band {
public:
    Band(Grid<std::uint8_t>& codes, int index)
        : codes_(codes), top_(index * tileSide), end_(std::min(top_ + tileSide, codes.rows() - 1)) {
    }

    /// In place of all that it held.
    void paint(const BandContents& contents, const std::vector<ZoneDistances>& ofZones) {
        std::fill(codes_.row(top_).begin(), codes_.row(end_ - 1).end(), 0);
        for (const Region* region : contents.regions) {
            paint(region->spans, ofZones[region->zone()].margin, CellClass::Margin);
        }
        for (const Region* region : contents.regions) {
            paint(region->spans, 0, CellClass::Steep);
        }
        for (const Site* block : contents.droppedBlocks) {
            paint(block->bareCells, CellClass::Dropped);
        }
    }

    /// Paints the spans and all within `radius` cells of them.
    void paint(const std::vector<RowSpan>& spans, int radius, CellClass kind) {
        forRunsNear(spans, radius, [&](std::span<std::uint8_t> run) {
            std::ranges::fill(run, static_cast<std::uint8_t>(kind));
        });
    }

    void paint(const std::vector<Cell>& cells, CellClass kind) {
        for (const Cell cell : cells) {
            if (cell.row >= top_ && cell.row < end_) {
                codes_.at(cell.column, cell.row) = static_cast<std::uint8_t>(kind);
            }
        }
    }

    void paintClearance(const std::vector<RowSpan>& spans, int radius, int level) {
        forRunsNear(spans, radius, [&](std::span<std::uint8_t> run) {
            for (std::uint8_t& code : run) {
                code = level * simd::codesPerLevel + code % simd::codesPerLevel;
            }
        });
    }

    /// `clearances` counts only where there is one, since it says what the levels mean.
    Hash hashOfTile(int across, Hash clearances) const {
        std::array<std::uint8_t, std::size_t{tileSide} * tileSide> tile{};
        const int left = across * tileSide;
        const int width = std::min(tileSide, codes_.columns() - 1 - left);
        for (int row = top_; row < end_; ++row) {
            std::copy_n(&codes_.at(left, row), width, &tile[std::size_t{tileSide} * (row - top_)]);
        }
        const bool hasClearance =
            std::reduce(tile.begin(), tile.end(), 0, std::bit_or()) >= simd::codesPerLevel;
        return hashOf(hashBytes(std::as_bytes(std::span(tile))), hasClearance ? clearances : 0);
    }

private:
    template <class Visit>
    void forRunsNear(const std::vector<RowSpan>& spans, int radius, const Visit& visit) {
        if (spans.empty() || spans.front().row - radius >= end_ ||
            spans.back().row + radius < top_) {
            return;
        }
        // With a wide radius most runs overlap the one before, and only the rest is visited.
        std::array<IndexRun, tileSide> visited{};
        auto span = std::ranges::lower_bound(spans, top_ - radius, {}, &RowSpan::row);
        for (; span != spans.end() && span->row < end_ + radius; ++span) {
            const int end = std::min(end_, span->row + radius + 1);
            for (int row = std::max(top_, span->row - radius); row < end; ++row) {
                const int down = row - span->row;
                const auto across = static_cast<int>(std::sqrt(radius * radius - down * down));
                const IndexRun run{std::max(0, span->begin - across),
                                   std::min(codes_.columns(), span->end + across)};
                IndexRun& done = visited[row - top_];
                if (run.first > done.end || run.end < done.first) {
                    done = {run.first, run.first};
                }
                const IndexRun both{std::min(run.first, done.first), std::max(run.end, done.end)};
                visit(codes_.row(row).subspan(both.first, done.first - both.first));
                visit(codes_.row(row).subspan(done.end, both.end - done.end));
                done = both;
            }
        }
    }

    Grid<std::uint8_t>& codes_;
    int top_;
    int end_;
};

/// Each once, the widest first. Of more than a code can tell apart, the narrowest are dropped, and
/// their zones take the next wider.
std::vector<int> clearanceLevelsOf(const std::vector<ZoneDistances>& ofZones) {
    constexpr std::size_t mostLevels = 255 / simd::codesPerLevel;
    std::set<int, std::greater<>> distinct;
    for (const ZoneDistances& zone : ofZones) {
        distinct.insert(zone.clearance);
    }
    std::vector<int> levels(distinct.begin(), distinct.end());
    levels.resize(std::min(levels.size(), mostLevels));
    return levels;
}

std::vector<RowSpan> excludedSpans(const Scene& scene, const CancelFlag& cancel) {
    if (!scene.markupRaster) {
        return {};
    }
    const auto& tiles = scene.markupRaster->tiles;
    return parallelConcat(scene.terrain->rows() - 1, cancel, [&](std::size_t index) {
        const int row = static_cast<int>(index);
        std::vector<std::uint8_t> excluded;
        for (int across = 0; across < tiles.columns(); ++across) {
            if (const MarkupTile* tile = tiles.at(across, row / tileSide).get()) {
                excluded.resize(std::size_t{tileSide} * (across + 1));
                const MarkupCell* cells = &tile->cells()[std::size_t{tileSide} * (row % tileSide)];
                std::transform(cells, cells + tileSide, excluded.end() - tileSide,
                               [](MarkupCell cell) { return cell.rule == CellRule::Exclude; });
            }
        }
        excluded.resize(std::min<std::size_t>(excluded.size(), scene.terrain->columns() - 1));
        std::vector<RowSpan> spans;
        addSpans(spans, row, excluded);
        return spans;
    });
}

std::vector<BandContents> contentsOfBands(const Results& results, int bands, int margin) {
    std::vector<BandContents> contents(bands);
    const auto bandsOf = [&](const Region& region) {
        const int first = std::max(0, region.spans.front().row - margin) / tileSide;
        const int last = std::min((region.spans.back().row + margin) / tileSide, bands - 1);
        return std::span(contents).subspan(first, last - first + 1);
    };
    const SharedItems<Region>& dressed = results.at(products::regions);
    const SteepGround* steep = results.find(products::steepGround);
    for (const auto& region : steep != nullptr ? steep->regions : dressed.pointers()) {
        for (BandContents& band : bandsOf(*region)) {
            band.regions.push_back(region.get());
        }
    }
    for (std::size_t region = 0; results.has(products::blocks) && region < dressed.size();
         ++region) {
        // Dropped blocks are the largest, so they come first.
        for (const Site& block : results.at(products::blocks)[region]) {
            if (block.role != Site::Role::Dropped) {
                break;
            }
            for (BandContents& band : bandsOf(dressed[region])) {
                band.droppedBlocks.push_back(&block);
            }
        }
    }
    return contents;
}

Hash keyOfBand(const BandContents& contents, std::span<const RowSpan> excluded) {
    Hash key = hashBytes(std::as_bytes(excluded));
    for (const Region* region : contents.regions) {
        key = hashOf(key + region->spansHash);
    }
    for (const Site* block : contents.droppedBlocks) {
        key = hashOf(key, hashBytes(std::as_bytes(std::span(block->bareCells))));
    }
    return key;
}

} // namespace

CellClassMap::CellClassMap(const Scene& scene, const Results& results,
                           const std::vector<ZoneDistances>& ofZones, const CancelFlag& cancel,
                           const CellClassMap* earlier)
    : codes_(earlier != nullptr
                 ? earlier->codes_
                 : Grid<std::uint8_t>(scene.terrain->columns(), scene.terrain->rows())),
      bandKeys_(scene.terrain->tileHashes().rows()),
      codeHashes_(earlier != nullptr ? earlier->codeHashes_ : scene.terrain->tileHashes()),
      tileHashes_(scene.terrain->tileHashes()), obstacles_(scene.obstacles) {
    const std::vector<RowSpan> excluded = excludedSpans(scene, cancel);
    forbidsAny_ = !excluded.empty();
    const std::vector<int> levels = clearanceLevelsOf(ofZones);
    for (const ZoneDistances& zone : ofZones) {
        const auto level =
            std::ranges::count_if(levels, [&](int cells) { return cells >= zone.clearance; });
        firstForbiddenCodes_.push_back(static_cast<int>(level) * simd::codesPerLevel);
    }
    const Hash levelsHash = hashBytes(std::as_bytes(std::span(levels)));
    const Hash distancesHash = hashBytes(std::as_bytes(std::span(ofZones)));
    const std::vector<BandContents> contents = contentsOfBands(
        results, tileHashes_.rows(), std::ranges::max(ofZones, {}, &ZoneDistances::margin).margin);
    parallelFor(contents.size(), cancel, [&](std::size_t index) {
        const int down = static_cast<int>(index);
        const auto from = [&](int row) {
            return std::ranges::lower_bound(excluded, row, {}, &RowSpan::row);
        };
        const std::span near(from(down * tileSide - levels.front()),
                             from((down + 1) * tileSide + levels.front()));
        bandKeys_[index] = hashOf(keyOfBand(contents[index], near), distancesHash);
        if (earlier == nullptr || earlier->bandKeys_[index] != bandKeys_[index]) {
            Band band(codes_, down);
            band.paint(contents[index], ofZones);
            for (int level = 0; level < std::ssize(levels); ++level) {
                band.paintClearance(excluded, levels[level], level + 1);
            }
            for (int across = 0; across < codeHashes_.columns(); ++across) {
                codeHashes_.at(across, down) = band.hashOfTile(across, levelsHash);
            }
        }
        for (int across = 0; across < tileHashes_.columns(); ++across) {
            Hash& hash = tileHashes_.at(across, down);
            hash = hashOf(hash, codeHashes_.at(across, down),
                          obstacles_ ? obstacles_->hashOfTile(across, down) : 0);
        }
    });
}

Hash CellClassMap::hashOfTiles(const std::vector<int>& tiles) const {
    Hash hash = 0;
    for (const int tile : tiles) {
        hash = hashOf(hash, tileHashes_.values()[tile]);
    }
    return hash;
}

bool CellClasses::forbidsNear(const Heightfield& terrain, const Vec2& place, float reach) const {
    constexpr int probes = 3; // Each way from the middle.
    for (int down = -probes; (forbidsAny_ || obstacles_ != nullptr) && down <= probes; ++down) {
        for (int across = -probes; across <= probes; ++across) {
            const Cell cell = terrain.cellAt(place + Eigen::Vector2i(across, down).cast<float>() *
                                                         (reach / probes));
            if (at(cell) == CellClass::Forbidden ||
                (obstacles_ != nullptr && !obstacles_->at(cell).isEmpty())) {
                return true;
            }
        }
    }
    return false;
}

bool CellClasses::isInObstacle(Cell cell, float height) const {
    return obstacles_ != nullptr && obstacles_->at(cell).holds(height);
}

std::optional<Vec3> CellClasses::trespass(const RockVolume& volume,
                                          const Heightfield& terrain) const {
    if (const auto point = forbidsAny_ ? pointOverCells(volume, terrain,
                                                        [this](Cell cell) {
                                                            return at(cell) == CellClass::Forbidden;
                                                        })
                                       : std::nullopt) {
        return Vec3(point->x(), volume.centre.y(), point->z());
    }
    return obstacles_ != nullptr ? pointInObstacle(volume, terrain, *obstacles_) : std::nullopt;
}

void addTiles(std::vector<int>& tiles, const Heightfield& terrain,
              const Eigen::AlignedBox2f& extent) {
    const Vec2 slack = Vec2::Constant(terrain.cellSize());
    const Cell low = terrain.cellAt(extent.min() - slack);
    const Cell high = terrain.cellAt(extent.max() + slack);
    for (int down = low.row / tileSide; down <= high.row / tileSide; ++down) {
        for (int across = low.column / tileSide; across <= high.column / tileSide; ++across) {
            const int tile = down * terrain.tileHashes().columns() + across;
            if (tiles.empty() || tiles.back() != tile) {
                tiles.push_back(tile);
            }
        }
    }
}

} // namespace scarp
