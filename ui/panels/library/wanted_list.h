#pragma once

#include "ui/panels/library/library_model.h"

#include <QScrollArea>

namespace scarp::ui {

/// The kinds of rock that the terrain wants and the library lacks, in words.
class WantedList : public QScrollArea {
    Q_OBJECT

public:
    explicit WantedList(const LibraryModel& model);

private:
    QString description() const;

    static QString kindText(const WantedRock& wanted);
    static QString reasonText(const WantedRock& wanted);

    const LibraryModel& model_;
};

} // namespace scarp::ui
