#pragma once

#include "core/model/engine.h"

#include <QWidget>

#include <string>
#include <vector>

class QCheckBox;
class QLabel;

namespace scarp::ui {

/// The export formats to tick, each with what it is for.
class FormatList : public QWidget {
    Q_OBJECT

public:
    using Extensions = std::vector<std::string>;

    FormatList();

    void setEngine(Engine engine);

    Extensions ticked() const;
    bool isTicked(const std::string& extension) const;
    void tickOnly(const Extensions& extensions);

signals:
    void changed();

private:
    struct Row {
        std::string extension;
        QCheckBox* box;
        QLabel* advice;
    };

    std::vector<Row> rows_;
};

} // namespace scarp::ui
