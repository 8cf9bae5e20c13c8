#pragma once

#include "core/base/cancel.h"
#include "render/view/display_options.h"
#include "render/view/frame_statistics.h"
#include "ui/viewport/inspector.h"

#include <QImage>
#include <QObject>
#include <QPointer>
#include <condition_variable>
#include <mutex>

class QOffscreenSurface;
class QThread;

namespace scarp::ui {

/// All that decides what is drawn.
struct FrameInputs {
    DrawnScene drawnScene;
    Camera camera;
    double pixelRatio = 1;
    Sun sun = {};
    bool textures = true;
    std::optional<Manikin> manikin = {};
    bool isMoving = false; ///< A quick picture is wanted rather than a fine one.

    bool operator==(const FrameInputs&) const = default;
};

struct DrawnFrame {
    QImage image; ///< Null at first. While moving, it may be smaller than was asked for.
    Camera camera;
    FrameStatistics work;
    double milliseconds = 0;
    bool isSoftware = false;
};

/// Draws on a thread and an OpenGL context of its own, so that no input waits for a picture. Only
/// the newest request is drawn, and again for as long as more detail arrives.
class RenderThread : public QObject {
    Q_OBJECT

public:
    explicit RenderThread(QObject* parent = nullptr);

    /// Waits for its thread.
    ~RenderThread() override;

    /// Draws no more, and deletes itself once its thread has ended.
    void endAndDeleteLater();

    /// A moving request does not wait for a slow, fine frame to end.
    void request(const FrameInputs& inputs);

    const DrawnFrame& frame() const { return frame_; }

    /// Whether frame() is all that will come of the last request.
    bool isDone() const { return doneRequest_ == requests_; }

signals:
    void drawn();
    void failed(const QString& reason);

private:
    struct Outcome {
        int request = 0;
        DrawnFrame frame = {};
        QString problem = {};
    };

    void askToEnd();
    void serve();
    void drawUntilClosed();
    void post(Outcome outcome);
    void deliver();

    std::optional<FrameInputs> requested_;
    DrawnFrame frame_;
    int requests_ = 0;
    int doneRequest_ = 0;
    bool isBroken_ = false; ///< There is no context.
    std::shared_ptr<QOffscreenSurface> surface_;
    std::unique_ptr<QThread> thread_; ///< From the first request on.

    std::mutex mutex_; ///< Guards the members below.
    std::condition_variable wake_;
    std::optional<std::pair<int, FrameInputs>> waiting_;
    std::optional<Outcome> outcome_;
    std::shared_ptr<CancelFlag> running_ = std::make_shared<CancelFlag>();
    bool hasMoreDetail_ = false;
    bool isClosing_ = false;
};

/// For an owner that may go while the window stays: it does not wait for the thread to end.
class TemporaryRenderThread {
public:
    /// `keeper` waits for the thread, if that outlasts it.
    explicit TemporaryRenderThread(QObject* keeper) : thread_(new RenderThread(keeper)) {}
    ~TemporaryRenderThread();
    TemporaryRenderThread(const TemporaryRenderThread&) = delete;
    TemporaryRenderThread& operator=(const TemporaryRenderThread&) = delete;

    RenderThread* get() const { return thread_; }
    RenderThread* operator->() const { return thread_; }

private:
    QPointer<RenderThread> thread_;
};

} // namespace scarp::ui
