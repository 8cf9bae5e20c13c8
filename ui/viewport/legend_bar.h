#pragma once

#include "ui/document/live_result.h"

#include <QWidget>

namespace scarp::ui {

/// The colour scale of the picture in the viewport. It is hidden while the picture has none.
class LegendBar : public QWidget {
public:
    explicit LegendBar(const LiveResult& result);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<LegendStop> stops_;
};

} // namespace scarp::ui
