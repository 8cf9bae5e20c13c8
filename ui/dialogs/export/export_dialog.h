#pragma once

#include "core/pipeline/scene.h"
#include "core/project/project.h"
#include "ui/document/live_result.h"
#include "ui/widgets/file_picker.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;
class QTabBar;

namespace scarp::ui {

class ExportOptionsForm;
class FormatList;
class SetupChooser;

/// Asks where the rocks are going. It is accepted only with files that can be written.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `suggestion` is a path without an extension, for a new set-up. Only removing a set-up
    /// changes the document.
    ExportDialog(Document& document, const LiveResult& result, Path suggestion, QWidget* parent);

    /// The one shown, and the project's with that in its place.
    ExportSetup setup() const;
    std::vector<ExportSetup> allSetups() const;

    /// For the project to store. One left as it was goes on following the terrain's file.
    std::optional<std::array<double, 3>> changedOrigin() const;

    void accept() override;

private:
    QLayout* makeNameRow();
    QWidget* makeButtons();
    Engine engine() const;

    /// The typed name as an absolute path; empty if there is none.
    Path stem() const;

    /// Where the shown set-up goes among the project's; their count, if after them.
    std::size_t placeOfSetup() const;
    QString suggestedName() const;
    void showFirstSetup();
    void showSetup(std::optional<std::size_t> index, Engine target);
    void removeSetup();
    void chooseTarget();
    void followTarget();
    void followName();
    void browse();
    void copyScripts();
    void refresh();
    void say(const QString& message, const QColor& colour);

    Document& document_;
    const Project& project_;
    const LiveResult& result_;
    Scene scene_;
    std::optional<Phrase> paddingNotice_;
    Path suggestion_;
    QString lastSuggested_;
    bool wantsNewSetup_ = false; ///< Even for a target that has one.
    Path folder_;                ///< Where a name without one goes.
    Engine shownEngine_;
    FilePicker picker_{this};

    SetupChooser* setups_;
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
