#pragma once

#include "core/base/path_text.h"
#include "core/io/terrain/image_file.h"
#include "core/terrain/tile_set.h"
#include "core/terrain/world_place.h"

namespace scarp {

/// A tile set of pictures as one, laid out as the terrain's tiles are if it has any. It passes no
/// pixel of a missing tile. Its Errors leave the set to be named.
/// It may be larger than any grid. With `part`, it passes only those pixels, counted from its
/// corner.
ImageFile openTiledImage(const Path& set, const std::optional<TileNumbering>& terrain,
                         const std::optional<Eigen::AlignedBox2i>& part = {});

} // namespace scarp
