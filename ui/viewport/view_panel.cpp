#include "ui/viewport/view_panel.h"

#include "ui/base/make_action.h"
#include "ui/base/qt_text.h"
#include "ui/document/recipe_edits.h"
#include "ui/viewport/legend_bar.h"
#include "ui/viewport/notice_stack.h"
#include "ui/viewport/tool_strip.h"
#include "ui/viewport/view_commands.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice_bar.h"

#include <QMainWindow>
#include <QMenu>
#include <QStatusBar>
#include <QToolBar>

namespace scarp::ui {

namespace {

constexpr int narrowestPicker = 80; ///< Pixels. Long names must not push the panels aside.

} // namespace

ViewPanel::ViewPanel(Document& document, StageFocus& focus, const LiveResult& result)
    : document_(document), focus_(focus), result_(result),
      viewport_(std::make_unique<Viewport>(document, result)),
      commands_(std::make_unique<ViewCommands>(document, result, *viewport_, this)),
      tools_(new ToolStrip(*viewport_)), title_(headingLabel({})), state_(new ElidedLabel),
      views_(new ChoiceBox("views")), viewPicker_(new QWidget),
      menu_(new QMenu(tr("&View"), this)) {
    makeCommands();
    setTextColour(*state_, theme::dimText);
    state_->setObjectName("viewState");
    views_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    views_->setMinimumWidth(narrowestPicker);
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
    header->addStrut(viewPicker_->sizeHint().height()); // The viewport keeps its size without it.
    header->addSpacing(12);
    header->addWidget(state_, 1);
    bar_ = new QToolBar; // Folds into a menu where the window is narrow.
    bar_->setObjectName("viewTools");
    bar_->setIconSize({16, 16});
    bar_->setStyleSheet("QToolBar { border: none; padding: 0; }");
    bar_->layout()->setContentsMargins(0, 0, 0, 0);
    bar_->addActions(commands_->actions());
    for (QToolButton* button : bar_->findChildren<QToolButton*>()) {
        button->setPopupMode(QToolButton::InstantPopup);
    }
    header->addWidget(bar_);

    auto* failure = new NoticeBar("viewportFailure");
    QVBoxLayout* column = flushColumn(this);
    column->addLayout(header);

    auto* middle = new QHBoxLayout;
    middle->addWidget(tools_);
    QWidget* picture = viewportOrApology();
    middle->addWidget(picture, 1);
    column->addLayout(middle, 1);
    column->addWidget(new LegendBar(result));
    notices_ = new NoticeStack(picture, this);
    notices_->add(failure);
    connect(notices_, &NoticeStack::heightChanged, viewport_.get(), &Viewport::setCoveredHeight);

    connect(
        viewport_.get(), &Viewport::failed, failure,
        [failure](const QString& reason) {
            failure->report(tr("The viewport cannot draw, but export still works. %1").arg(reason));
        },
        Qt::QueuedConnection);
    connect(commands_.get(), &ViewCommands::failed, failure, &NoticeBar::report);
    connect(commands_.get(), &ViewCommands::succeeded, this, [this, failure](const QString& text) {
        failure->clear();
        if (const auto* frame = qobject_cast<QMainWindow*>(window())) {
            frame->statusBar()->showMessage(text, 20000);
        }
    });
    connect(views_, &QComboBox::activated, &focus, &StageFocus::setView);
    connect(&result, &LiveResult::changed, this, &ViewPanel::refresh);
    refresh();
}

ViewPanel::~ViewPanel() = default;

void ViewPanel::addCommand(QAction* action) {
    QAction* last = commands_->actions().back();
    action->setEnabled(last->isEnabled());
    bar_->insertAction(last, action);
    menu_->insertAction(last, action);
}

void ViewPanel::addNotice(QWidget* notice) {
    notices_->add(notice);
}

QWidget* ViewPanel::viewportOrApology() {
    const QString problem = Viewport::openGlProblem();
    if (problem.isEmpty()) {
        setFocusProxy(viewport_.get());
        return viewport_.get();
    }
    for (QAction* action : commands_->actions()) {
        action->setEnabled(false);
    }
    tools_->hide();
    tools_->menu()->menuAction()->setVisible(false);
    const QStringList paragraphs{
        tr("Scarp needs OpenGL 3.3 to show the terrain."), problem,
        tr("Update the graphics driver, or start Scarp outside a remote desktop or virtual "
           "machine. You can still change settings, save and export.")};
    QLabel* apology = wrappedLabel(paragraphs.join("\n\n"), theme::text);
    apology->setObjectName("noOpenGl");
    apology->setAlignment(Qt::AlignCenter);
    apology->setMargin(24);
    return apology;
}

void ViewPanel::makeCommands() {
    previousView_ =
        makeAction(this, "previousView", tr("&Previous Picture of Stage"), theme::icon("previous"),
                   Qt::Key_BracketLeft, [this] { stepView(-1); });
    nextView_ = makeAction(this, "nextView", tr("&Next Picture of Stage"), theme::icon("next"),
                           Qt::Key_BracketRight, [this] { stepView(1); });
    menu_->addActions(commands_->actions());
    menu_->addSeparator();
    menu_->addActions({previousView_, nextView_});
    QAction* figures = makeAction(this, "frameFigures", tr("Frame F&igures"), {}, {}, [] {});
    figures->setCheckable(true);
    connect(figures, &QAction::triggered, viewport_.get(), &Viewport::setShowsFrameFigures);
    menu_->addAction(figures);
}

void ViewPanel::stepView(int direction) {
    const int count = views_->count();
    focus_.setView((views_->currentIndex() + direction + count) % count);
}

QString ViewPanel::stateText() const {
    if (!result_.isBusy()) {
        return result_.isShownResultCurrent() ? QString() : tr("Out of date");
    }
    if (!result_.shownResult().scene.terrain) {
        return tr("Reading the terrain…");
    }
    if (result_.shownResult().scene.previewBounds) {
        return tr("Cliffs in view first, the rest follow…");
    }
    if (result_.shownResult().standIn) {
        return tr("Rough rocks, being refined…");
    }
    return result_.isShownResultCurrent() ? QString() : tr("Working…");
}

void ViewPanel::refresh() {
    const auto displayed = focus_.displayed();
    const ShownResult& shownResult = result_.shownResult();
    if (focus_.tint() != GroundTint::None) {
        title_->setText(focus_.tint() == GroundTint::Detail ? tr("Detail")
                                                            : tr("Where the layer goes"));
    } else if (displayed) {
        // The stage of the hand edits shows the whole result, also where there are none.
        const Stage& stage = document_.layer().recipe.stages[*displayed];
        title_->setText(stage.type->usesEdits ? tr("Result") : stageLabel(stage));
    } else {
        title_->setText(tr("Terrain"));
    }
    state_->setText(stateText());

    const auto names =
        shownResult.source.displayed == displayed ? shownResult.views : std::vector<Phrase>();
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
