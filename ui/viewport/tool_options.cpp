#include "ui/viewport/tool_options.h"

#include "ui/widgets/controls.h"

#include <QPainter>
#include <QScrollArea>
#include <QWheelEvent>

namespace scarp::ui {
namespace {

// In pixels.
constexpr int plateInset = 8;
constexpr int roomForAxes = 96;

} // namespace

ToolOptions::ToolOptions(QWidget* viewport)
    : QWidget(viewport), title_(new QToolButton), scroller_(new QScrollArea), pages_(new QWidget) {
    setObjectName("toolOptions");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    title_->setObjectName("foldOptions");
    title_->setAutoRaise(true);
    title_->setFocusPolicy(Qt::NoFocus);
    title_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    title_->setToolTip(tr("Fold or unfold the tool's options"));
    flushColumn(pages_)->setContentsMargins(4, 2, 4, 4);
    scroller_->setWidget(pages_);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QVBoxLayout* column = flushColumn(this);
    column->setContentsMargins(4, 3, 4, 4);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addWidget(title_);
    column->addWidget(scroller_, 1);
    connect(title_, &QToolButton::clicked, this, [this] {
        scroller_->setHidden(!scroller_->isHidden());
        fit();
    });
    viewport->installEventFilter(this);
    pages_->installEventFilter(this);
    hide();
}

void ToolOptions::adopt(QWidget* options) {
    if (options->parentWidget() != pages_) {
        pages_->layout()->addWidget(options);
        options->hide();
    }
}

void ToolOptions::present(const QString& title, QWidget* options) {
    if (shown_ != nullptr && shown_ != options) {
        shown_->hide();
    }
    shown_ = options;
    if (shown_ != nullptr) {
        title_->setText(title);
        shown_->show();
        fit();
    }
    setVisible(shown_ != nullptr);
}

void ToolOptions::fit() {
    const bool isFolded = scroller_->isHidden();
    title_->setIcon(theme::icon(isFolded ? "next" : "down"));
    QSize size = title_->sizeHint();
    if (!isFolded) {
        const int wide = std::max(14 * fontMetrics().height(), pages_->minimumSizeHint().width());
        const int tall = pages_->hasHeightForWidth() ? pages_->heightForWidth(wide)
                                                     : pages_->sizeHint().height();
        size = {wide, size.height() + tall};
    }
    const QSize room = parentWidget()->size() - QSize(2 * plateInset, plateInset + roomForAxes);
    setGeometry(
        {{plateInset, plateInset}, size.grownBy(layout()->contentsMargins()).boundedTo(room)});
}

bool ToolOptions::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == (watched == pages_ ? QEvent::LayoutRequest : QEvent::Resize)) {
        fit();
    }
    return false;
}

void ToolOptions::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::outline);
    painter.setBrush(theme::window);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
}

// Or the viewport behind would zoom.
void ToolOptions::wheelEvent(QWheelEvent* event) {
    event->accept();
}

} // namespace scarp::ui
