#include "tests/support/scratch.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <fstream>

namespace scarp::test {

Path Scratch::folder() const {
    return std::filesystem::canonical(pathFromText(folder_.path().toStdString()));
}

Path Scratch::write(std::string_view name, std::string_view bytes) const {
    Path file = *this / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

std::string Scratch::read(std::string_view name) const {
    return bytesOfFile(*this / name);
}

QJsonObject Scratch::readJson(std::string_view name) const {
    return jsonObjectOf(read(name));
}

QStringList Scratch::names() const {
    return QDir(folder_.path())
        .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name);
}

std::string bytesOfFile(const Path& file) {
    QFile reader(file);
    return reader.open(QIODevice::ReadOnly) ? reader.readAll().toStdString() : std::string();
}

QJsonObject jsonObjectOf(std::string_view text) {
    return QJsonDocument::fromJson(QByteArray(text.data(), std::ssize(text))).object();
}

bool holdsAllOf(const QJsonValue& newer, const QJsonValue& older) {
    if (newer.isObject() && older.isObject()) {
        return std::ranges::all_of(older.toObject().keys(), [&](const QString& key) {
            return holdsAllOf(newer[key], older[key]);
        });
    }
    if (newer.isArray() && older.isArray()) {
        const QJsonArray items = newer.toArray();
        const QJsonArray olderItems = older.toArray();
        return std::equal(items.begin(), items.end(), olderItems.begin(), olderItems.end(),
                          holdsAllOf);
    }
    return newer == older;
}

} // namespace scarp::test
