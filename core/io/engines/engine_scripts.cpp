#include "core/io/engines/engine_scripts.h"

#include "core/base/message.h"
#include "core/io/files/file_batch.h"
#include "core/io/files/input_file.h"

#include <QDir>
#include <QDirIterator>

#include <algorithm>
#include <map>

namespace scarp {
namespace {

struct ScriptHome {
    Engine engine;
    const char* folder; ///< In the project, and under resources/engines/ENGINE.
    bool (*isProject)(const Path& folder);
    const char* refusal;
    const char* hint;
};

bool holdsEntry(const Path& folder, const char* name) {
    std::error_code ignored;
    return std::filesystem::exists(folder / name, ignored);
}

constexpr std::array scriptHomes{
    ScriptHome{
        Engine::Unity, "Packages/com.scarp.rocks",
        [](const Path& folder) {
            return holdsEntry(folder, "Assets") && holdsEntry(folder, "ProjectSettings");
        },
        QT_TRANSLATE_NOOP(
            "Message",
            "it is not in a Unity project, which has the folders Assets and ProjectSettings"),
        QT_TRANSLATE_NOOP("Declarations", "In Unity, use Tools > Scarp.")},
    ScriptHome{
        Engine::Unreal, "Plugins/Scarp",
        [](const Path& folder) {
            return !QDir(folder).entryList({"*.uproject"}, QDir::Files).isEmpty();
        },
        QT_TRANSLATE_NOOP("Message", "it is not in an Unreal project, which has a .uproject file"),
        QT_TRANSLATE_NOOP("Declarations",
                          "Restart Unreal, then use the Scarp part of its Tools menu.")},
    ScriptHome{Engine::Godot, "addons/scarp",
               [](const Path& folder) { return holdsEntry(folder, "project.godot"); },
               QT_TRANSLATE_NOOP("Message",
                                 "it is not in a Godot project, which has the file project.godot"),
               QT_TRANSLATE_NOOP("Declarations",
                                 "In Godot, enable Scarp under Project Settings > Plugins, then "
                                 "use Project > Tools > Import Scarp Rocks.")},
    ScriptHome{
        Engine::Blender, "", [](const Path&) { return true; }, "",
        QT_TRANSLATE_NOOP("Declarations",
                          "In Blender, install and enable scarp_rocks.py and scarp_terrain.py "
                          "under Preferences > Add-ons, then use File > Import > Scarp Rocks.")}};

const ScriptHome& scriptHomeOf(Engine engine) {
    const auto found = std::find_if(scriptHomes.begin(), scriptHomes.end(),
                                    [&](const ScriptHome& home) { return home.engine == engine; });
    if (found == scriptHomes.end()) {
        throw Error(Message::tr(
            "there are scripts for Unity, Unreal, Godot and Blender; choose one of them"));
    }
    return *found;
}

std::string wholeFile(QFile file, const Path& name) {
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(Message::tr("%1: cannot be read: %2",
                                {pathText(name), file.errorString().toStdString()}));
    }
    return file.readAll().toStdString();
}

/// By their paths in a project.
std::map<Path, std::string> embeddedScripts(Engine engine) {
    const QDir root(":/engines/" + QString::fromStdString(std::string(nameOf(engine))));
    std::map<Path, std::string> scripts;
    for (QDirIterator walk(root.path(), QDir::Files, QDirIterator::Subdirectories);
         walk.hasNext();) {
        const QString resource = walk.next();
        const Path name = pathFromText(root.relativeFilePath(resource).toStdString());
        scripts[name] = wholeFile(QFile(resource), name);
    }
    if (scripts.empty()) {
        throw Error(Message::tr("this build of Scarp lacks the scripts for %1", {nameOf(engine)}));
    }
    return scripts;
}

/// Version control on Windows changes line ends, which is no edit.
bool isSameScript(std::string first, std::string second) {
    std::erase(first, '\r');
    std::erase(second, '\r');
    return first == second;
}

/// With an extension that no engine runs.
Path unusedNameBeside(const Path& file) {
    std::error_code ignored;
    for (int number = 1;; ++number) {
        Path name = Path(file) += ".old" + std::to_string(number);
        if (!std::filesystem::exists(std::filesystem::symlink_status(name, ignored))) {
            return name;
        }
    }
}

} // namespace

Path findEngineProject(Engine engine, const Path& folder) {
    const ScriptHome& home = scriptHomeOf(engine);
    std::error_code ignored;
    if (!std::filesystem::is_directory(folder, ignored)) {
        throw Error(Message::tr("%1: there is no such folder", {pathText(folder)}));
    }
    Path top = absolutePath(folder);
    while (!home.isProject(top)) {
        if (!top.has_relative_path()) {
            throw Error(pathText(folder) + ": " + Message::marked(home.refusal));
        }
        top = top.parent_path();
    }
    return top;
}

InstalledScripts installEngineScripts(Engine engine, const Path& project) {
    const Path top = findEngineProject(engine, project);
    InstalledScripts installed{absolutePath(top / scriptHomeOf(engine).folder), {}, {}};
    FileBatch batch;
    for (const auto& [name, bytes] : embeddedScripts(engine)) {
        const Path file = top / name;
        std::error_code ignored;
        if (std::filesystem::is_regular_file(file, ignored)) {
            const std::string present = wholeFile(QFile(file), file);
            if (isSameScript(present, bytes)) {
                continue;
            }
            batch.add(installed.keptAside.emplace_back(unusedNameBeside(file)), present);
        }
        makeFolderFor(file);
        batch.add(installed.written.emplace_back(file), bytes);
    }
    batch.commit();
    return installed;
}

const char* engineScriptsHint(Engine engine) {
    return scriptHomeOf(engine).hint;
}

} // namespace scarp
