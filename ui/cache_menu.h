#pragma once

#include "ui/base/user_settings.h"

class QMenu;

namespace scarp::ui {

class LiveResult;

/// Chooses and remembers how much memory earlier results may take. It applies the remembered limit.
QMenu* makeCacheMenu(QWidget* window, UserSettings& settings, LiveResult& result);

} // namespace scarp::ui
