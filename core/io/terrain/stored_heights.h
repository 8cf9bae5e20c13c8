#pragma once

#include "core/geometry/grid.h"
#include "core/terrain/heightmap_options.h"

#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <vector>

namespace scarp {

class InputFile;

constexpr float holeHeight = std::numeric_limits<float>::quiet_NaN();

// Metres.
constexpr double minCellSize = 0.001;
constexpr double maxCellSize = 100000;
constexpr double maxHeight = 1000000;

struct SampleType {
    enum class Number { Unsigned, Signed, Float };

    Number number = Number::Float;
    int bits = 32;

    int bytes() const { return bits / 8; }
    bool isFloat() const { return number == Number::Float; }

    /// The value at the top of a height range: the largest integer, or 1.0.
    double full() const;

    /// Such as "16-bit" or "32-bit float".
    std::string text() const;

    bool operator==(const SampleType&) const = default;
};

ByteOrder nativeByteOrder();

/// Fills `values` from the start of `bytes`, without scaling.
void decodeSamples(std::span<const char> bytes, SampleType type, ByteOrder order,
                   std::span<float> values);

/// Metres on the ground from one column, and from one row, to the next.
struct Spacing {
    double x = 1;
    double z = 1;
};

/// metres = offset + scale * stored value
struct HeightScale {
    double scale = 1;
    double offset = 0;
};

/// What a reader found in a file, before any height convention applies.
struct StoredHeights {
    Grid<float> values; ///< NaN where the file has no data.
    SampleType type;
    std::string format;
    std::optional<HeightScale> ownScale; ///< Of a file that says what its values mean.
    std::optional<Spacing> spacing;
    HeightmapOptions used;            ///< The options that only this reader knows.
    std::array<double, 3> origin{};   ///< Metres, of a file that says where it stands.
    bool hasOnlyHeights = false;      ///< Its format has no value that marks a hole.
    std::array<int, 2> firstSample{}; ///< Of part of a tile set: its column and row in the set.

    // Guesses and conversions. Giving the cell size or the height range settles the last two.
    std::vector<std::string> warnings;
    std::vector<std::string> cellSizeWarnings;
    std::vector<std::string> heightWarnings;
};

/// Throws an Error past the limit. Call it before allocating.
void checkGridSize(std::int64_t columns, std::int64_t rows, int least = 2);

/// Such as "513 x 257".
std::string sizeText(std::int64_t columns, std::int64_t rows);

/// Rows that follow each other from `offset` on. Checks the size, and that the file holds them.
Grid<float> readSampleRows(InputFile& file, std::uint64_t offset, std::int64_t columns,
                           std::int64_t rows, SampleType type, ByteOrder order);

void reverseRows(Grid<float>& grid);

} // namespace scarp
