#include "ui/viewport/hud.h"

#include "ui/base/qt_text.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QStyle>

namespace scarp::ui {
namespace {

// In pixels.
constexpr int hudMargin = 10;
constexpr int platePadding = 8;
constexpr int axesRadius = 38;

constexpr QColor plateColour(0x1b, 0x1d, 0x21, 0xe0);

QRect paintPlate(QPainter& painter, const QSize& size, Qt::Alignment place, const QRect& room) {
    const QRect plate = QStyle::alignedRect(Qt::LeftToRight, place, size, room);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plateColour);
    painter.drawRoundedRect(plate, 5, 5);
    return plate;
}

} // namespace

Hud::Hud(QWidget* viewport) : QWidget(viewport) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void Hud::setContent(Content content) {
    content_ = std::move(content);
    update();
}

void Hud::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintComparison(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    if (content_.tool) {
        painter.save();
        content_.tool->paint(painter, content_.camera);
        painter.restore();
    }
    paintManikinTag(painter);
    paintAxes(painter);
    const int tagRow = fontMetrics().height() + platePadding + hudMargin;
    QRect room =
        rect().adjusted(hudMargin, content_.coveredHeight + hudMargin, -hudMargin, -hudMargin);
    paintTag(painter, content_.hint, Qt::AlignBottom | Qt::AlignHCenter,
             room.adjusted(2 * axesRadius + hudMargin, 0, 0, 0));
    room.adjust(0, content_.divider ? tagRow : 0, 0, content_.hint.isEmpty() ? 0 : -tagRow);
    paintCard(painter, content_.faults, Qt::AlignBottom | Qt::AlignRight, room);
    paintCard(painter, content_.changes,
              content_.faults.title.isEmpty() ? Qt::AlignBottom | Qt::AlignRight
                                              : Qt::AlignVCenter | Qt::AlignLeft,
              room);
    paintCard(painter, content_.frame, Qt::AlignVCenter | Qt::AlignRight, room);
    paintCard(painter, content_.selected, Qt::AlignTop | Qt::AlignLeft, room);
    paintCard(painter, content_.hovered, Qt::AlignTop | Qt::AlignRight, room);
}

void Hud::paintCard(QPainter& painter, const Card& card, Qt::Alignment corner,
                    const QRect& room) const {
    if (card.title.isEmpty()) {
        return;
    }
    QFont bold = font();
    bold.setBold(true);
    const int line = fontMetrics().height() + 2;
    const QString title = QFontMetrics(bold).elidedText(card.title, Qt::ElideMiddle, 24 * line);
    int width = QFontMetrics(bold).horizontalAdvance(title);
    for (const Card::Row& row : card.rows) {
        width = std::max(width, fontMetrics().horizontalAdvance(row.name + row.value) +
                                    (row.swatch ? 2 : 1) * line);
    }
    const QSize size(width + 2 * platePadding + 1,
                     static_cast<int>(card.rows.size() + 1) * line + 2 * platePadding);
    QRect text(paintPlate(painter, size, corner, room).topLeft(), QSize(width + 1, line));
    text.translate(platePadding, platePadding);
    painter.setFont(bold);
    painter.setPen(theme::text);
    painter.drawText(text, Qt::AlignVCenter | Qt::TextSingleLine, title);
    painter.setFont(font());
    for (const auto& [name, value, swatch] : card.rows) {
        text.translate(0, line);
        if (swatch) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(swatch->red, swatch->green, swatch->blue));
            painter.drawRoundedRect(text.left(), text.center().y() - 4, 10, 10, 2, 2);
        }
        painter.setPen(theme::dimText);
        painter.drawText(text.adjusted(swatch ? 16 : 0, 0, 0, 0), Qt::AlignVCenter, name);
        painter.setPen(theme::text);
        painter.drawText(text, Qt::AlignVCenter | Qt::AlignRight, value);
    }
}

void Hud::paintTag(QPainter& painter, const QString& text, Qt::Alignment place,
                   const QRect& room) const {
    const QString shown =
        fontMetrics().elidedText(text, Qt::ElideRight, room.width() - 2 * platePadding);
    if (shown.isEmpty()) {
        return;
    }
    const QSize size(fontMetrics().horizontalAdvance(shown) + 2 * platePadding,
                     fontMetrics().height() + platePadding);
    const QRect plate = paintPlate(painter, size, place, room);
    painter.setFont(font());
    painter.setPen(theme::text);
    painter.drawText(plate, Qt::AlignCenter, shown);
}

void Hud::paintComparison(QPainter& painter) const {
    if (!content_.divider) {
        return;
    }
    const int x = *content_.divider;
    painter.setClipRect(0, 0, x, height());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(rect(), content_.held);
    painter.setClipping(false);
    painter.fillRect(x - 1, 0, 2, height(), theme::text);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF grip(x, height() / 2.0);
    painter.setPen(QPen(theme::text, 1.5));
    painter.setBrush(theme::field);
    painter.drawEllipse(grip, 12, 12);
    for (const double side : {-1, 1}) {
        painter.drawPolyline(QPolygonF({grip + QPointF(3 * side, -4), grip + QPointF(7 * side, 0),
                                        grip + QPointF(3 * side, 4)}));
    }
    paintTag(painter, content_.heldCaption, Qt::AlignTop | Qt::AlignRight,
             {hudMargin, hudMargin, x - 2 * hudMargin, height()});
    paintTag(painter, content_.liveCaption, Qt::AlignTop | Qt::AlignLeft,
             {x + hudMargin, hudMargin, width() - x - 2 * hudMargin, height()});
}

void Hud::paintAxes(QPainter& painter) const {
    constexpr double tipRadius = 8;
    const Camera& camera = content_.camera;
    const QPointF middle(hudMargin + axesRadius, height() - hudMargin - axesRadius);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x1b, 0x1d, 0x21, 0x80));
    painter.drawEllipse(middle, axesRadius, axesRadius);
    QFont letters = theme::smaller(font());
    letters.setBold(true);
    painter.setFont(letters);
    std::array farthestFirst{0, 1, 2};
    std::ranges::sort(farthestFirst, {}, [&](int axis) { return -camera.forward()[axis]; });
    for (const int axis : farthestFirst) {
        const QPointF tip = middle + QPointF(camera.right()[axis], -camera.up()[axis]) *
                                         (axesRadius - tipRadius - 3);
        painter.setPen(QPen(axisColours[axis], 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(middle, tip);
        painter.setPen(Qt::NoPen);
        painter.setBrush(axisColours[axis]);
        painter.drawEllipse(tip, tipRadius, tipRadius);
        painter.setPen(theme::field);
        painter.drawText(QRectF(tip, tip).adjusted(-tipRadius, -tipRadius, tipRadius, tipRadius),
                         Qt::AlignCenter, QString(QChar('X' + axis)));
    }
}

// From the air the figure itself is a speck.
void Hud::paintManikinTag(QPainter& painter) const {
    constexpr int stem = 14; // Pixels.
    if (!content_.manikin) {
        return;
    }
    const auto head =
        content_.camera.pixelOf(content_.manikin->feet + Vec3::UnitY() * Manikin::height);
    if (!head || !QRectF(rect()).contains(head->x(), head->y())) {
        return;
    }
    const QPoint end(qRound(head->x()), qRound(head->y()) - 4);
    painter.fillRect(end.x(), end.y() - stem, 1, stem, plateColour);
    paintTag(painter, tr("%1 m").arg(numberText(Manikin::height, 2)),
             Qt::AlignBottom | Qt::AlignHCenter, {end.x() - 100, end.y() - stem - 100, 200, 100});
}

} // namespace scarp::ui
