#pragma once

#include "core/base/path_text.h"
#include "core/model/engine.h"

namespace scarp {

/// Writes the calibration scene as an engine takes it in: the terrain, the rock's mesh, the
/// placement file, and a text that says what to do with them. They go into a folder of their own
/// inside `parent`, which is returned. Throws an Error that names the file.
Path writeCalibrationKit(Engine engine, const Path& parent);

} // namespace scarp
