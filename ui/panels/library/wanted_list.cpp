#include "ui/panels/library/wanted_list.h"

#include "ui/base/qt_text.h"
#include "ui/widgets/controls.h"

namespace scarp::ui {

WantedList::WantedList(const LibraryModel& model) : model_(model) {
    QLabel* text = wrappedLabel({}, theme::text);
    text->setObjectName("wantedRocks");
    text->setTextFormat(Qt::RichText); // It holds no text of the user's.
    text->setAlignment(Qt::AlignTop);
    text->setContentsMargins(10, 6, 10, 6);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setWidget(text);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(&model, &LibraryModel::changed, text, [this, text] { text->setText(description()); });
    text->setText(description());
}

QString WantedList::kindText(const WantedRock& wanted) {
    using enum WantedRock::Shape;
    switch (wanted.shape) {
    case Tall:
        return wanted.isMass ? tr("Tall masses") : tr("Tall, narrow rocks");
    case Blocky:
        return wanted.isMass ? tr("Blocky masses") : tr("Blocky rocks");
    case Long:
        return wanted.isMass ? tr("Long masses") : tr("Long rocks");
    case Ledge:
        return wanted.isMass ? tr("Long, low masses") : tr("Long, low ledges");
    }
    return {};
}

QString WantedList::reasonText(const WantedRock& wanted) {
    using enum WantedRock::Reason;
    switch (wanted.reason) {
    case NoRole:
        return tr("No rock has this role and a weight above 0.");
    case Proportions:
        return tr("No rock has these proportions, even stretched.");
    case BelowRange:
        return tr("No rock of that shape may be so small.");
    case AboveRange:
        return tr("No rock of that shape may be so large.");
    case OnlyEnlarged:
        return tr("The rocks of that shape are enlarged over %1 times there, and may look coarse.")
            .arg(numberText(tolerableEnlargement));
    }
    return {};
}

QString WantedList::description() const {
    if (!model_.wanted()) {
        return tr("This shows once rocks have been matched to the terrain.");
    }
    QString text;
    for (const WantedRock& wanted : *model_.wanted()) {
        const QString kind = tr("%1, about %2 m long and %3 m high")
                                 .arg(kindText(wanted), numberText(wanted.size.x(), 2),
                                      numberText(wanted.size.y(), 2));
        const QString amount = tr("Wanted in %1 places, %2 of the cliffs.")
                                   .arg(countText(wanted.places), percentText(wanted.share));
        text += QString("<p><b>%1</b><br><span style='color: %2'>%3 %4</span></p>")
                    .arg(kind, theme::dimText.name(), amount, reasonText(wanted));
    }
    return text.isEmpty()
               ? tr("The library has rocks for all the common sizes and shapes of this terrain.")
               : text;
}

} // namespace scarp::ui
