#include "ui/tools/locking/lock_commands.h"

#include "core/io/export/export_text.h"
#include "core/io/files/file_batch.h"
#include "core/io/project/lock_file.h"
#include "core/level/lock_making.h"
#include "core/project/layer_edits.h"
#include "ui/base/qt_text.h"
#include "ui/document/project_edits.h"
#include "ui/widgets/file_types.h"

namespace scarp::ui {

LockCommands::LockCommands(Document& document, const LiveResult& result, FilePicker& picker)
    : document_(document), result_(result), picker_(picker) {
    connect(&writing_, &JobQueue::failed, this, [this](const QString& reason) {
        emit failed(tr("Nothing was locked: %1.").arg(reason));
    });
    connect(&document, &Document::replaced, &writing_, &JobQueue::drop);
}

bool LockCommands::areRocksReady() {
    const bool isReady = result_.dressing() && result_.areTotalsCurrent();
    if (!isReady) {
        emit failed(tr("Try again when the rocks have been placed."));
    }
    return isReady;
}

void LockCommands::toggleLayer() {
    const LayerId id = document_.layer().id;
    if (const auto lock = lockOfLayer(document_.project(), id)) {
        unlock(*lock);
    } else if (areRocksReady()) {
        write(document_.layer().name, [id, dressing = *result_.dressing()](const Path& file) {
            return NewLock{{file, {id}}, rocksToLock(dressing, id)};
        });
    }
}

void LockCommands::lockArea(const Polyline& outline) {
    if (areRocksReady()) {
        write("area", [outline, dressing = *result_.dressing()](const Path& file) {
            return NewLock{{file, {}, outline}, rocksToLock(dressing, outline)};
        });
    }
}

void LockCommands::lockPlacements() {
    picker_.pickFile(
        tr("Lock the Rocks of an Earlier Export"), {tr("Placement file"), {"json"}},
        [this](const Path& placements) {
            if (areRocksReady()) {
                write(
                    pathText(placements.stem()), [placements, terrain = result_.scene().terrain,
                                                  project = document_.project()](const Path& file) {
                        return lockOfPlacements(
                            file,
                            loadPlacements(placements, *terrain,
                                           project.heightmapOptions.originOr(terrain->ownOrigin())),
                            project);
                    });
            }
        });
}

void LockCommands::unlock(std::size_t lock) {
    document_.edit(tr("Unlock"), [&](Project& project) {
        project.locks.erase(project.locks.begin() + static_cast<std::ptrdiff_t>(lock));
    });
}

QString LockCommands::nameOf(const Lock& lock) const {
    QStringList names;
    for (const Layer& layer : document_.project().layers) {
        if (std::ranges::count(lock.layers, layer.id) > 0) {
            names.append(toText(layer.name));
        }
    }
    return names.isEmpty() ? nativeText(lock.file.stem()) : tr("Layer %1").arg(names.join(", "));
}

// An earlier file may still be needed, by Undo or by another project.
Path LockCommands::unusedFileFor(const std::string& subject) const {
    const Path named = namesakeOf(document_);
    const std::string start =
        pathText(named.empty() ? "example" : named.parent_path() / named.stem()) + '_' +
        identifierOf(subject);
    for (int number = 1;; ++number) {
        Path file = pathFromText(start + (number > 1 ? '_' + std::to_string(number) : "") + '.' +
                                 lockExtension);
        if (!stampOf(file).exists) {
            return file;
        }
    }
}

void LockCommands::write(const std::string& subject, const Make& make) {
    picker_.pickTarget(
        tr("Save the Locked Rocks Beside the Project"), {lockType()}, unusedFileFor(subject),
        [this, make](const Path& file) {
            writing_.add([this, make, file, project = document_.project(),
                          sources = result_.sources()](const CancelFlag&) {
                const NewLock made = make(file);
                FileBatch batch;
                addLockFile(batch, made, project, sources);
                batch.commit();
                return [this, lock = made.lock, count = made.rocks.rocks.size()] {
                    document_.edit(tr("Lock"),
                                   [&](Project& edited) { edited.locks.push_back(lock); });
                    emit succeeded(tr("Rocks locked in %1: %2")
                                       .arg(nativeText(lock.file.filename()), countText(count)));
                };
            });
        });
}

} // namespace scarp::ui
