#pragma once

#include "core/base/path_text.h"
#include "core/terrain/heightfield.h"
#include "core/terrain/heightmap_options.h"
#include "core/terrain/mask_bitmap.h"

#include <memory>
#include <string>
#include <vector>

namespace scarp {

struct LoadedHeightmap {
    std::shared_ptr<const Heightfield> terrain;
    std::string format;                ///< For people, such as "16-bit PNG".
    HeightmapOptions used;             ///< Set wherever an option applies to this format.
    std::vector<std::string> warnings; ///< Every guess and default that could be wrong.
};

/// Throws an Error that names the file and the cause.
LoadedHeightmap loadHeightmap(const Path& file, const HeightmapOptions& options);

/// A image that is white where rocks must stay out. Throws as loadHeightmap does.
std::shared_ptr<const MaskBitmap> loadMaskBitmap(const Path& file);

} // namespace scarp
