#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

namespace scarp::ui::theme {

inline constexpr QColor window(0x26, 0x29, 0x2e);
inline constexpr QColor field(0x1b, 0x1d, 0x21);
inline constexpr QColor raised(0x33, 0x37, 0x3e);
inline constexpr QColor outline(0x4a, 0x50, 0x59);
inline constexpr QColor text(0xe2, 0xe4, 0xe8);
inline constexpr QColor dimText(0x9c, 0xa3, 0xad);
inline constexpr QColor faintText(0x6c, 0x73, 0x7d);
inline constexpr QColor accent(0x5f, 0xb0, 0xf5);
inline constexpr QColor selection(0x33, 0x55, 0x78);
inline constexpr QColor warning(0xf0, 0xb8, 0x4e);
inline constexpr QColor error(0xf2, 0x72, 0x6a);

/// Gives the whole application the dark style. Call it before making a window.
void apply();

/// One of resources/icons, by its name without the extension, drawn in one colour.
QIcon icon(const QString& name, const QColor& colour = text);

/// As icon(), in its own colours. Null if there is none of that name.
QIcon diagram(const QString& name);

/// For captions and figures beside text in `font`.
QFont smaller(QFont font);

} // namespace scarp::ui::theme
