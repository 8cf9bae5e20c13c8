#pragma once

#include "core/base/phrase.h"
#include "core/project/project.h"
#include "core/terrain/heightfield.h"

namespace scarp {

/// The samples across and down the Landscape that Unreal makes of a heightmap, with its default
/// import options.
Eigen::Vector2i landscapeSizeFor(const Eigen::Vector2i& samples);

/// Metres from the corner of that Landscape to the terrain's, as Unreal centres the heightmap.
Eigen::Vector2d unrealPaddingOf(const Heightfield& terrain);

/// What padding would do to the rocks; none for a terrain that Unreal would take as it is, or that
/// does not reach it as a heightmap.
std::optional<Phrase> unrealPaddingNotice(const Project& project, const Heightfield& terrain);

} // namespace scarp
