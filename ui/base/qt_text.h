#pragma once

#include "core/base/path_text.h"
#include "core/base/phrase.h"

#include <QString>

#include <string>
#include <vector>

namespace scarp::ui {

QString toText(const std::string& utf8);
QString nativeText(const Path& path);
Path toPath(const QString& text);

/// A label or help text that core declares, in the user's language.
QString declaredText(const std::string& source);
QString phraseText(const Phrase& phrase);

/// A warning or an error from core, without the command-line options that it names.
QString messageText(const std::string& message);

/// With a capital first letter.
QString sentence(QString text);

/// A sentence a line.
QString warningsText(const std::vector<std::string>& warnings);

/// Qt takes a tooltip that looks like HTML for HTML; this one stays text, and wraps.
QString plainTip(const QString& text);

/// In the user's locale, without trailing zeros, and with at most `digits` significant ones.
QString numberText(double number, int digits = 10);

/// In the user's locale, with thousands grouped.
QString countText(std::size_t count);

/// Of a share from 0 to 1.
QString percentText(double share);

} // namespace scarp::ui
