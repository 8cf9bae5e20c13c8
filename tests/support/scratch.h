#pragma once

#include "core/base/path_text.h"

#include <QJsonObject>
#include <QTemporaryDir>

#include <string>
#include <string_view>

namespace scarp::test {

/// A temporary folder, removed with its files at the end of the test.
class Scratch {
public:
    Path folder() const;
    Path operator/(std::string_view name) const { return folder() / pathFromText(name); }

    /// Makes the folders that the name needs.
    Path write(std::string_view name, std::string_view bytes) const;

    /// Empty for a missing file.
    std::string read(std::string_view name) const;

    QJsonObject readJson(std::string_view name) const;

    /// Sorted, hidden ones included.
    QStringList names() const;

private:
    QTemporaryDir folder_;
};

std::string bytesOfFile(const Path& file);

/// Empty unless `text` is a valid JSON object.
QJsonObject jsonObjectOf(std::string_view text);

/// Whether the two are equal, but for members that only `newer` has.
bool holdsAllOf(const QJsonValue& newer, const QJsonValue& older);

} // namespace scarp::test

/// Shows the whole of the QString `text` when it lacks `part`.
#define SCARP_VERIFY_CONTAINS(text, part)                                                          \
    do {                                                                                           \
        const QString& whole = text;                                                               \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                         \
    } while (false)
