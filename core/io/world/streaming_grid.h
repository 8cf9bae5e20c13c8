#pragma once

#include "core/io/export/export_scene.h"

namespace scarp {

/// Where an export's streaming cells lie on its world. One that is off the world counts as lying on
/// the nearest cells of it.
class StreamingGrid {
public:
    /// The scene has streaming cells, and must outlive it.
    explicit StreamingGrid(const ExportScene& scene) : scene_(scene) {}

    /// With a margin for rounding, so that they hold all of its rocks.
    WorldBox cellsUnder(const StreamingCell& cell) const;

    /// The part of a farm that has this cell of the world writes the streaming cell.
    WorldCell middleOf(const StreamingCell& cell) const;

    /// They hold the rocks of all the streaming cells whose middles lie in `part`.
    WorldBox cellsForPart(const WorldBox& part) const;

private:
    WorldBox exactCellsOf(const StreamingCell& cell) const;
    StreamingCell streamingCellAt(const WorldCell& cell) const;

    const ExportScene& scene_;
};

} // namespace scarp
