#include "ui/viewport/tool_options.h"

#include "ui/widgets/controls.h"

#include <QScrollArea>
#include <QTabBar>

namespace scarp::ui {

ToolOptions::ToolOptions(QWidget* settings) : scroller_(new QScrollArea(this)) {
    setObjectName("toolOptions");
    setDocumentMode(true);
    tabBar()->setFocusPolicy(
        Qt::TabFocus); // The tools' keys need the focus to stay in the viewport.
    setTabBarAutoHide(true);
    auto* pages = new QWidget;
    column_ = flushColumn(pages);
    column_->setContentsMargins(10, 8, 10, 4);
    column_->addStretch(1);
    scroller_->setWidget(pages);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    addTab(settings, tr("Settings"));
    scroller_->hide();
}

void ToolOptions::adopt(QWidget* options) {
    if (column_->indexOf(options) < 0) {
        column_->insertWidget(0, options);
        options->hide();
    }
}

void ToolOptions::present(const QString& title, QWidget* options) {
    if (shown_ != nullptr && shown_ != options) {
        shown_->hide();
    }
    shown_ = options;
    if (shown_ == nullptr) {
        removeTab(1);
        return;
    }
    if (count() == 1) {
        addTab(scroller_, {});
    }
    setTabText(1, title);
    shown_->show();
    setCurrentIndex(1);
}

} // namespace scarp::ui
