#pragma once

#include "core/terrain/heightfield.h"

namespace scarp {

/// The squares that rocks, lines and cell colours are sorted into, so that only those in view are
/// drawn and only those that change are prepared again.
struct MapSquares {
    static constexpr int cells = 128; ///< A side.

    /// Without a terrain there is one square.
    static MapSquares of(const Heightfield* terrain) {
        return terrain == nullptr ? MapSquares()
                                  : MapSquares{(terrain->columns() - 2) / cells + 1,
                                               (terrain->rows() - 2) / cells + 1,
                                               terrain->cellSize(), terrain->extent().min()};
    }

    int count() const { return columns * rows; }
    float side() const { return cells * cellSize; }

    /// Row after row. A point off the map is in the nearest.
    int indexOf(const Vec3& point) const {
        const auto along = [this](float metres, int squares) {
            return static_cast<int>(
                std::min(std::max(0.0F, metres / side()), static_cast<float>(squares - 1)));
        };
        return along(point.z() - corner.y(), rows) * columns +
               along(point.x() - corner.x(), columns);
    }

    /// How many times a cell must be doubled for the map to fit into `texels` a side.
    int shiftToFit(int texels) const {
        int shift = 0;
        while (std::max(columns, rows) * cells > texels << shift) {
            ++shift;
        }
        return shift;
    }

    bool operator==(const MapSquares&) const = default;

    int columns = 1;
    int rows = 1;
    float cellSize = 1;
    Vec2 corner = Vec2::Zero(); ///< Metres: where the first square starts.
};

} // namespace scarp
