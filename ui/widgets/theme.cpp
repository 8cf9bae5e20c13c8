#include "ui/widgets/theme.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QStyleOption>
#include <QSvgRenderer>
#include <QToolTip>

#include <QFile>
#include <optional>

namespace scarp::ui::theme {
namespace {

/// Draws an SVG at whatever size is asked for, in one colour or in its own.
class SvgIcon : public QIconEngine {
public:
    SvgIcon(QString name, std::optional<QColor> colour) : name_(std::move(name)), colour_(colour) {}

    QIconEngine* clone() const override { return new SvgIcon(name_, colour_); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode,
               QIcon::State state) override {
        const QSize pixels = area.size() * painter->device()->devicePixelRatioF();
        painter->drawPixmap(area, pixmap(pixels, mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor ink = mode == QIcon::Disabled ? faintText : colour_.value_or(text);
        const QString key = QString("%1 %2 %3").arg(name_, ink.name()).arg(size.width());
        QPixmap picture;
        if (!QPixmapCache::find(key, &picture)) {
            picture = QPixmap(size);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            QSvgRenderer(":/icons/" + name_ + ".svg").render(&painter);
            if (colour_) {
                painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
                painter.fillRect(picture.rect(), ink);
            }
            painter.end();
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QString name_;
    std::optional<QColor> colour_;
};

void drawBox(QPainter& painter, const QRect& area, const QColor& edge, const QBrush& fill) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    painter.restore();
}

void drawButton(QPainter& painter, const QStyleOption& option) {
    const auto is = [&](QStyle::StateFlag flag) { return option.state.testFlag(flag); };
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool isDefault = button != nullptr && is(QStyle::State_Enabled) &&
                           button->features.testFlag(QStyleOptionButton::DefaultButton);
    const bool hovered = is(QStyle::State_MouseOver) && is(QStyle::State_Enabled);
    const bool keyed = is(QStyle::State_HasFocus) && is(QStyle::State_KeyboardFocusChange);
    const int brightness = is(QStyle::State_Sunken) ? 80 : hovered ? 125 : 100;
    drawBox(painter, option.rect, isDefault || keyed ? accent : outline,
            (isDefault ? selection : raised).lighter(brightness));
}

/// Fusion made flat. Its own outlines are darker than the window, and vanish in a dark one.
class DarkStyle : public QProxyStyle {
public:
    DarkStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        const bool unwanted = hint == SH_DialogButtonBox_ButtonsHaveIcons ||
                              hint == SH_EtchDisabledText || hint == SH_ComboBox_Popup;
        return unwanted ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override {
        return metric == PM_ToolTipLabelFrameWidth
                   ? 5
                   : QProxyStyle::pixelMetric(metric, option, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element == PE_PanelButtonCommand) {
            drawButton(*painter, *option);
            return;
        }
        if (element == PE_PanelTipLabel) {
            painter->fillRect(option->rect, faintText);
            painter->fillRect(option->rect.adjusted(1, 1, -1, -1), field);
            return;
        }
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox || element == PE_FrameLineEdit) {
            const QColor edge = element == PE_FrameLineEdit ? outline : faintText;
            drawBox(*painter, option->rect, option->state.testFlag(State_HasFocus) ? accent : edge,
                    Qt::NoBrush);
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        const QRect area = option->rect;
        if (element == CE_ToolBar) {
            painter->fillRect(area.adjusted(0, area.height() - 1, 0, 0), field);
        } else if (element == CE_Splitter) {
            painter->fillRect(area, field);
        } else {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }
};

QPalette darkPalette() {
    QPalette palette(raised, window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faintText);
    }
    palette.setColor(QPalette::Base, field);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::PlaceholderText, dimText);
    palette.setColor(QPalette::Highlight, selection);
    palette.setColor(QPalette::Link, accent);
    return palette;
}

} // namespace

void apply() {
    QApplication::setStyle(new DarkStyle);
    QApplication::setPalette(darkPalette());
    QToolTip::setPalette(darkPalette());
    QApplication::setWindowIcon(QIcon(new SvgIcon("scarp", std::nullopt)));
}

QIcon diagram(const QString& name) {
    return QFile::exists(":/icons/" + name + ".svg") ? QIcon(new SvgIcon(name, std::nullopt))
                                                     : QIcon();
}

QIcon icon(const QString& name, const QColor& colour) {
    return QIcon(new SvgIcon(name, colour));
}

QFont smaller(QFont font) {
    font.setPointSizeF(font.pointSizeF() * 0.88);
    return font;
}

} // namespace scarp::ui::theme
