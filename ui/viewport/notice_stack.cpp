#include "ui/viewport/notice_stack.h"

#include "ui/widgets/controls.h"

#include <QEvent>

namespace scarp::ui {

NoticeStack::NoticeStack(QWidget* covered, QWidget* parent) : QWidget(parent), covered_(covered) {
    setObjectName("notices");
    flushColumn(this)->setSizeConstraint(QLayout::SetNoConstraint);
    covered->installEventFilter(this);
}

void NoticeStack::add(QWidget* notice) {
    layout()->addWidget(notice);
    notice->installEventFilter(this);
}

void NoticeStack::fit() {
    const int wanted = layout()->hasHeightForWidth() ? layout()->heightForWidth(covered_->width())
                                                     : layout()->sizeHint().height();
    setGeometry(
        {covered_->pos(), QSize(covered_->width(), std::clamp(wanted, 0, covered_->height()))});
    emit heightChanged(height());
}

bool NoticeStack::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show) {
        fit();
    }
    return QWidget::event(event);
}

bool NoticeStack::eventFilter(QObject* watched, QEvent* event) {
    if (watched == covered_ ? event->type() == QEvent::Resize || event->type() == QEvent::Move
                            : event->type() == QEvent::ShowToParent) {
        fit();
    }
    return false;
}

} // namespace scarp::ui
