#include "ui/document/autosave.h"

#include "core/base/text.h"
#include "core/io/project/project_file.h"
#include "ui/base/failure.h"
#include "ui/base/qt_text.h"

#include <QDir>
#include <QUuid>

namespace scarp::ui {
namespace {

void removeAutosave(const Autosave::Copy& copy, const Path& file, UserSettings& settings) {
    QFile::remove(nativeText(file));
    settings.remove("recovery/" + copy.id);
    settings.remove("recovery_base/" + copy.id);
    copy.lock->unlock();
}

} // namespace

Autosave::Autosave(Document& document, UserSettings& settings)
    : document_(document), settings_(settings), folder_(settings.folder() / "recovery"),
      own_(copyNamed(QUuid::createUuid().toString(QUuid::Id128))) {
    delay_.setSingleShot(true);
    delay_.setInterval(std::chrono::seconds(1));
    connect(&delay_, &QTimer::timeout, this, &Autosave::update);
    connect(&document, &Document::saved, this, &Autosave::finish);
    connect(&document, &Document::replaced, this, &Autosave::finish);
    connect(&document, &Document::changed, this, &Autosave::follow);
    connect(&document, &Document::titleChanged, this, &Autosave::follow);
}

Autosave::~Autosave() {
    if (writing_.isRunning()) {
        writing_.take();
    }
}

Path Autosave::fileOf(const QString& id) const {
    return folder_ / toPath(id + ".scarp");
}

Autosave::Copy Autosave::copyNamed(const QString& id) const {
    auto lock = std::make_shared<QLockFile>(nativeText(fileOf(id)) + ".lock");
    lock->setStaleLockTime(0); // Only the end of its process frees it, however long that takes.
    return {id, lock};
}

void Autosave::follow() {
    if (!delay_.isActive()) {
        delay_.start();
    }
}

// The lock and the settings wait for the disk too, so none of this is left to the window.
void Autosave::update() {
    if (writing_.isRunning()) {
        delay_.start();
    } else if (document_.isModified() || document_.isDragging()) {
        startWriting(ownWrite());
    } else if (own_.lock->isLocked()) {
        startWriting([copy = own_, file = fileOf(own_.id)](UserSettings& settings) {
            removeAutosave(copy, file, settings);
        });
    }
}

Autosave::Write Autosave::ownWrite() const {
    return
        [project = document_.project(), origin = document_.file(), onDisk = document_.hashOnDisk(),
         copy = own_, file = fileOf(own_.id)](UserSettings& settings) {
            QDir().mkpath(nativeText(file.parent_path()));
            if (!copy.lock->isLocked()) {
                copy.lock->tryLock();
            }
            settings.setValue("recovery/" + copy.id, nativeText(origin));
            if (onDisk) {
                settings.setValue("recovery_base/" + copy.id, toText(formatId(*onDisk)));
            }
            settings.sync();
            saveProject(project, file);
        };
}

void Autosave::startWriting(Write write) {
    writing_.start(
        [write = std::move(write), folder = settings_.folder()](const CancelFlag&) {
            UserSettings settings(folder);
            return failureOf([&] { write(settings); });
        },
        [this] {
            QMetaObject::invokeMethod(this, &Autosave::finishWriting, Qt::QueuedConnection);
        });
}

void Autosave::finishWriting() {
    if (!writing_.isRunning()) {
        return;
    }
    const QString problem = writing_.take();
    if (!problem.isEmpty() && !failing_) {
        emit failed(tr("Autosave does not work, so save often.") + " " + problem);
    }
    failing_ = !problem.isEmpty();
}

std::optional<Autosave::Copy> Autosave::leftBehind() const {
    const QDir folder(nativeText(folder_));
    for (const QFileInfo& file : folder.entryInfoList({"*.scarp"}, QDir::Files, QDir::Time)) {
        if (Copy copy = copyNamed(file.completeBaseName()); copy.lock->tryLock()) {
            copy.origin = toPath(settings_.value("recovery/" + copy.id).toString());
            copy.time = file.lastModified();
            return copy;
        }
    }
    return std::nullopt;
}

void Autosave::recover(const Copy& copy) {
    bool isKnown = false;
    const Hash onDisk =
        settings_.value("recovery_base/" + copy.id).toString().toULongLong(&isKnown, 16);
    document_.recover(loadProject(fileOf(copy.id)), copy.origin,
                      isKnown ? std::optional(onDisk) : std::nullopt);
    own_ = copy; // So there is no moment without a copy on disk.
    document_.history().resetClean();
}

void Autosave::discard(const Copy& copy) {
    removeAutosave(copy, fileOf(copy.id), settings_);
}

void Autosave::finish() {
    delay_.stop();
    finishWriting();
    if (own_.lock->isLocked()) {
        discard(own_);
    }
}

} // namespace scarp::ui
