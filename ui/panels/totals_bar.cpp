#include "ui/panels/totals_bar.h"

#include "ui/base/qt_text.h"
#include "ui/widgets/controls.h"

#include <QMessageBox>
#include <QPushButton>

namespace scarp::ui {

TotalsBar::TotalsBar(Document& document, const LiveResult& result)
    : document_(document), result_(result),
      warnings_(iconButton("warning", tr("Warnings"), "warnings")) {
    warnings_->setIcon(theme::icon("warning", theme::warning));
    warnings_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setTextColour(*warnings_, theme::warning);
    setFixedHeight(fontMetrics().height() + 8);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 4, 0);
    row->addWidget(warnings_);
    rocks_ = addFigure("rocks", tr("Rocks"), tr("How many rocks an export holds."));
    cover_ = addFigure("cover", tr("Cover"),
                       tr("The share of the steep ground that has a rock over it."));
    spill_ = addFigure("spill", tr("Spill"),
                       tr("The share of the rock, seen from above, that lies on gentle ground."));
    floating_ = addFigure("floating", tr("Floating"),
                          tr("Rocks with under a tenth of their surface in the ground."));
    triangles_ = addFigure("triangles", tr("Triangles"), tr("Of all the rocks together."));
    connect(warnings_, &QToolButton::clicked, this, &TotalsBar::listWarnings);
    connect(&result, &LiveResult::changed, this, &TotalsBar::refresh);
    refresh();
}

QLabel* TotalsBar::addFigure(const QString& objectName, const QString& caption,
                             const QString& help) {
    QLabel* name = plainLabel(caption, theme::dimText);
    name->setIndent(12);
    QLabel* figure = headingLabel({});
    figure->setObjectName(objectName);
    for (QLabel* label : {name, figure}) {
        label->setToolTip(plainTip(help));
        layout()->addWidget(label);
    }
    return figure;
}

void TotalsBar::refresh() {
    const auto& totals = result_.totals();
    const auto [placements, rocks, quality] = totals.value_or(Totals());
    const auto put = [&](QLabel* label, const QString& figure, bool alarming = false) {
        label->setText(totals ? figure : "–");
        const QColor colour = alarming ? theme::warning : theme::text;
        setTextColour(*label, result_.areTotalsCurrent() ? colour : theme::faintText);
    };
    put(rocks_, countText(rocks));
    put(cover_, percentText(quality.cover));
    put(spill_, percentText(quality.spill));
    put(floating_, countText(quality.floating), quality.floating > 0);
    put(triangles_, countText(quality.triangles));

    const QStringList warnings = result_.warnings();
    warnings_->setVisible(!warnings.isEmpty());
    warnings_->setText(tr("Warnings: %1").arg(warnings.size()));
    warnings_->setToolTip(plainTip(warnings.mid(0, 5).join("\n\n")));
}

void TotalsBar::listWarnings() {
    constexpr int mostOnScreen = 8;
    const QStringList warnings = result_.warnings();
    QMessageBox* box = messageBox(this, warnings.mid(0, mostOnScreen).join("\n\n"));
    box->setWindowTitle(tr("Warnings"));
    if (warnings.size() > mostOnScreen) {
        box->setDetailedText(warnings.join('\n'));
    }
    if (!result_.guesses().empty()) {
        box->setStandardButtons(QMessageBox::Close);
        QPushButton* confirm = box->addButton(tr("The Guesses Are Right"), QMessageBox::ActionRole);
        confirm->setObjectName("confirmGuesses");
        confirm->setToolTip(plainTip(tr("Ends the warnings about how the files were read, for as "
                                        "long as they are read that way.")));
        connect(confirm, &QPushButton::clicked, this, [this, guesses = result_.guesses()] {
            document_.edit(tr("Confirm Guesses"),
                           [&](Project& project) { confirmGuesses(project, guesses); });
        });
    }
    box->open();
}

} // namespace scarp::ui
