#pragma once

#include "ui/document/live_result.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;

namespace scarp::ui {

/// Says how far long work has got, and lets the user stop it. Short work does not show.
class ProgressBar : public QWidget {
    Q_OBJECT

public:
    ProgressBar(const Document& document, LiveResult& result);

    void setExporting(bool exporting);

private:
    void refresh();
    QString activity() const;

    const Document& document_;
    LiveResult& result_;
    QLabel* caption_;
    QProgressBar* bar_;
    QToolButton* button_;
    QTimer marksTimeout_;
    bool exporting_ = false;
};

} // namespace scarp::ui
