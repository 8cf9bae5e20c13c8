#include "ui/document/preset_library.h"

#include "core/base/error.h"
#include "ui/base/failure.h"
#include "ui/base/qt_text.h"

#include <QDir>
#include <QRegularExpression>

namespace scarp::ui {

QString PresetLibrary::Entry::label() const {
    return file.empty() ? sentence(declaredText(preset.name)) : toText(preset.name);
}

QString PresetLibrary::Entry::description() const {
    return file.empty() ? declaredText(preset.description) : toText(preset.description);
}

PresetLibrary::PresetLibrary(UserSettings& settings)
    : settings_(settings), keepsRockSize_(settings.value("presets/keep_rock_size", true).toBool()),
      folder_(settings.folder() / "presets") {
    if (QDir().mkpath(nativeText(folder_))) {
        watcher_.addPath(nativeText(folder_));
    }
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &PresetLibrary::reload);
    reload();
}

void PresetLibrary::setKeepsRockSize(bool keeps) {
    keepsRockSize_ = keeps;
    settings_.setValue("presets/keep_rock_size", keeps);
    emit changed();
}

void PresetLibrary::reload() {
    entries_.clear();
    problems_.clear();
    for (const QFileInfo& found :
         QDir(nativeText(folder_)).entryInfoList({"*.json"}, QDir::Files)) {
        const Path file = toPath(found.filePath());
        problems_.append(failureOf([&] { entries_.push_back({loadPreset(file), file}); }));
    }
    problems_.removeAll(QString());
    std::stable_sort(entries_.begin(), entries_.end(), [](const Entry& one, const Entry& other) {
        return one.label().localeAwareCompare(other.label()) < 0;
    });
    auto next = entries_.begin();
    for (const Preset& preset : builtinPresets()) {
        next = entries_.insert(next, {preset, {}}) + 1;
    }
    emit changed();
}

const PresetLibrary::Entry* PresetLibrary::find(const QString& label) const {
    const auto found = std::find_if(entries_.rbegin(), entries_.rend(), [&](const Entry& entry) {
        return entry.label().compare(label, Qt::CaseInsensitive) == 0;
    });
    return found == entries_.rend() ? nullptr : &*found;
}

int PresetLibrary::indexOf(const Recipe& recipe, double rockSize) const {
    // From the end, as the user's own presets say more: they name the rock size too.
    int index = static_cast<int>(entries_.size()) - 1;
    while (index >= 0 &&
           (entries_[index].preset.layers.size() > 1 || entries_[index].preset.recipe != recipe ||
            (!keepsRockSize() && entries_[index].preset.rockSize.value_or(rockSize) != rockSize))) {
        --index;
    }
    return index;
}

void PresetLibrary::checkName(const QString& name, const Path& mayBelongTo) const {
    if (name.isEmpty()) {
        throw Error(tr("A preset needs a name.").toStdString());
    }
    if (const Entry* other = find(name);
        other != nullptr && (other->file.empty() || other->file != mayBelongTo)) {
        throw Error(tr("There is already a preset called %1.").arg(other->label()).toStdString());
    }
}

Path PresetLibrary::freeFileFor(const QString& name) const {
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}]+)");
    const QString stem = QString(name).replace(unsafe, "_").left(40);
    Path file = folder_ / toPath(stem + ".json");
    for (int number = 2; QFileInfo::exists(nativeText(file)); ++number) {
        file = folder_ / toPath(QString("%1_%2.json").arg(stem).arg(number));
    }
    return file;
}

void PresetLibrary::save(const Preset& preset) {
    const QString name = toText(preset.name);
    const Entry* same = find(name);
    const Path file = same != nullptr ? same->file : freeFileFor(name);
    checkName(name, file);
    QDir().mkpath(nativeText(folder_));
    savePreset(preset, file);
    reload();
}

void PresetLibrary::add(Preset preset) {
    const std::string name = preset.name;
    for (int number = 2; find(toText(preset.name)) != nullptr; ++number) {
        preset.name = name + " " + std::to_string(number);
    }
    save(preset);
}

void PresetLibrary::rename(const Entry& entry, const QString& name) {
    if (name == entry.label()) {
        return;
    }
    checkName(name, entry.file);
    Preset renamed = loadPreset(entry.file);
    renamed.name = name.toStdString();
    savePreset(renamed, entry.file);
    // Only for whoever looks into the folder: the name that counts is inside the file.
    QFile::rename(nativeText(entry.file), nativeText(freeFileFor(name)));
    reload();
}

void PresetLibrary::remove(const Entry& entry) {
    if (QFile file(nativeText(entry.file)); !file.remove()) {
        throw Error((file.fileName() + ": " + file.errorString()).toStdString());
    }
    reload();
}

} // namespace scarp::ui
