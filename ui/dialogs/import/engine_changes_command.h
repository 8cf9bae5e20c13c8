#pragma once

#include "ui/document/document.h"
#include "ui/jobs/job_queue.h"
#include "ui/widgets/file_picker.h"

namespace scarp::ui {

/// Takes the rocks that were moved or deleted in an engine into the document, as one undo step.
class EngineChangesCommand : public QObject {
    Q_OBJECT

public:
    EngineChangesCommand(Document& document, FilePicker& picker, QWidget* window);

    QAction* action() const { return action_; }
    void take(const Path& file);

signals:
    void succeeded(const QString& message);
    void failed(const QString& reason);

private:
    Document& document_;
    QAction* action_;
    JobQueue taking_;
};

} // namespace scarp::ui
