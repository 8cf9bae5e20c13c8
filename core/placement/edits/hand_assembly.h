#pragma once

#include "core/model/edits/hand_edit.h"
#include "core/model/library/library_settings.h"
#include "core/pipeline/scene.h"

namespace scarp {

/// An assembly, and the one rock of it that stands where its members stood.
struct AssembledRocks {
    Assembly assembly;
    NamedRock rock;
    RockBox box;
};

/// Facing out of the slope that the rocks are on. Throws as makeAssembly does.
AssembledRocks assembled(const Scene& scene, const std::string& name,
                         const std::vector<Placement>& rocks);

/// About the pivot and at the scale of `frame`, the placed assembly that they were laid out from,
/// so that its other copies stay where they are.
AssembledRocks reassembled(const Scene& scene, const NamedRock& frame,
                           std::vector<Placement> rocks);

} // namespace scarp
