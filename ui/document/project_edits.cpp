#include "ui/document/project_edits.h"

#include "core/project/scene_edits.h"
#include "ui/base/qt_text.h"

#include <QFileInfo>

namespace scarp::ui {

void applyPreset(Document& document, const Preset& preset) {
    document.edit(Document::tr("Preset %1").arg(toText(preset.name)), [&](Project& project) {
        project.recipe = preset.recipe;
        keepEditsStage(project.recipe, project.edits);
        project.rockSize = preset.rockSize.value_or(project.rockSize);
    });
}

void addRocks(Document& document, const std::vector<Path>& paths) {
    document.edit(Document::tr("Add Rocks"), [&](Project& project) {
        for (const Path& path : paths) {
            if (std::count(project.rocks.begin(), project.rocks.end(), path) == 0) {
                project.rocks.push_back(path);
            }
        }
    });
}

void relink(Document& document, const Path& lost, const Path& found) {
    const auto follow = [&](Path& path) {
        const Path moved =
            (found.parent_path() / path.lexically_relative(lost.parent_path())).lexically_normal();
        const Path inside = path.lexically_relative(lost);
        if (path == lost) {
            path = found;
        } else if (!inside.empty() && *inside.begin() != "..") {
            path = found / inside;
        } else if (!QFileInfo::exists(nativeText(path)) && QFileInfo::exists(nativeText(moved))) {
            path = moved;
        }
    };
    document.edit(Document::tr("Relink"), [&](Project& project) {
        forEachInputPath(project, [&](Path& path, SourceKind) { follow(path); });
        MeshFilesSettings files;
        for (const auto& [old, settings] : project.library.files) {
            Path file = old;
            follow(file);
            MeshFileSettings& moved = files[file] = settings;
            if (!moved.texture.empty()) {
                follow(moved.texture);
            }
        }
        project.library.files = std::move(files);
    });
}

} // namespace scarp::ui
