#include "ui/widgets/notice_bar.h"

#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QPushButton>

namespace scarp::ui {

NoticeBar::NoticeBar(const QString& objectName)
    : message_(wrappedLabel({}, theme::text)), remedy_(new QPushButton),
      dismiss_(iconButton("close", tr("Dismiss"), "dismiss")) {
    setObjectName(objectName);
    QPalette colours = palette();
    colours.setColor(QPalette::Window, theme::error.darker(290));
    setPalette(colours);
    setAutoFillBackground(true);
    message_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* sign = new QLabel;
    sign->setPixmap(theme::icon("warning", theme::error).pixmap(18));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 6, 6, 6);
    row->addWidget(sign);
    row->addWidget(message_, 1);
    row->addWidget(remedy_);
    row->addWidget(dismiss_);
    connect(remedy_, &QPushButton::clicked, this, &NoticeBar::remedyChosen);
    connect(dismiss_, &QToolButton::clicked, this, &NoticeBar::clear);
    hide();
}

void NoticeBar::report(const QString& message) {
    hold(message, {});
    dismiss_->show();
}

void NoticeBar::hold(const QString& message, const QString& remedy) {
    message_->setText(message);
    remedy_->setText(remedy);
    remedy_->setVisible(!remedy.isEmpty());
    dismiss_->hide();
    show();
}

void NoticeBar::clear() {
    message_->clear();
    hide();
}

QString NoticeBar::message() const {
    return message_->text();
}

} // namespace scarp::ui
