#pragma once

#include "ui/jobs/job_queue.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace scarp::ui {

class Document;
class LiveResult;

/// Finds the rock size that fits a number of rocks or triangles, and sets it as one undo step.
class BudgetDialog : public QDialog {
    Q_OBJECT

public:
    BudgetDialog(Document& document, const LiveResult& result, QWidget* parent);

private:
    void search();
    void finish(const QString& outcome);

    Document& document_;
    const LiveResult& result_;
    QSpinBox* count_;
    QComboBox* unit_;
    QLabel* outcome_;
    QPushButton* fit_;
    JobQueue jobs_;
};

} // namespace scarp::ui
