#pragma once

#include "core/io/terrain/image_file.h"

namespace scarp {

/// Takes the heights from the right channel, or from several that hold one number together.
StoredHeights heightsOf(const ImageFile& image, const HeightmapOptions& options);

} // namespace scarp
