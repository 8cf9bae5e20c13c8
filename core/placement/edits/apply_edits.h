#pragma once

#include "core/base/cancel.h"
#include "core/model/edits/hand_edit.h"
#include "core/pipeline/results.h"
#include "core/pipeline/scene.h"

namespace scarp {

/// Whether `rock` is still the generated rock that the edit replaced.
bool isOriginalOf(const HandEdit& edit, const Placement& rock, const Library& library);

struct EditedRocks {
    std::vector<Placement> rocks; ///< In no order.
    std::vector<std::string> warnings;
};

/// Lays the scene's edits over the rocks of `generated`. An edit whose original is still there
/// changes no other rock, though it may ask for its gaps to be filled; round the rest, generated
/// rocks make room and close up.
EditedRocks applyEdits(const Scene& scene, const Results& generated, const CancelFlag& cancel);

} // namespace scarp
