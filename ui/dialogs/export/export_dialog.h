#pragma once

#include "core/pipeline/scene.h"
#include "core/project/project.h"
#include "ui/widgets/file_picker.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;
class QTabBar;

namespace scarp::ui {

class ExportOptionsForm;
class FormatList;

/// Asks where the rocks are going. It is accepted only with files that can be written.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `suggestion` is a path without an extension, for a project that was never exported. The
    /// scene gives the prefabs, and may be empty.
    ExportDialog(Project project, Scene scene, const Path& suggestion, QWidget* parent);

    ExportSettings settings() const;

    /// For the project to store. One left as it was goes on following the terrain's file.
    const std::array<double, 3>& origin() const;

    void accept() override;

private:
    QLayout* makeNameRow();
    QWidget* makeButtons();
    Engine engine() const;

    /// The typed name as an absolute path; empty if there is none.
    Path stem() const;

    void followTarget();
    void followName();
    void browse();
    void copyScripts();
    void refresh();
    void say(const QString& message, const QColor& colour);

    Project project_;
    Scene scene_;
    Path folder_; ///< Where a name without one goes.
    Engine shownEngine_;
    FilePicker picker_{this};

    QTabBar* targets_;
    QLabel* frame_;
    FormatList* formats_;
    QLineEdit* name_;
    ExportOptionsForm* options_;
    QLabel* message_;
    QPushButton* scripts_ = nullptr;
    QPushButton* accept_ = nullptr;
};

} // namespace scarp::ui
