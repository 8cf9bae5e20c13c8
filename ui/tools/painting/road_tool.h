#pragma once

#include "ui/tools/painting/markup_tool.h"
#include "ui/tools/painting/road_picking.h"

namespace scarp::ui {

/// Draws roads click by click, and moves, adds and deletes their points.
class RoadTool : public MarkupTool {
    Q_OBJECT

public:
    explicit RoadTool(const MarkupContext& context);

    void enter() override;
    void leave() override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    bool doubleClick(const Pointer& pointer) override;
    bool wantsKey(const QKeyEvent& event) const override;
    void key(const QKeyEvent& event) override;
    void fillMenu(QMenu& menu, const Pointer& pointer) override;
    void paint(QPainter& painter, const Camera& camera) const override;
    QString hint() const override;
    Qt::CursorShape cursor() const override;

protected:
    void scaleWidth(double factor) override;

private:
    /// One undo step, in which one point follows the hand.
    struct Drag {
        QString name;
        Markup before;
        Markup after; ///< Has the point.
        RoadSpot spot;
        Vec2 pressed;   ///< A pixel.
        Vec2 handle;    ///< Pixels from the hand to the point.
        bool isInForce; ///< If not, it begins only once the hand has moved.
    };

    bool isDrawing() const { return start_ || drawnRoad(); }
    std::optional<std::size_t> drawnRoad() const;
    std::optional<RoadSpot> pickedSpot() const;
    void pick(const RoadSpot& spot);
    void finishRoad();
    void begin(const QString& name, const Pointer& pointer, const RoadSpot& spot, bool isInForce);
    void record(const Drag& drag, EditPhase phase);
    void addPoint(const RoadSpot& spot);
    void deletePoint(const RoadSpot& spot);

    std::optional<MapPoint> start_;    ///< Of a road that has no second point yet.
    std::optional<std::size_t> drawn_; ///< The road that clicks add to, while it stays selected.
    std::optional<RoadSpot> picked_;
    std::optional<Drag> drag_;
};

} // namespace scarp::ui
