#pragma once

#include "ui/dialogs/export/export_history.h"
#include "ui/document/live_result.h"

class QAction;
class QWidget;

namespace scarp::ui {

/// Exporting through the dialog, and again by all of the project's set-ups.
class ExportCommands : public QObject {
    Q_OBJECT

public:
    struct Actions {
        QAction* exportRocks;
        QAction* exportAgain;
    };

    ExportCommands(Document& document, LiveResult& result, UserSettings& settings, QWidget* window);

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

    /// Goes on unless the files are another project's or engine's, and the user wants to keep them.
    void confirm(const std::vector<ExportSetup>& setups, const std::function<void()>& goOn);
    void start(const std::vector<ExportSetup>& setups);
    void report(const ExportOutcome& outcome);

    Document& document_;
    LiveResult& result_;
    ExportHistory history_;
    QWidget* window_;
    Actions actions_;
    int exports_ = 0; ///< Begun and not ended.
};

} // namespace scarp::ui
