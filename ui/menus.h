#pragma once

#include "ui/base/user_settings.h"
#include "ui/document/document.h"

#include <functional>

class QMenu;

// Menus that show what the user's settings remember.
namespace scarp::ui {

/// It notes each project that `document` opens or saves, and each heightmap that it imports.
QMenu* makeRecentMenu(QWidget* window, const Document& document, UserSettings& settings,
                      const std::function<void(const Path&)>& open);

QMenu* makeLanguageMenu(QWidget* window, UserSettings& settings);

} // namespace scarp::ui
