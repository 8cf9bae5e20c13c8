#pragma once

#include "core/io/project/preset_file.h"
#include "core/pipeline/evaluation.h"

#include <QImage>

#include <functional>

namespace scarp::ui {

/// The preset on a sample cliff, with the built-in rocks.
QImage presetThumbnail(const Preset& preset, const CancelFlag& cancel);

} // namespace scarp::ui
