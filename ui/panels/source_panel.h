#pragma once

#include "ui/document/live_result.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QToolButton;

namespace scarp::ui {

/// The files that the project reads: terrain, rocks and exclusion mask.
class SourcePanel : public QWidget {
    Q_OBJECT

public:
    /// Those that need a dialog, which is the window's to show.
    struct Commands {
        QAction* openHeightmap;
        QAction* terrainSettings;
        QAction* chooseArea;
        QAction* addRockFiles;
        QAction* addRockFolder;
        QAction* chooseMask;
        QAction* maskSettings;
        QAction* addObstacles;
        QAction* chooseColourMap;
    };

    SourcePanel(Document& document, const LiveResult& result, const Commands& commands);

    bool isOnRockList(const QPoint& point) const;

private:
    void refresh();
    void listRocks();
    QWidget* makeObstacleRow(QAction* add);
    QWidget* makeColourMapRow(QAction* choose);
    void removeSelectedRocks();

    Document& document_;
    const LiveResult& result_;
    QLabel* terrain_;
    QLabel* terrainSize_;
    QLabel* rocksTitle_;
    QListWidget* rocks_;
    QAction* removeRocks_;
    QLabel* mask_;
    QToolButton* clearMask_;
    QToolButton* maskSettings_;

    std::optional<std::vector<Path>> listed_;
    SourceFiles missing_;
};

} // namespace scarp::ui
