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
    static constexpr std::size_t usualHistoryBytes = std::size_t{256} << 20U;

    /// Beyond `historyBytes`, the oldest steps are forgotten.
    explicit Document(Project project, std::size_t historyBytes = usualHistoryBytes);

    const Project& project() const { return project_; }

    /// Empty until the project is saved.
    const Path& file() const { return file_; }

    QUndoStack& history() { return history_; }
    bool isModified() const { return !history_.isClean(); }
    bool isDragging() const { return project_ != recorded_; }

    /// A whole drag becomes one undo step called `name`, or none if it ends where it began.
    /// If `change` throws, nothing has changed; nor if it passes a limit, which refused()
    /// announces.
    void edit(const QString& name, const std::function<void(Project&)>& change,
              EditPhase phase = EditPhase::Done);

    /// As edit(), but what `change` throws is announced by refused(). Returns whether it did not.
    bool tryEdit(const QString& name, const std::function<void(Project&)>& change);

    /// The layer that the panels and the tools work on. The choice is not saved, and is no undo
    /// step.
    std::size_t layerIndex() const { return indexOfLayer(project_.layers, layerId_); }
    const Layer& layer() const { return project_.layers[layerIndex()]; }
    void chooseLayer(std::size_t index);
    /// As edit().
    void editLayer(const QString& name, const std::function<void(Layer&)>& change,
                   EditPhase phase = EditPhase::Done);

    /// Turns the marks of an older file into metres, once its map is known. They stay on their
    /// ground, so it is no undo step.
    void settleMarks(const Eigen::AlignedBox2d& map);

    /// Starts again with no history, and no file.
    void replace(Project project);

    /// The same from a file. Throws an Error that names it, and then has changed nothing.
    void open(const Path& file);

    /// Unsaved changes to `file`, which then held `onDisk`.
    void recover(Project project, const Path& file, std::optional<Hash> onDisk);

    /// Throws an Error that names the file, and then stays modified.
    void save(const Path& file);

    /// Of file(), as it was last opened or saved.
    std::optional<Hash> hashOnDisk() const { return hashOnDisk_; }

    /// Whether something else has written other contents to file() since.
    bool hasChangedOnDisk() const;

    /// Tells projects apart: the file's path, or something unique until there is one.
    QString identity() const;

signals:
    /// Also at the end of a drag, whose last value has been announced already, and when another
    /// layer is chosen.
    void changed();

    /// Before the changed() of a new project.
    void replaced();

    /// The project that has just been opened was saved under another method.
    void methodChanged();

    /// file() or isModified() may differ.
    void titleChanged();

    void saved();

    /// It has been saved under a new name.
    void renamed(const QString& formerIdentity);

    void refused(const QString& reason);

private:
    class Step;

    void trimHistory();
    void startAgain(Project project, const Path& file, std::optional<Hash> onDisk);

    Project project_;
    Project recorded_; ///< As history has it: project_ runs ahead during a drag.
    LayerId layerId_ = project_.firstLayer().id;
    Path file_;
    std::optional<Hash> hashOnDisk_;
    QString unsavedIdentity_;
    std::size_t historyBytes_;
    QUndoStack history_;
};

} // namespace scarp::ui
