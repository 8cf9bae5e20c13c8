#pragma once

#include "ui/viewport/hud.h"
#include "ui/viewport/render_thread.h"

namespace scarp::ui {

Card frameCardOf(const DrawnFrame& frame);

} // namespace scarp::ui
