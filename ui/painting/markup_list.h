#pragma once

#include "ui/painting/markup_desk.h"

#include <QWidget>

class QListWidget;
class QListWidgetItem;

namespace scarp::ui {

class FilePicker;

/// Lists the strokes, zones, masks and roads, with buttons that add, rename and remove them.
class MarkupList : public QWidget {
    Q_OBJECT

public:
    MarkupList(MarkupDesk& desk, FilePicker& picker);

signals:
    void zoneAdded();

private:
    struct Row {
        MarkupItem item;
        QString text;
        QString icon;
        QColor colour;
        QString tip = {};
        bool isMissing = false;
        bool operator==(const Row&) const = default;
    };

    Row rowOf(const MarkupItem& item) const;
    void refresh();
    void addZone();
    void addMasks(const std::vector<Path>& files);
    void takeName(QListWidgetItem* entry);

    MarkupDesk& desk_;
    std::vector<Row> rows_;
    QListWidget* list_;
    QAction* addZone_;
    QAction* rename_;
    QAction* remove_;
    QAction* clear_;
};

} // namespace scarp::ui
