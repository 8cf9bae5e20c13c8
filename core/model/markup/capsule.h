#pragma once

#include "core/model/markup/markup.h"

namespace scarp {

/// The indices from `first` up to, but without, `end`.
struct IndexRun {
    int first = 0;
    int end = 0;
};

/// The ground that a disc covers on a straight way: one leg of a stroke or a road. In cells.
struct Capsule {
    Eigen::Vector2d from;
    Eigen::Vector2d to;
    double radius;
    Paint paint;
    std::uint8_t zone;

    Hash contentHash() const;

    /// The rows, of `rows` in all, whose middles it reaches.
    IndexRun rowsAmong(int rows) const;

    /// The cells of one row whose centres it covers.
    IndexRun columnsIn(int row, int columns) const;

    /// Quick, and sure to hold columnsIn() of each of those rows.
    IndexRun columnsNear(IndexRun rows, int columns) const;
};

/// In the order in which they are laid on: the strokes, then the roads.
std::vector<Capsule> capsulesOf(const Markup& markup, const Heightfield& terrain);

} // namespace scarp
