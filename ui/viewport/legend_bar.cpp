#include "ui/viewport/legend_bar.h"

#include "ui/base/qt_text.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace scarp::ui {

LegendBar::LegendBar(const LiveResult& result) {
    setObjectName("legend");
    setFont(theme::smaller(font()));
    setFixedHeight(fontMetrics().height() + 20);
    hide();
    connect(&result, &LiveResult::shownResultChanged, this, [this, &result] {
        const auto& overlay = result.shownResult().overlay;
        stops_ = overlay ? overlay->legend : std::vector<LegendStop>();
        QStringList labels;
        for (const LegendStop& stop : stops_) {
            labels.append(phraseText(stop.label));
        }
        setAccessibleDescription(labels.join(", "));
        setVisible(stops_.size() > 1);
        update();
    });
}

void LegendBar::paintEvent(QPaintEvent* /*event*/) {
    const auto count = static_cast<double>(stops_.size());
    const double spacing = std::min(100.0, width() / std::max(1.0, count));
    const double length = spacing * (count - 1);
    const QRectF ramp((width() - length) / 2, 6, length, 10);
    QLinearGradient gradient(ramp.topLeft(), ramp.topRight());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::text);
    double index = 0;
    for (const auto& [colour, label] : stops_) {
        gradient.setColorAt(index / (count - 1), QColor(colour.red, colour.green, colour.blue));
        painter.drawText(
            QRectF(ramp.left() + spacing * (index - 0.5), ramp.bottom() + 2, spacing, height()),
            Qt::AlignHCenter, phraseText(label));
        index += 1;
    }
    painter.setPen(theme::outline);
    painter.setBrush(gradient);
    painter.drawRoundedRect(ramp, 2, 2);
}

} // namespace scarp::ui
