#pragma once

#include "core/analysis/marks.h"
#include "core/project/project.h"

namespace scarp {

constexpr Colour addedRockColour{60, 220, 110, 170};
constexpr Colour movedRockColour{255, 170, 40, 190};
constexpr Colour removedRockColour{255, 60, 60};

/// How a dressing differs from the project's last export.
struct UnexportedChanges {
    Path file = {}; ///< That export. Empty if there is none.
    bool isReadable = true;
    std::vector<Hash> added = {}; ///< Ids of the dressing's rocks, so an assembly is one.
    std::vector<Hash> moved = {};
    /// None where an area is dressed and the file does not say where its rocks are.
    std::optional<std::size_t> removed = {};
    std::vector<OrientedBox> removedBoxes = {}; ///< Only a placement JSON gives them.
};

/// Against the first of the project's export files that is there, placement JSON before any other.

UnexportedChanges findUnexportedChanges(const Project& project, const Dressing& dressing);

void markChanges(MarkedOverlay& marked, const UnexportedChanges& changes);

} // namespace scarp
