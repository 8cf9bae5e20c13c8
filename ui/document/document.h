#pragma once

#include "core/project/project.h"
#include "ui/base/edit_phase.h"

#include <QUndoStack>

#include <functional>

namespace scarp::ui {

/// The open project and its history. History holds settings, never computed geometry.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Project project);

    const Project& project() const { return project_; }

    /// Empty until the project is saved.
    const Path& file() const { return file_; }

    QUndoStack& history() { return history_; }
    bool isModified() const { return !history_.isClean(); }
    bool isDragging() const { return project_ != recorded_; }

    /// A whole drag becomes one undo step called `name`, or none if it ends where it began.
    /// If `change` throws, nothing has changed.
    void edit(const QString& name, const std::function<void(Project&)>& change,
              EditPhase phase = EditPhase::Done);

    /// Starts again with no history.
    void replace(Project project, const Path& file = {});

    /// Throws an Error that names the file, and then stays modified.
    void save(const Path& file);

signals:
    /// Also at the end of a drag, whose last value has been announced already.
    void changed();

    /// Before the changed() of a new project.
    void replaced();

    /// file() or isModified() may differ.
    void titleChanged();

private:
    class Step;

    Project project_;
    Project recorded_; ///< As history has it: project_ runs ahead during a drag.
    Path file_;
    QUndoStack history_;
};

} // namespace scarp::ui
