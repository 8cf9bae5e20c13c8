#pragma once

#include "ui/viewport/cached_renderer.h"
#include "ui/viewport/hud.h"

namespace scarp::ui {

/// The work of the renderer's last full frame.
Card frameCardOf(const CachedRenderer& renderer);

} // namespace scarp::ui
