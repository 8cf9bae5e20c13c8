#pragma once

#include <array>
#include <cstdint>

namespace scarp {

/// The sample of a world that positions count from, in steps of datumSpacing along x and z. Floats
/// keep a thousandth of a cell only near their zero, so far ground is dressed about a far datum.
using Datum = std::array<std::int16_t, 2>;

constexpr int datumSpacing = 32768; ///< Cells.

} // namespace scarp
