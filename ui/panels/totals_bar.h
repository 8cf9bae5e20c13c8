#pragma once

#include "ui/document/live_result.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace scarp::ui {

/// The warnings, and the figures that say how well the rocks dress the terrain.
class TotalsBar : public QWidget {
    Q_OBJECT

public:
    TotalsBar(Document& document, const LiveResult& result);

private:
    QLabel* addFigure(const QString& objectName, const QString& caption, const QString& help);
    void refresh();
    void listWarnings();

    Document& document_;
    const LiveResult& result_;
    QToolButton* warnings_;
    QLabel* rocks_;
    QLabel* cover_;
    QLabel* spill_;
    QLabel* floating_;
    QLabel* triangles_;
};

} // namespace scarp::ui
