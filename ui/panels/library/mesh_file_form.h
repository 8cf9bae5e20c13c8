#pragma once

#include "ui/panels/library/library_model.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QToolButton;
class QTreeWidget;

namespace scarp::ui {

class ChoiceBox;
class FilePicker;
class ScrubField;

/// Shows what each mesh file held, and lets the artist overrule how it was read.
class MeshFileForm : public QWidget {
    Q_OBJECT

public:
    MeshFileForm(Document& document, const LibraryModel& model, FilePicker& picker);

    /// Turns to the file that the prefab came from.
    void showFileOf(const std::string& prefab);

private:
    using Change = std::function<void(MeshFileSettings&)>;

    QLayout* makeObjectButtons();
    QLayout* makeFields(FilePicker& picker);

    /// Null while there is none.
    const MeshFileContents* current() const;
    void edit(const QString& name, const Change& change, EditPhase phase = EditPhase::Done);
    void assignSelected(const QString& name, ObjectGrouping grouping);

    void listFiles();
    void listObjects();
    void showSettings();
    static QString roleText(const MeshFileContents::Object& object);

    Document& document_;
    const LibraryModel& model_;
    std::shared_ptr<const LoadedRockFiles> rockFiles_;

    ChoiceBox* file_;
    QTreeWidget* objects_;
    QLabel* note_;
    QPushButton* join_ = nullptr;
    QPushButton* split_ = nullptr;
    QPushButton* leaveOut_ = nullptr;
    QToolButton* guessAgain_ = nullptr;
    ChoiceBox* level_;
    ScrubField* unit_ = nullptr;
    QPushButton* texture_ = nullptr;
};

} // namespace scarp::ui
