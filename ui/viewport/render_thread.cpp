#include "ui/viewport/render_thread.h"

#include "render/offscreen_context.h"
#include "render/render_image.h"
#include "ui/base/failure.h"

#include <QElapsedTimer>
#include <QThread>

namespace scarp::ui {
namespace {

constexpr int noContext = -1; ///< In place of a request's number.

/// Picks the resolution at which a software renderer keeps up with the hand.
class DraftScale {
public:
    double share() const { return shares.at(step_); }

    void note(double milliseconds) {
        average_ = std::lerp(average_, std::min(milliseconds, 2 * slowDraft), 0.25);
        if (average_ > slowDraft && step_ + 1 < shares.size()) {
            ++step_;
            average_ = usualDraft;
        } else if (average_ < quickDraft && step_ > 0) {
            --step_;
            average_ = usualDraft;
        }
    }

private:
    static constexpr std::array shares{0.7, 0.5, 0.36, 0.25}; ///< Of the pixels along a side.

    // Milliseconds. A step about halves or doubles the time.
    static constexpr double slowDraft = 50;
    static constexpr double usualDraft = 35;
    static constexpr double quickDraft = 22;

    std::size_t step_ = 1;
    double average_ = usualDraft;
};

RenderQuality qualityFor(const Renderer& renderer, bool isMoving) {
    if (renderer.isSoftware()) {
        return isMoving ? RenderQuality::Draft : RenderQuality::Normal;
    }
    return isMoving ? RenderQuality::Normal : RenderQuality::Best;
}

DrawnFrame drawFrame(Renderer& renderer, const FrameInputs& inputs, DraftScale& scale,
                     const CancelFlag& cancel) {
    QElapsedTimer timer;
    timer.start();
    const DrawnScene& scene = inputs.drawnScene;
    const RenderQuality quality = qualityFor(renderer, inputs.isMoving);
    const bool isDraft = quality == RenderQuality::Draft;
    renderer.setTerrain(scene.terrain);
    renderer.setLibrary(scene.library);
    renderer.setOverlay(scene.overlay);
    renderer.setTints(scene.tints);
    renderer.setMarkupRaster(scene.markupRaster);
    renderer.setScenery(scene.scenery);
    renderer.setMarks(scene.marks);
    renderer.setManikin(inputs.manikin);
    renderer.setOptions({.quality = quality, .textures = inputs.textures, .sun = inputs.sun});
    RenderedImage picture =
        renderImage(renderer, inputs.camera, isDraft ? scale.share() : inputs.pixelRatio, cancel);
    picture.image.convertTo(QImage::Format_RGB32); // Which Qt paints fastest.
    const double milliseconds = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    if (isDraft && picture.statistics.isLitAnew) {
        scale.note(milliseconds);
    }
    return {std::move(picture.image), inputs.camera, picture.statistics, milliseconds,
            renderer.isSoftware()};
}

} // namespace

RenderThread::RenderThread(QObject* parent) : QObject(parent) {}

RenderThread::~RenderThread() {
    if (thread_) {
        askToEnd();
        thread_->wait();
    }
}

void RenderThread::endAndDeleteLater() {
    blockSignals(true);
    if (thread_) {
        connect(thread_.get(), &QThread::finished, this, &QObject::deleteLater);
        askToEnd();
    }
    if (!thread_ || thread_->isFinished()) {
        deleteLater();
    }
}

void RenderThread::askToEnd() {
    const std::lock_guard lock(mutex_);
    isClosing_ = true;
    running_->cancel();
    wake_.notify_one();
}

void RenderThread::request(const FrameInputs& inputs) {
    if (isBroken_ || requested_ == inputs) {
        return;
    }
    requested_ = inputs;
    {
        const std::lock_guard lock(mutex_);
        waiting_ = {++requests_, inputs};
        if (inputs.isMoving) {
            running_->cancel();
        }
    }
    wake_.notify_one();
    if (!thread_) {
        surface_ = makeOffscreenSurface();
        thread_.reset(QThread::create([this] { serve(); }));
        thread_->start();
    }
}

void RenderThread::serve() {
    if (const QString problem = failureOf([this] { drawUntilClosed(); }); !problem.isEmpty()) {
        post({noContext, {}, problem});
    }
}

void RenderThread::drawUntilClosed() {
    const OffscreenContext context(surface_);
    Renderer renderer;
    renderer.drawProgressively([this] {
        const std::lock_guard lock(mutex_);
        hasMoreDetail_ = true;
        wake_.notify_one();
    });
    DraftScale scale;
    std::pair<int, FrameInputs> current;
    bool isComplete = true;
    for (;;) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, [&] { return isClosing_ || waiting_ || (hasMoreDetail_ && !isComplete); });
        if (isClosing_) {
            return;
        }
        auto next = std::exchange(waiting_, std::nullopt);
        const auto cancel = running_ = std::make_shared<CancelFlag>();
        hasMoreDetail_ = false;
        lock.unlock();

        if (next) {
            current = std::move(*next);
        }
        Outcome outcome{current.first};
        outcome.problem =
            failureOf([&] { outcome.frame = drawFrame(renderer, current.second, scale, *cancel); });
        isComplete = outcome.frame.work.isComplete; // Also if it failed, which is not tried again.
        if (!outcome.frame.image.isNull() || !outcome.problem.isEmpty()) {
            post(std::move(outcome));
        }
    }
}

// Through our own mutex, so that frames which the window has no time for do not pile up.
void RenderThread::post(Outcome outcome) {
    const std::lock_guard lock(mutex_);
    outcome_ = std::move(outcome);
    QMetaObject::invokeMethod(this, &RenderThread::deliver, Qt::QueuedConnection);
}

void RenderThread::deliver() {
    std::unique_lock lock(mutex_);
    std::optional<Outcome> outcome = std::exchange(outcome_, std::nullopt);
    lock.unlock();
    if (!outcome) {
        return;
    }
    isBroken_ = outcome->request == noContext;
    if (outcome->frame.work.isComplete) {
        doneRequest_ = isBroken_ ? requests_ : outcome->request;
    }
    if (outcome->problem.isEmpty()) {
        frame_ = std::move(outcome->frame);
        emit drawn();
    } else {
        emit failed(outcome->problem);
    }
}

TemporaryRenderThread::~TemporaryRenderThread() {
    if (thread_) {
        thread_->endAndDeleteLater();
    }
}

} // namespace scarp::ui
