#pragma once

#include "ui/viewport/easel.h"
#include "ui/viewport/hud.h"

namespace scarp::ui {

/// The work of the easel's last full frame.
Card frameCardOf(const Easel& easel);

} // namespace scarp::ui
