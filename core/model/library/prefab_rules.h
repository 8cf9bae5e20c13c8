#pragma once

#include "core/model/engine.h"

#include <algorithm>
#include <map>
#include <optional>
#include <string>

namespace scarp {

/// A direction in a prefab's own frame.
enum class Axis { PlusX, MinusX, PlusY, MinusY, PlusZ, MinusZ };

/// The jobs that a prefab may be given.
struct Roles {
    bool face = true;
    bool mass = true;
    bool rubble = true;
    bool operator==(const Roles&) const = default;
};

/// What the artist has said of one prefab.
struct PrefabRules {
    double weight = 1; ///< How often it is picked beside the others; at 0, only by hand.
    std::optional<double> smallest; ///< Metres along the placed rock's longest side.
    std::optional<double> largest;
    std::optional<double> stretch; ///< Its own stretch limit, in place of the match stage's.
    Axis up = Axis::PlusY;
    std::optional<Axis> front; ///< The side that must face out; never along `up`.
    Roles roles;
    std::string family;                   ///< A formation keeps to one. Empty to have it guessed.
    std::map<Engine, std::string> assets; ///< Its path in each engine's project.
    bool unityHalfTurn = false;           ///< Unity's copy of the mesh is mirrored in Z, not in X.

    bool operator==(const PrefabRules&) const = default;

    /// The nearest to `metres` within its size range.
    double allowedSize(double metres) const {
        metres = std::max(metres, smallest.value_or(metres));
        return std::min(metres, largest.value_or(metres));
    }
};

} // namespace scarp
