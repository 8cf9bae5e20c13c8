#pragma once

#include "ui/document/live_result.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;
class QToolButton;

namespace scarp::ui {

/// Plays one stage's pictures in order, up to that of its result, and picks their colouring.
/// Using it displays the stage.
class StageScrubber : public QWidget {
    Q_OBJECT

public:
    StageScrubber(const Stage& stage, StageFocus& focus, const LiveResult& result);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    bool isDisplayed() const;
    void refresh();
    void showFrame(int frame);
    void setPlaying(bool playing);
    void advance();

    std::string stageId_;
    StageFocus& focus_;
    const LiveResult& result_;
    std::vector<Phrase> views_; ///< From the last time that the stage finished.
    QToolButton* play_;
    QSlider* slider_;
    QLabel* caption_;
    QComboBox* colouring_;
    QTimer timer_;
};

} // namespace scarp::ui
