#pragma once

#include "core/base/phrase.h"
#include "core/io/project/scene_loader.h"

#include <set>

namespace scarp {

constexpr const char* engineChangesExtension = "scarpchanges";

/// What became of the rocks that an artist has changed in an engine.
struct TakenChanges {
    HandEdits edits; ///< The project's, with the new ones.
    std::set<Hash> moved = {};
    std::size_t deleted = 0;
    std::size_t locked = 0;    ///< Left as they were.
    std::size_t forgotten = 0; ///< Moved, but no longer generated: they are hero rocks now.

    std::size_t unknown = 0; ///< Deleted, but no longer generated.

    Phrase summary() const;
    std::vector<Phrase> warnings() const;
};

/// Turns the file that "Send changes to Scarp" has written into hand edits, dressing as much of the
/// world as it must. Taking a file twice changes nothing more. Throws Cancelled, or an Error that
/// names the cause.
TakenChanges takeEngineChanges(const Path& file, SceneLoader& loader, Project project,
                               const CancelFlag& cancel = CancelFlag::never());

/// The same for the rocks of a placement JSON in any engine's frame, which count as moved.
TakenChanges importHeroRocks(const Path& file, SceneLoader& loader, Project project);

} // namespace scarp
