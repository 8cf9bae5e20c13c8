#include "core/io/terrain/tile_files.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/files/file_kind.h"
#include "core/io/files/source_files.h"
#include "core/io/terrain/readers.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace scarp {
namespace {

constexpr auto tileNumberForm = R"(-?\d{1,6})";

QString tileNameOf(const Path& path) {
    return QString::fromStdString(pathText(path.filename()));
}

bool isTilePattern(const Path& path) {
    const QString name = tileNameOf(path);
    std::error_code ignored;
    return name.count("{x}") == 1 && name.count("{y}") == 1 && !exists(path, ignored);
}

Path onlyTilePatternIn(const Path& folder) {
    const std::vector<Path> patterns = tilePatternsIn(folder);
    if (patterns.empty()) {
        throw Error(
            Message::tr("it is a folder, and holds no tiles with names such as map_x0_y0.png"));
    }
    if (patterns.size() > 1) {
        std::vector<std::string> names;
        names.reserve(patterns.size());
        for (const Path& pattern : patterns) {
            names.push_back(pathText(pattern.filename()));
        }
        throw Error(Message::tr("it holds several sets of tiles, so name one of these in it: %1",
                                {joined(names, ", ")}));
    }
    return patterns.front();
}

} // namespace

bool isTileSet(const Path& path) {
    std::error_code ignored;
    return is_directory(path, ignored) || isTilePattern(path);
}

std::optional<Path> tilePatternOf(const Path& file) {
    for (const auto& [form, pattern] :
         {std::pair{R"(^(.*x)%1([-_ .]?y)%1(\D.*)$)", R"(\1{x}\2{y}\3)"},
          {R"(^(.*y)%1([-_ .]?x)%1(\D.*)$)", R"(\1{y}\2{x}\3)"},
          {R"(^(|.*[_ ])%1_%1(\.\w+)$)", R"(\1{x}_{y}\2)"}}) {
        const QRegularExpression numbered(QString(form).arg(tileNumberForm),
                                          QRegularExpression::CaseInsensitiveOption);
        if (QString name = tileNameOf(file); name.contains(numbered)) {
            return file.parent_path() / pathFromText(name.replace(numbered, pattern).toStdString());
        }
    }
    return std::nullopt;
}

std::vector<Path> tilePatternsIn(const Path& folder) {
    std::set<Path> patterns;
    for (const Path& entry : entriesOf(folder)) {
        if (kindByExtension(entry) == FileKind::Unknown && !hasRawExtension(entry)) {
            continue;
        }
        if (const std::optional<Path> pattern = tilePatternOf(entry)) {
            patterns.insert(*pattern);
        }
    }
    return {patterns.begin(), patterns.end()};
}

TileFiles tileFilesOf(const Path& set) {
    const Path pattern = isTilePattern(set) ? set : onlyTilePatternIn(set);
    QString form = QRegularExpression::escape(tileNameOf(pattern));
    for (const QChar axis : {u'x', u'y'}) {
        form.replace(QString(R"(\{%1\})").arg(axis),
                     QString("(?<%1>%2)").arg(axis).arg(tileNumberForm));
    }
    const QRegularExpression numbered(QRegularExpression::anchoredPattern(form),
                                      QRegularExpression::CaseInsensitiveOption);
    TileFiles found{{}, tileNameOf(pattern).contains("x{x}", Qt::CaseInsensitive)};
    for (const Path& entry : entriesOf(pattern.has_parent_path() ? pattern.parent_path() : ".")) {
        if (const QRegularExpressionMatch match = numbered.match(tileNameOf(entry));
            match.hasMatch()) {
            found.tiles.push_back({pattern.parent_path() / entry.filename(),
                                   match.captured("x").toInt(), match.captured("y").toInt()});
        }
    }
    if (found.tiles.empty()) {
        throw Error(Message::tr("no file has a name of this form"));
    }
    const auto numbersOf = [](const TileFile& tile) { return std::pair(tile.y, tile.x); };
    std::ranges::stable_sort(found.tiles, {}, numbersOf);
    if (const auto twin = std::ranges::adjacent_find(found.tiles, {}, numbersOf);
        twin != found.tiles.end()) {
        throw Error(
            Message::tr("%1 and %2 are the same tile",
                        {pathText(twin[0].path.filename()), pathText(twin[1].path.filename())}));
    }
    return found;
}

std::vector<Path> filesOfTileSet(const Path& path) {
    if (!isTileSet(path)) {
        return {path};
    }
    try {
        std::vector<Path> files;
        for (const TileFile& tile : tileFilesOf(path).tiles) {
            files.push_back(tile.path);
        }
        return files;
    } catch (const Error&) {
        return {path}; // Reading it will say why.
    }
}

std::optional<Path> tileSetOf(const Path& file) {
    const std::optional<Path> pattern = tilePatternOf(file);
    return pattern && filesOfTileSet(*pattern).size() > 1 ? pattern : std::nullopt;
}

void swapTileNumbers(std::span<TileFile> tiles) {
    for (TileFile& tile : tiles) {
        std::swap(tile.x, tile.y);
    }
}

TileRange rangeOfTiles(std::span<const TileFile> tiles) {
    const auto [left, right] = std::ranges::minmax_element(tiles, {}, &TileFile::x);
    const auto [low, high] = std::ranges::minmax_element(tiles, {}, &TileFile::y);
    return {left->x, low->y, right->x, high->y};
}

std::string tileRangeText(const TileRange& range) {
    return Message::tr("x %1 to %2 and y %3 to %4",
                       {std::to_string(range[0]), std::to_string(range[2]),
                        std::to_string(range[1]), std::to_string(range[3])});
}

TileSetOptions layoutToKeep(const TileSetOptions& given, TileSetOptions used) {
    used.range = used.range ? given.range : std::nullopt;
    return used;
}

} // namespace scarp
