#pragma once

#include "core/io/project/preset_file.h"
#include "core/pipeline/evaluation.h"

#include <QImage>
#include <QThreadPool>

#include <functional>

namespace scarp::ui {

/// The preset on a sample cliff, with the built-in rocks.
QImage presetThumbnail(const Preset& preset, const CancelFlag& cancel);

/// A finished stage's picture, at one cliff of the terrain.
QImage stageThumbnail(const Evaluation& evaluation, std::size_t stage, const CancelFlag& cancel);

/// Draws pictures one after another, off its own thread.
class ThumbnailQueue : public QObject {
public:
    ThumbnailQueue();
    ~ThumbnailQueue() override;

    /// `done` is called on the queue's own thread, with a null picture if `draw` throws.
    void add(const std::function<QImage(const CancelFlag&)>& draw,
             const std::function<void(const QImage&)>& done);

    /// Nothing that was added so far is answered.
    void cancel();

private:
    std::shared_ptr<CancelFlag> cancel_ = std::make_shared<CancelFlag>();
    QThreadPool pool_;
};

} // namespace scarp::ui
