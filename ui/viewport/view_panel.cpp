#include "ui/viewport/view_panel.h"

#include "ui/base/make_action.h"
#include "ui/base/qt_text.h"
#include "ui/document/recipe_edits.h"
#include "ui/viewport/legend_bar.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice_bar.h"

#include <QMenu>

namespace scarp::ui {

ViewPanel::ViewPanel(const Document& document, StageFocus& focus, const LiveResult& result)
    : document_(document), focus_(focus), result_(result),
      viewport_(new Viewport(document, result)), title_(headingLabel({})), state_(new ElidedLabel),
      views_(new ChoiceBox("views")), viewPicker_(new QWidget),
      menu_(new QMenu(tr("&View"), this)) {
    makeCommands();
    setFocusProxy(viewport_);
    setTextColour(*state_, theme::dimText);
    state_->setObjectName("viewState");
    views_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    views_->setToolTip(plainTip(tr("This stage has more pictures than that of its result.")));

    auto* picker = new QHBoxLayout(viewPicker_);
    picker->setContentsMargins(8, 0, 0, 0);
    picker->setSpacing(0);
    picker->addWidget(actionButton(previousView_));
    picker->addWidget(views_);
    picker->addWidget(actionButton(nextView_));
    auto* flag = new QLabel;
    flag->setPixmap(theme::icon("display", theme::accent).pixmap(16));
    QHBoxLayout* header = headerRow(flag);
    header->setStretchFactor(flag, 0);
    header->addSpacing(4);
    header->addWidget(title_);
    header->addWidget(viewPicker_);
    header->addSpacing(12);
    header->addWidget(state_, 1);
    header->addWidget(actionButton(frame_));

    auto* failure = new NoticeBar("viewportFailure");
    QVBoxLayout* column = flushColumn(this);
    column->addLayout(header);
    column->addWidget(failure);
    column->addWidget(viewport_, 1);
    column->addWidget(new LegendBar(result));

    connect(
        viewport_, &Viewport::failed, failure,
        [failure](const QString& reason) {
            failure->report(tr("The viewport cannot draw, but export still works. %1").arg(reason));
        },
        Qt::QueuedConnection);
    connect(views_, &QComboBox::activated, &focus, &StageFocus::setView);
    connect(&result, &LiveResult::changed, this, &ViewPanel::refresh);
    refresh();
}

void ViewPanel::makeCommands() {
    frame_ = makeAction(this, "frame", tr("&Frame Terrain"), theme::icon("frame"), Qt::Key_F,
                        [this] { viewport_->frameTerrain(); });
    previousView_ =
        makeAction(this, "previousView", tr("&Previous Picture of Stage"), theme::icon("previous"),
                   Qt::Key_BracketLeft, [this] { stepView(-1); });
    nextView_ = makeAction(this, "nextView", tr("&Next Picture of Stage"), theme::icon("next"),
                           Qt::Key_BracketRight, [this] { stepView(1); });
    menu_->addAction(frame_);
    menu_->addAction(makeAction(this, "resetView", tr("&Reset Camera"), theme::icon("reset"),
                                Qt::Key_Home, [this] { viewport_->resetView(); }));
    menu_->addSeparator();
    menu_->addActions({previousView_, nextView_});
}

void ViewPanel::stepView(int direction) {
    const int count = views_->count();
    focus_.setView((views_->currentIndex() + direction + count) % count);
}

QString ViewPanel::stateText() const {
    if (!result_.isBusy()) {
        return result_.isPictureCurrent() ? QString() : tr("Out of date");
    }
    if (!result_.picture().scene.terrain) {
        return tr("Reading the terrain…");
    }
    if (result_.picture().standIn) {
        return tr("Rough rocks, being refined…");
    }
    return result_.isPictureCurrent() ? QString() : tr("Working…");
}

void ViewPanel::refresh() {
    const auto displayed = focus_.displayed();
    const Picture& picture = result_.picture();
    title_->setText(displayed ? stageLabel(document_.project().recipe.stages[*displayed])
                              : tr("Terrain"));
    state_->setText(stateText());

    const auto names =
        picture.source.displayed == displayed ? picture.views : std::vector<Phrase>();
    if (names != viewNames_) {
        viewNames_ = names;
        views_->clear();
        for (const Phrase& name : names) {
            views_->addItem(phraseText(name));
        }
    }
    views_->setCurrentIndex(focus_.view() < views_->count() ? focus_.view() : 0);
    viewPicker_->setVisible(names.size() > 1);
    previousView_->setEnabled(names.size() > 1);
    nextView_->setEnabled(names.size() > 1);
}

} // namespace scarp::ui
