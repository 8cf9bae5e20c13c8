#include "ui/dialogs/import/area_map.h"

#include "ui/widgets/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace scarp::ui {

AreaMap::AreaMap() {
    setObjectName("areaMap");
    setAccessibleName(tr("Overview of the world"));
    setMinimumSize(480, 420);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
}

void AreaMap::showWorld(const QImage& picture, const WorldBox& cells) {
    picture_ = picture;
    world_ = cells;
    update();
}

void AreaMap::showArea(const WorldBox& area) {
    area_ = area;
    update();
}

double AreaMap::pixelsPerCell() const {
    return (Eigen::Array2d(width(), height()) / cellCountsOf(world_).cast<double>().array())
        .minCoeff();
}

QRectF AreaMap::rectOf(const WorldBox& cells) const {
    const Eigen::Vector2d corner =
        (cells.min() - world_.min()).cast<double>() - cellCountsOf(world_).cast<double>() / 2;
    const Eigen::Vector2d size = cellCountsOf(cells).cast<double>() * pixelsPerCell();
    return {QRectF(rect()).center() + QPointF(corner.x(), corner.y()) * pixelsPerCell(),
            QSizeF(size.x(), size.y())};
}

WorldCell AreaMap::cellAt(const QPointF& point) const {
    const QPointF cells = (point - rectOf(world_).topLeft()) / pixelsPerCell();
    return world_.min() + Eigen::Vector2d(cells.x(), cells.y())
                              .cwiseMax(0)
                              .cwiseMin(world_.sizes().cast<double>())
                              .cast<int>();
}

void AreaMap::askMoved(const WorldBox& area, const Eigen::Vector2i& cells) {
    emit areaAsked(area.translated(
        cells.cwiseMax(world_.min() - area.min()).cwiseMin(world_.max() - area.max())));
}

void AreaMap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::field);
    if (picture_.isNull()) {
        return;
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(rectOf(world_), picture_);
    QPainterPath outside;
    outside.addRect(rectOf(world_));
    outside.addRect(rectOf(area_));
    painter.fillPath(outside, QColor(0, 0, 0, 90));
    painter.setPen(QPen(theme::accent, 2));
    painter.drawRect(rectOf(area_));
}

void AreaMap::mousePressEvent(QMouseEvent* event) {
    if (!picture_.isNull() && event->button() == Qt::LeftButton) {
        drag_ = Drag{event->position(), area_,
                     !area_.contains(world_) && rectOf(area_).contains(event->position())};
    }
}

void AreaMap::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_ || (!drag_->hasMoved && (event->position() - drag_->start).manhattanLength() <
                                           QApplication::startDragDistance())) {
        return;
    }
    drag_->hasMoved = true;
    if (drag_->movesArea) {
        askMoved(drag_->area, cellAt(event->position()) - cellAt(drag_->start));
    } else {
        emit areaAsked(WorldBox(cellAt(drag_->start)).extend(cellAt(event->position())));
    }
}

void AreaMap::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto drag = std::exchange(drag_, std::nullopt); drag && !drag->hasMoved) {
        askMoved(drag->area, cellAt(event->position()) - drag->area.min() - drag->area.sizes() / 2);
    }
}

void AreaMap::keyPressEvent(QKeyEvent* event) {
    const auto wayAlong = [&](Qt::Key back, Qt::Key on) {
        return (event->key() == on ? 1 : 0) - (event->key() == back ? 1 : 0);
    };
    const Eigen::Vector2i way(wayAlong(Qt::Key_Left, Qt::Key_Right),
                              wayAlong(Qt::Key_Up, Qt::Key_Down));
    if (way.isZero() || picture_.isNull()) {
        QWidget::keyPressEvent(event);
    } else {
        askMoved(area_, way.cwiseProduct(cellCountsOf(area_) / 2));
    }
}

} // namespace scarp::ui
