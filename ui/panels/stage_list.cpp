#include "ui/panels/stage_list.h"

#include "ui/base/qt_text.h"
#include "ui/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace scarp::ui {
namespace {

constexpr int nodeGap = 5;
constexpr int flagWidth = 24;
constexpr int diagramWidth = 42;

void paintIcon(QPainter& painter, const QRect& area, const QString& name, const QColor& colour) {
    theme::icon(name, colour).paint(&painter, QRect(area.center() - QPoint(7, 7), QSize(16, 16)));
}

} // namespace

StageList::StageList(MoveCheck canMove) : canMove_(std::move(canMove)) {
    setObjectName("stageList");
    setAccessibleName(tr("Stages"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setBackgroundRole(QPalette::Window);
}

void StageList::setRows(const std::vector<StageRow>& rows) {
    if (rows == rows_) {
        return;
    }
    if (rows.size() != rows_.size()) {
        endDrag();
    }
    rows_ = rows;
    const QSignalBlocker quiet(this);
    while (count() > std::ssize(rows)) {
        delete takeItem(count() - 1);
    }
    const int height =
        fontMetrics().height() + QFontMetrics(theme::smaller(font())).height() + 5 + nodeGap;
    for (int row = 0; row < std::ssize(rows); ++row) {
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        entry->setText(rows[row].label);
        entry->setSizeHint({1, height});
    }
    viewport()->update();
}

QRect StageList::partRect(int row, Part part) const {
    const QRect line = visualItemRect(item(row));
    const QRect node(6, line.top(), viewport()->width() - 12, line.height() - nodeGap);
    const QRect flag(node.right() + 1 - flagWidth, node.top(), flagWidth, node.height());
    switch (part) {
    case Part::Display:
        return flag;
    case Part::Bypass:
        return flag.translated(-flagWidth, 0);
    case Part::Badge:
        return {flag.left() - flagWidth - 18, node.top() + 2, 18, node.height() / 2};
    default:
        return node;
    }
}

void StageList::paintNode(QPainter& painter, int row) const {
    const StageRow& stage = rows_[row];
    const QRect node = partRect(row, Part::Node);
    const QRectF box = QRectF(node).adjusted(0.5, 0.5, -0.5, -0.5);
    const bool selected = row == currentRow();
    painter.setPen(QPen(selected ? theme::accent : theme::outline, 1,
                        stage.bypassed ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(selected ? theme::selection : stage.bypassed ? theme::window : theme::raised);
    painter.drawRoundedRect(box, 4, 4);

    const QRect picture(node.left() + 2, node.top() + 2, diagramWidth, node.height() - 4);
    if (row + 1 < count()) {
        painter.fillRect(picture.center().x(), node.bottom() + 1, 2, nodeGap, theme::dimText);
    }
    painter.fillRect(picture, theme::field);
    painter.setOpacity(stage.outOfDate || stage.bypassed ? 0.4 : 1);
    theme::diagram(stage.diagram).paint(&painter, picture);
    painter.setOpacity(1);

    const QRect badge = partRect(row, Part::Badge);
    const QRect words(QPoint(picture.right() + 7, node.top() + 2),
                      QPoint(badge.right(), node.bottom() - 2));
    painter.setFont(font());
    painter.setPen(stage.bypassed ? theme::dimText : theme::text);
    painter.drawText(
        words, Qt::AlignTop,
        fontMetrics().elidedText(stage.label, Qt::ElideRight, words.width() - badge.width()));
    painter.setFont(theme::smaller(font()));
    painter.setPen(stage.outOfDate ? theme::faintText : selected ? theme::text : theme::dimText);
    painter.drawText(
        words, Qt::AlignBottom,
        painter.fontMetrics().elidedText(stage.figures, Qt::ElideRight, words.width()));

    if (stage.outOfDate) {
        paintIcon(painter, badge, "stale", theme::dimText);
    } else if (!stage.warning.isEmpty()) {
        paintIcon(painter, badge, "warning", theme::warning);
    }
    paintIcon(painter, partRect(row, Part::Bypass), "bypass",
              stage.bypassed ? theme::warning : theme::dimText);
    const QRect flag = partRect(row, Part::Display);
    if (stage.displayed) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::accent);
        painter.drawRoundedRect(flag, 4, 4);
    }
    paintIcon(painter, flag, "display", stage.displayed ? theme::field : theme::dimText);
}

void StageList::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    for (int row = 0; row < count(); ++row) {
        paintNode(painter, row);
    }
    if (drag_ && drag_->to != drag_->from) {
        const QRect node = partRect(drag_->to, Part::Node);
        const int y = drag_->to < drag_->from ? std::max(node.top() - 2, 1) : node.bottom() + 3;
        painter.setPen(QPen(drag_->allowed ? theme::accent : theme::error, 3));
        painter.drawLine(node.left(), y, node.right(), y);
    }
}

QString StageList::tipAt(const QPoint& point) const {
    const int row = indexAt(point).row();
    if (row < 0) {
        return {};
    }
    const StageRow& stage = rows_[row];
    if (partRect(row, Part::Display).contains(point)) {
        return tr("Display this stage in the viewport");
    }
    if (partRect(row, Part::Bypass).contains(point)) {
        return stage.bypassed ? tr("Turn this stage on")
                              : tr("Bypass this stage, and keep its settings");
    }
    if (stage.outOfDate && partRect(row, Part::Badge).contains(point)) {
        return tr("Out of date");
    }
    return stage.warning.isEmpty() ? stage.help : stage.warning;
}

bool StageList::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QListWidget::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainTip(tipAt(help->pos())), this);
    return true;
}

void StageList::mousePressEvent(QMouseEvent* event) {
    const int row = indexAt(event->pos()).row();
    if (row < 0) {
        return;
    }
    if (event->button() != Qt::LeftButton) {
        setCurrentRow(row);
    } else if (partRect(row, Part::Display).contains(event->pos())) {
        emit displayAsked(row);
    } else if (partRect(row, Part::Bypass).contains(event->pos())) {
        emit bypassAsked(row);
    } else {
        setCurrentRow(row);
        drag_ = Drag{row, row};
    }
}

void StageList::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    if (drag_) {
        emit displayAsked(drag_->from);
    }
}

void StageList::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_ || event->buttons() == Qt::NoButton) {
        return;
    }
    const QRect first = visualItemRect(item(0));
    const int to = std::clamp((event->pos().y() - first.top()) / first.height(), 0, count() - 1);
    if (to != drag_->to) {
        *drag_ = {drag_->from, to, canMove_(drag_->from, to)};
        viewport()->setCursor(drag_->allowed ? Qt::ClosedHandCursor : Qt::ForbiddenCursor);
        scrollToItem(item(to));
        viewport()->update();
    }
}

void StageList::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const std::optional<Drag> drag = drag_;
    endDrag();
    if (drag && drag->to != drag->from) {
        emit moveAsked(drag->from, drag->to);
    }
}

void StageList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        endDrag();
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void StageList::endDrag() {
    drag_.reset();
    viewport()->unsetCursor();
    viewport()->update();
}

} // namespace scarp::ui
