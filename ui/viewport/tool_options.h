#pragma once

#include <QWidget>

class QScrollArea;
class QToolButton;

namespace scarp::ui {

/// Holds the active tool's options over a corner of the viewport, which so never changes size.
class ToolOptions : public QWidget {
    Q_OBJECT

public:
    explicit ToolOptions(QWidget* viewport);

    void adopt(QWidget* options);

    /// One that was adopted; null hides the panel.
    void present(const QString& title, QWidget* options);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void fit();

    QToolButton* title_; ///< Folds the panel.
    QScrollArea* scroller_;
    QWidget* pages_;
    QWidget* shown_ = nullptr;
};

} // namespace scarp::ui
