#pragma once

#include "core/base/path_text.h"
#include "core/geometry/material.h"
#include "core/terrain/tile_set.h"

namespace scarp {

/// The ground's colours, from one picture or from a tile set, which is laid out as the terrain's
/// `tiles` are. Throws an Error that names the file and the cause.
EncodedImage loadColourMap(const Path& file, const std::optional<TileNumbering>& tiles);

/// Such as canyon_color.png for canyon_height.r16, or a tile set for a tile set; or empty.
Path colourMapBeside(const Path& terrain);

} // namespace scarp
