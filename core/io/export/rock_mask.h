#pragma once

#include "core/io/export/export_scene.h"

namespace scarp {

/// One value per terrain sample: 255 where there is rock at the ground or straight above it.
Grid<std::uint8_t> groundUnderRock(const ExportScene& scene);

/// That, as an 8-bit grey PNG.
std::string encodeRockMask(const ExportScene& scene);

} // namespace scarp
