#pragma once

#include "core/sites/region.h"

#include <mutex>
#include <optional>
#include <vector>

namespace scarp {

/// Per cell, metres over the surface along the fall line. A crest counts as a lip and a gully as
/// a toe, so a cone or a ridge has both.
struct FaceDistances {
    std::vector<float> toLip;
    std::vector<float> toToe;
};

struct KeptFaceDistances {
    std::mutex mutex;
    std::optional<FaceDistances> distances;
};

/// They last as long as the region, which is made anew when its ground changes.
const FaceDistances& faceDistances(const Region& region, const Heightfield& terrain,
                                   const CancelFlag& cancel);

} // namespace scarp
