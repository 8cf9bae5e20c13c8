#include "ui/document/document.h"

#include "core/io/project/project_file.h"

namespace scarp::ui {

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

Document::Document(Project project) : project_(std::move(project)), recorded_(project_) {
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::titleChanged);
}

void Document::edit(const QString& name, const std::function<void(Project&)>& change,
                    EditPhase phase) {
    Project next = project_;
    change(next);
    if (phase == EditPhase::Done && next != recorded_) {
        history_.push(new Step(*this, name, std::move(next)));
    } else if (next != project_) {
        project_ = std::move(next);
        emit changed();
    }
}

void Document::replace(Project project, const Path& file) {
    project_ = std::move(project);
    recorded_ = project_;
    file_ = file;
    history_.clear();
    emit replaced();
    emit changed();
    emit titleChanged();
}

void Document::save(const Path& file) {
    saveProject(recorded_, file);
    file_ = file;
    history_.setClean();
    emit titleChanged();
}

} // namespace scarp::ui
