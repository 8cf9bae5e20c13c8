#pragma once

#include <QListWidget>

#include <functional>
#include <optional>
#include <vector>

namespace scarp::ui {

struct StageRow {
    QString label;
    QString figures; ///< Its item count and time.
    QString help;
    QString warning; ///< Or empty.
    bool outOfDate = false;
    bool bypassed = false;
    bool displayed = false;
    QString diagram; ///< Of what the stage does, as theme::diagram takes it.

    bool operator==(const StageRow&) const = default;
};

/// Stages as a chain of nodes, each with a bypass switch and a display flag. It changes nothing
/// itself: its signals say what the user asked for.
class StageList : public QListWidget {
    Q_OBJECT

public:
    enum class Part { Node, Badge, Bypass, Display };

    /// Says whether a row may move from one index to another.
    using MoveCheck = std::function<bool(int from, int to)>;

    explicit StageList(MoveCheck canMove);

    const std::vector<StageRow>& rows() const { return rows_; }
    void setRows(const std::vector<StageRow>& rows);

    /// In the coordinates of viewport().
    QRect partRect(int row, Part part) const;

signals:
    void displayAsked(int row);
    void bypassAsked(int row);

    /// `to` is the index that the row would have afterwards.
    void moveAsked(int from, int to);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        int from;
        int to;
        bool allowed = true;
    };

    void paintNode(QPainter& painter, int row) const;
    QString tipAt(const QPoint& point) const;
    void endDrag();

    MoveCheck canMove_;
    std::vector<StageRow> rows_;
    std::optional<Drag> drag_;
};

} // namespace scarp::ui
