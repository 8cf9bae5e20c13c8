#include "ui/document/project_edits.h"

#include "core/project/layer_edits.h"
#include <QRegularExpression>

namespace scarp::ui {
namespace {

void addNewPaths(std::vector<Path>& list, const std::vector<Path>& paths) {
    for (const Path& path : paths) {
        if (std::ranges::count(list, path) == 0) {
            list.push_back(path);
        }
    }
}

} // namespace

Path namesakeOf(const Document& document) {
    if (!document.file().empty()) {
        return document.file();
    }
    static const QRegularExpression placeholder(R"([-_ ]*[xy]?\{[xy]\})",
                                                QRegularExpression::CaseInsensitiveOption);
    Path terrain = document.project().heightmap;
    const QString name = nativeText(terrain.filename()).remove(placeholder);
    return terrain.replace_filename(toPath(name.startsWith('.') ? "terrain" + name : name));
}

void addRocks(Document& document, const std::vector<Path>& paths) {
    document.edit(Document::tr("Add Rocks"),
                  [&](Project& project) { addNewPaths(project.rocks, paths); });
}

void addObstacles(Document& document, const std::vector<Path>& paths) {
    document.edit(Document::tr("Add Obstacles"),
                  [&](Project& project) { addNewPaths(project.obstacles, paths); });
}

void relink(Document& document, const Relinking& move, const std::vector<Path>& libraryRocks) {
    document.edit(Document::tr("Relink"), [&](Project& project) {
        std::vector<Path> rocks = project.rocks;
        addNewPaths(rocks, libraryRocks);
        move.follow(project.library, rocks);
        forEachInputPath(project, [&](Path& path, SourceKind) { move.follow(path); });
    });
}

} // namespace scarp::ui
