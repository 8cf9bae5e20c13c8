#pragma once

#include "core/direction/planner.h"
#include "core/io/last_loaded.h"

namespace scarp {

/// A Planner that reads the masks too, each again only once its file has changed. Use it from one
/// thread at a time.
class PlanLoader {
public:
    /// As Planner::plan. `exclusion` may be empty. Throws an Error that names the file and the
    /// cause.
    std::shared_ptr<const GroundPlan> load(const Heightfield& terrain, const Markup& markup,
                                           const Path& exclusion,
                                           const CancelFlag& cancel = CancelFlag::never());

private:
    std::map<Path, LastLoaded<FileStamp, std::shared_ptr<const Exclusion>>> pictures_;
    Planner planner_;
};

} // namespace scarp
