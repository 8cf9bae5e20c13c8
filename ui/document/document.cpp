#include "ui/document/document.h"

#include "core/io/files/file_batch.h"
#include "core/io/json/stored_format.h"
#include "core/io/project/project_file.h"
#include "core/project/limits.h"
#include "ui/base/qt_text.h"

#include <QUuid>

namespace scarp::ui {

namespace {

/// None for one that is gone or cannot be read.
std::optional<Hash> hashOfProjectFile(const Path& file) {
    try {
        return hashText(readJsonFile(file));
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& name, Project after)
        : QUndoCommand(name), document_(document), other_(std::move(after)) {}

    void undo() override { redo(); }

    void redo() override {
        std::swap(document_.recorded_, other_);
        document_.project_ = document_.recorded_;
        emit document_.changed();
    }

private:
    Document& document_;
    Project other_; ///< The side of this step that the document is not on.
};

Document::Document(Project project)
    : project_(std::move(project)), recorded_(project_),
      unsavedIdentity_(QUuid::createUuid().toString()) {
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::titleChanged);
}

void Document::edit(const QString& name, const std::function<void(Project&)>& change,
                    EditPhase phase) {
    Project next = project_;
    change(next);
    if (const auto limit = newlyExceededLimit(project_, next)) {
        emit refused(tr("That was not done: a project holds at most %1 %2.")
                         .arg(countText(limit->most), declaredText(limit->itemName)));
        next = project_;
    }
    if (phase == EditPhase::Done && next != recorded_) {
        history_.push(new Step(*this, name, std::move(next)));
    } else if (next != project_) {
        project_ = std::move(next);
        emit changed();
    }
}

void Document::replace(Project project) {
    startAgain(std::move(project), {}, std::nullopt);
}

void Document::open(const Path& file) {
    const std::optional<Hash> onDisk = hashOfProjectFile(file);
    startAgain(loadProject(file), file, onDisk);
}

void Document::recover(Project project, const Path& file, std::optional<Hash> onDisk) {
    startAgain(std::move(project), file, onDisk ? onDisk : hashOfProjectFile(file));
}

void Document::startAgain(Project project, const Path& file, std::optional<Hash> onDisk) {
    project_ = std::move(project);
    recorded_ = project_;
    file_ = file;
    hashOnDisk_ = onDisk;
    unsavedIdentity_ = QUuid::createUuid().toString();
    history_.clear();
    emit replaced();
    emit changed();
    emit titleChanged();
}

void Document::save(const Path& file) {
    const std::string bytes = checkedProjectBytes(recorded_, file);
    writeFile(file, bytes);
    const QString formerIdentity = identity();
    file_ = file;
    hashOnDisk_ = hashText(bytes);
    history_.setClean();
    if (identity() != formerIdentity) {
        emit renamed(formerIdentity);
    }
    emit titleChanged();
}

bool Document::hasChangedOnDisk() const {
    const std::optional<Hash> now = hashOfProjectFile(file_);
    return now && now != hashOnDisk_;
}

QString Document::identity() const {
    return file_.empty() ? unsavedIdentity_ : nativeText(file_);
}

} // namespace scarp::ui
