#pragma once

#include <variant>
#include <vector>

namespace scarp {

/// Lengths in cells or rock sizes let one preset suit any map.
enum class LengthUnit { Metres, Cells, Rocks };

struct Length {
    double amount = 0;
    LengthUnit unit = LengthUnit::Metres;
    bool operator==(const Length&) const = default;
};

/// In squares of the unit.
struct Area {
    double amount = 0;
    LengthUnit unit = LengthUnit::Metres;
    bool operator==(const Area&) const = default;
};

/// A step array; none means the automatic ladder.
using Steps = std::vector<Length>;

/// An index into a parameter's choices.
struct Choice {
    int index = 0;
    bool operator==(const Choice&) const = default;
};

using Value = std::variant<bool, int, double, Length, Area, Steps, Choice>;

/// One per parameter, in the order of their declaration.
using Values = std::vector<Value>;

constexpr Length inRocks(double amount) {
    return {amount, LengthUnit::Rocks};
}

constexpr Length inCells(double amount) {
    return {amount, LengthUnit::Cells};
}

/// What the relative units come to on one map.
struct Units {
    double cellSize = 1; ///< Metres.
    double rockSize = 1; ///< Metres.

    double metresPer(LengthUnit unit) const {
        if (unit == LengthUnit::Metres) {
            return 1;
        }
        return unit == LengthUnit::Cells ? cellSize : rockSize;
    }

    float metres(Length length) const {
        return static_cast<float>(length.amount * metresPer(length.unit));
    }

    float cells(Length length) const {
        return static_cast<float>(length.amount * metresPer(length.unit) / cellSize);
    }

    float squareMetres(Area area) const {
        return static_cast<float>(area.amount * metresPer(area.unit) * metresPer(area.unit));
    }
};

} // namespace scarp
