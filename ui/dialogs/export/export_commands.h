#pragma once

#include "ui/document/live_result.h"

class QAction;
class QWidget;

namespace scarp::ui {

/// Exporting through the dialog, and again as the project remembers.
class ExportCommands : public QObject {
    Q_OBJECT

public:
    struct Actions {
        QAction* exportRocks;
        QAction* exportAgain;
    };

    ExportCommands(Document& document, LiveResult& result, QWidget* window);

    const Actions& actions() const { return actions_; }

    bool isExporting() const { return exports_ > 0; }

signals:
    /// Before the project is read, so that a field can take its half-typed text.
    void aboutToExport();

    void succeeded(const QString& message);
    void failed(const QString& message);
    void exportBegan();
    void exportEnded(bool written);

private:
    void ask();
    void exportAgain();
    void report(const ExportOutcome& outcome);

    Document& document_;
    LiveResult& result_;
    QWidget* window_;
    Actions actions_;
    int exports_ = 0; ///< Begun and not ended.
};

} // namespace scarp::ui
