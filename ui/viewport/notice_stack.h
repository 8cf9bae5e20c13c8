#pragma once

#include <QWidget>

namespace scarp::ui {

/// Holds notices over the top of another widget, so that nothing moves when one comes or goes.
class NoticeStack : public QWidget {
    Q_OBJECT

public:
    /// `covered` must be a child of `parent`.
    NoticeStack(QWidget* covered, QWidget* parent);

    void add(QWidget* notice);

signals:
    /// Pixels.
    void heightChanged(int height);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fit();

    QWidget* covered_;
};

} // namespace scarp::ui
