#pragma once

#include "core/analysis/marks.h"
#include "core/io/export/unexported_changes.h"
#include "render/renderer.h"
#include "ui/viewport/tool.h"

#include <QImage>
#include <QPointer>
#include <QWidget>

namespace scarp::ui {

/// Of X, Y and Z.
inline constexpr std::array axisColours{QColor(0xf2, 0x6a, 0x66), QColor(0x8c, 0xd4, 0x5a),
                                        QColor(0x5f, 0xa4, 0xf5)};

/// A few figures under a title.
struct Card {
    struct Row {
        QString name;
        QString value;
        std::optional<Colour> swatch = std::nullopt; ///< What marks it in the picture.
    };

    QString title; ///< Empty for no card.
    std::vector<Row> rows = {};

    /// Of the row with this name; empty if there is none.
    QString value(const QString& name) const;
};

/// What is written and drawn flat over the viewport. It takes no input.
class Hud : public QWidget {
    Q_OBJECT

public:
    struct Content {
        Camera camera;
        std::optional<Manikin> manikin;
        QPointer<const Tool> tool;
        Card selected;
        Card hovered;
        Card faults;
        Card changes;
        Card frame;
        int coveredHeight = 0; ///< Pixels along the top.
        QString hint;
        std::optional<int> divider; ///< Pixels from the left, while a snapshot is compared.
        QImage held;                ///< Shown left of it.
        QString heldCaption;
        QString liveCaption;
    };

    explicit Hud(QWidget* viewport);

    const Content& content() const { return content_; }
    void setContent(Content content);

    /// The snapshot, the divider and their captions, if one is being compared.
    void paintComparison(QPainter& painter) const;

    /// With swatches if `isLit`.
    static Card cardOf(const Inspection& inspection, bool isLit);

    /// Takes null for a picture without rocks.
    static Card cardOf(const Faults* faults);
    static Card cardOf(const UnexportedChanges& changes);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintCard(QPainter& painter, const Card& card, Qt::Alignment corner,
                   const QRect& room) const;
    void paintTag(QPainter& painter, const QString& text, Qt::Alignment place,
                  const QRect& room) const;
    void paintAxes(QPainter& painter) const;
    void paintManikinTag(QPainter& painter) const;

    Content content_;
};

} // namespace scarp::ui
