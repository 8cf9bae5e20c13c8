#pragma once

#include "core/terrain/heightfield.h"
#include "core/terrain/tiles.h"

#include <array>
#include <memory>
#include <string>

namespace scarp {

/// Whether a cell takes rocks.
enum class CellRule : std::uint8_t { BySlope, Include, Exclude };

struct MarkupCell {
    CellRule rule = CellRule::BySlope;
    std::uint8_t zone = 0; ///< 0 for none, or counting from 1 through the markup raster's zones.
    bool operator==(const MarkupCell&) const = default;
};

/// Ground that is dressed in its own way.
struct Zone {
    std::string name;
    std::optional<double> rockSize;   ///< Metres; or the project's.
    std::vector<std::string> prefabs; ///< The names of those that it uses; none means all.
    bool operator==(const Zone&) const = default;
};

/// An immutable square of a markup raster, which later rasters share for as long as it stays the
/// same.
class MarkupTile {
public:
    using Cells = std::array<MarkupCell, std::size_t{tileSide} * tileSide>; ///< Row after row.

    explicit MarkupTile(const Cells& cells)
        : cells_(cells), contentHash_(hashBytes(std::as_bytes(std::span(cells_)))) {}

    const Cells& cells() const { return cells_; }
    Hash contentHash() const { return contentHash_; }

private:
    Cells cells_;
    Hash contentHash_;
};

/// All that the artist has said about where rocks go, cell by cell, on one terrain.
struct MarkupRaster {
    Grid<std::shared_ptr<const MarkupTile>> tiles; ///< Null where nothing is said.
    std::vector<Zone> zones;

    MarkupCell at(Cell cell) const {
        const MarkupTile* tile = tiles.at(cell.column >> tileBits, cell.row >> tileBits).get();
        return tile == nullptr
                   ? MarkupCell{}
                   : tile->cells()[cell.row % tileSide * tileSide + cell.column % tileSide];
    }

    bool excludes(Cell cell) const { return at(cell).rule == CellRule::Exclude; }

    /// `cellAt` gives the MarkupCell of a Cell.
    template <class CellAt>
    static MarkupRaster of(const Heightfield& terrain, const CellAt& cellAt) {
        const int columns = terrain.columns() - 1;
        const int rows = terrain.rows() - 1;
        MarkupRaster markupRaster{{tilesOver(columns), tilesOver(rows)}, {}};
        for (int top = 0; top < rows; top += tileSide) {
            for (int left = 0; left < columns; left += tileSide) {
                MarkupTile::Cells cells{};
                for (int row = top; row < std::min(top + tileSide, rows); ++row) {
                    for (int column = left; column < std::min(left + tileSide, columns); ++column) {
                        cells[(row - top) * tileSide + column - left] =
                            cellAt(Cell::at(column, row));
                    }
                }
                if (cells != MarkupTile::Cells{}) {
                    markupRaster.tiles.at(left / tileSide, top / tileSide) =
                        std::make_shared<const MarkupTile>(cells);
                }
            }
        }
        return markupRaster;
    }
};

} // namespace scarp
