#include "ui/document/document.h"

#include "core/io/files/file_batch.h"
#include "core/io/json/stored_format.h"
#include "core/io/project/project_file.h"
#include "core/project/limits.h"
#include "core/project/mark_units.h"
#include "core/project/project_memory.h"
#include "ui/base/failure.h"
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
        : QUndoCommand(name), document_(document),
          other_(std::make_shared<Project>(std::move(after))),
          bytes_(bytesBeyond(document.recorded_, *other_)) {}

    /// To be pushed again in place of `done`, without doing it again.
    Step(const Step& done)
        : QUndoCommand(done.text()), document_(done.document_), other_(done.other_),
          bytes_(done.bytes_), isDone_(true) {}

    std::size_t bytes() const { return bytes_; }

    void undo() override { redo(); }

    void redo() override {
        if (std::exchange(isDone_, false)) {
            return;
        }
        std::swap(document_.recorded_, *other_);
        document_.project_ = document_.recorded_;
        emit document_.changed();
    }

private:
    Document& document_;
    std::shared_ptr<Project> other_; ///< The side of this step that the document is not on.
    std::size_t bytes_;
    bool isDone_ = false;
};

Document::Document(Project project, std::size_t historyBytes)
    : project_(std::move(project)), recorded_(project_),
      unsavedIdentity_(QUuid::createUuid().toString()), historyBytes_(historyBytes) {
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
        trimHistory();
    } else if (next != project_) {
        project_ = std::move(next);
        emit changed();
    }
}

bool Document::tryEdit(const QString& name, const std::function<void(Project&)>& change) {
    const QString reason = failureOf([&] { edit(name, change); });
    if (!reason.isEmpty()) {
        emit refused(tr("That cannot work: %1.").arg(reason));
    }
    return reason.isEmpty();
}

void Document::chooseLayer(std::size_t index) {
    const bool isOther = index != layerIndex();
    layerId_ = project_.layers.at(index).id;
    if (isOther) {
        emit changed();
    }
}

void Document::editLayer(const QString& name, const std::function<void(Layer&)>& change,
                         EditPhase phase) {
    edit(
        name, [&](Project& project) { change(project.layers[layerIndex()]); }, phase);
}

// QUndoStack can limit only the count of steps, so it is filled again with the newest.
void Document::trimHistory() {
    const auto stepAt = [this](int index) -> const Step& {
        return *static_cast<const Step*>(history_.command(index));
    };
    const auto oldestWithin = [&](std::size_t budget) {
        int oldest = history_.count() - 1;
        for (std::size_t bytes = stepAt(oldest).bytes();
             oldest > 0 && (bytes += stepAt(oldest - 1).bytes()) <= budget;) {
            --oldest;
        }
        return oldest;
    };
    if (oldestWithin(historyBytes_) == 0) {
        return;
    }
    const int oldest = oldestWithin(historyBytes_ / 4 * 3); // So that this is seldom needed.
    const int clean = history_.cleanIndex() - oldest;
    std::vector<std::unique_ptr<Step>> kept;
    for (int index = oldest; index < history_.count(); ++index) {
        kept.push_back(std::make_unique<Step>(stepAt(index)));
    }
    const QSignalBlocker blocker(history_);
    history_.clear();
    history_.resetClean();
    for (std::unique_ptr<Step>& step : kept) {
        if (history_.count() == clean) {
            history_.setClean();
        }
        history_.push(step.release());
    }
}

void Document::settleMarks(const Eigen::AlignedBox2d& map) {
    if (project_.marksAreShares) {
        settleMarksInMetres(project_, map);
        settleMarksInMetres(recorded_, map);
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
    const bool isOfOtherMethod = adoptCurrentMethod(project);
    project_ = std::move(project);
    recorded_ = project_;
    layerId_ = project_.firstLayer().id;
    file_ = file;
    hashOnDisk_ = onDisk;
    unsavedIdentity_ = QUuid::createUuid().toString();
    history_.clear();
    emit replaced();
    emit changed();
    emit titleChanged();
    if (isOfOtherMethod) {
        emit methodChanged();
    }
}

void Document::save(const Path& file) {
    const std::string bytes = checkedProjectBytes(recorded_, file);
    writeFile(file, bytes);
    const QString formerIdentity = identity();
    file_ = file;
    hashOnDisk_ = hashText(bytes);
    history_.setClean();
    emit saved();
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
