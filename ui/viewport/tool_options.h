#pragma once

#include <QTabWidget>

class QScrollArea;
class QVBoxLayout;

namespace scarp::ui {

/// Holds the active tool's options on a tab beside the settings, where they hide none of the view.
class ToolOptions : public QTabWidget {
    Q_OBJECT

public:
    /// Takes `settings` as its first tab.
    explicit ToolOptions(QWidget* settings);

    void adopt(QWidget* options);

    /// One that was adopted; null leaves only the settings.
    void present(const QString& title, QWidget* options);

    void showSettings() { setCurrentIndex(0); }

    // Those of the settings, so that taking up a tool moves no other panel.
    QSize sizeHint() const override { return widget(0)->sizeHint(); }
    QSize minimumSizeHint() const override { return widget(0)->minimumSizeHint(); }

private:
    QScrollArea* scroller_;
    QVBoxLayout* column_;
    QWidget* shown_ = nullptr;
};

} // namespace scarp::ui
