#pragma once

#include "core/terrain/world_place.h"

#include <QImage>
#include <QWidget>

namespace scarp::ui {

/// A picture of a whole world, on which the user draws an area or drags it about.
class AreaMap : public QWidget {
    Q_OBJECT

public:
    AreaMap();

    /// The picture is stretched over those cells.
    void showWorld(const QImage& picture, const WorldBox& cells);
    void showArea(const WorldBox& area);

    /// In this widget.
    QRectF rectOf(const WorldBox& cells) const;

signals:
    /// It lies within the world. It is shown only once it comes back through showArea().
    void areaAsked(const scarp::WorldBox& area);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        QPointF start;
        WorldBox area; ///< As it was then.
        bool movesArea;
        bool hasMoved = false;
    };

    double pixelsPerCell() const;
    WorldCell cellAt(const QPointF& point) const;
    void askMoved(const WorldBox& area, const Eigen::Vector2i& cells);

    QImage picture_;
    WorldBox world_;
    WorldBox area_;
    std::optional<Drag> drag_;
};

} // namespace scarp::ui
