#include "ui/panels/stage_scrubber.h"

#include "ui/base/qt_text.h"
#include "ui/widgets/controls.h"

#include <QMouseEvent>
#include <QPainter>
#include <QSlider>
#include <QStyle>

namespace scarp::ui {
namespace {

/// Jumps to a click, and ignores the wheel until it has the focus.
class FrameSlider : public QSlider {
public:
    FrameSlider() : QSlider(Qt::Horizontal) {
        setObjectName("scrubber");
        setFocusPolicy(Qt::StrongFocus);
        setMinimumHeight(24);
        setPageStep(1);
        setRange(0, 0);
    }

protected:
    // The style's own ticks do not show on a dark panel.
    void paintEvent(QPaintEvent* event) override {
        QSlider::paintEvent(event);
        QPainter painter(this);
        const int span = width() - handleWidth();
        for (int frame = 0; frame <= maximum() && 4 * maximum() < span; ++frame) {
            const int x =
                handleWidth() / 2 + QStyle::sliderPositionFromValue(0, maximum(), frame, span);
            painter.fillRect(x, height() - 3, 1, 3, theme::dimText);
        }
    }

    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (event->buttons().testFlag(Qt::LeftButton)) {
            const int handle = handleWidth();
            setSliderPosition(QStyle::sliderValueFromPosition(
                0, maximum(), event->position().toPoint().x() - handle / 2, width() - handle));
            triggerAction(SliderMove);
        }
    }

    void wheelEvent(QWheelEvent* event) override {
        if (holdsFocus(*this)) {
            QSlider::wheelEvent(event);
        } else {
            event->ignore();
        }
    }

private:
    int handleWidth() const { return style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this); }
};

} // namespace

StageScrubber::StageScrubber(const Stage& stage, StageFocus& focus, const LiveResult& result)
    : stageId_(stage.id), focus_(focus), result_(result),
      play_(iconButton("play", tr("Play or pause"), "play")), slider_(new FrameSlider),
      caption_(new ElidedLabel), colouring_(new ChoiceBox("colouring")) {
    caption_->setObjectName("scrubberCaption");
    slider_->setAccessibleName(tr("Step by step"));
    slider_->setToolTip(plainTip(tr("Drag to watch this stage work, step by step.")));
    colouring_->setToolTip(plainTip(tr("What the colours in the viewport stand for.")));
    for (const std::string& name : stage.type->colourings) {
        colouring_->addItem(declaredText(name));
    }
    QLabel* colourLabel = plainLabel(tr("Colour by"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 6, 23, 0); // In line with the fields, which have a reset button.
    grid->setSpacing(3);
    grid->setColumnStretch(2, 1);
    grid->addWidget(caption_, 0, 0, 1, 3);
    grid->addWidget(play_, 1, 0);
    grid->addWidget(slider_, 1, 1, 1, 2);
    auto* colourRow = new QHBoxLayout;
    colourRow->addWidget(colourLabel, 2);
    colourRow->addWidget(colouring_, 3);
    grid->addLayout(colourRow, 2, 0, 1, 3);
    if (stage.type->views == nullptr) {
        caption_->hide();
        play_->hide();
        slider_->hide();
    }
    if (colouring_->count() == 0) {
        colourLabel->hide();
        colouring_->hide();
    }

    connect(slider_, &QSlider::actionTriggered, this, [this] {
        setPlaying(false);
        showFrame(slider_->sliderPosition());
    });
    connect(play_, &QToolButton::clicked, this, [this] {
        setPlaying(!timer_.isActive());
        if (timer_.isActive()) {
            showFrame(slider_->value() < slider_->maximum() ? slider_->value() : 0);
        }
    });
    connect(colouring_, &QComboBox::activated, this, [this](int colouring) {
        if (const auto index = focus_.find(stageId_)) {
            focus_.setColouring(*index, colouring);
        }
        showFrame(slider_->value());
    });
    connect(&timer_, &QTimer::timeout, this, &StageScrubber::advance);
    connect(&result, &LiveResult::changed, this, &StageScrubber::refresh);
    refresh();
}

void StageScrubber::hideEvent(QHideEvent* /*event*/) {
    setPlaying(false);
}

bool StageScrubber::isDisplayed() const {
    return focus_.displayed() == focus_.find(stageId_);
}

// The result is view 0, but the last frame.
void StageScrubber::refresh() {
    const Evaluation& evaluation = result_.evaluation();
    for (std::size_t index = 0; index < evaluation.stages.size(); ++index) {
        if (evaluation.recipe.stages[index].id == stageId_) {
            views_ = evaluation.views(index);
        }
    }
    const auto count = static_cast<int>(views_.size());
    const int view = isDisplayed() && focus_.view() < count ? focus_.view() : 0;
    slider_->setMaximum(std::max(0, count - 1));
    slider_->setValue(view == 0 ? slider_->maximum() : view - 1);
    slider_->setEnabled(count > 1);
    play_->setEnabled(count > 1);
    const bool named = isDisplayed() && count > 0;
    caption_->setText(named ? phraseText(views_[view]) : tr("Step by step"));
    if (const auto index = focus_.find(stageId_)) {
        colouring_->setCurrentIndex(focus_.colouring(*index));
    }
    if (timer_.isActive() && view == 0) {
        setPlaying(false);
    }
}

void StageScrubber::showFrame(int frame) {
    if (const auto index = focus_.find(stageId_)) {
        focus_.displayView(*index, frame < slider_->maximum() ? frame + 1 : 0);
    }
}

void StageScrubber::setPlaying(bool playing) {
    if (playing) {
        constexpr int wholeMilliseconds = 5000;
        timer_.start(std::clamp(wholeMilliseconds / (slider_->maximum() + 1), 100, 800));
    } else {
        timer_.stop();
    }
    play_->setIcon(theme::icon(playing ? "pause" : "play"));
}

// No frame is skipped: on a large terrain, playing waits for each.
void StageScrubber::advance() {
    if (result_.isShownResultCurrent()) {
        showFrame(slider_->value() + 1);
    } else if (!result_.isBusy()) {
        setPlaying(false);
    }
}

} // namespace scarp::ui
