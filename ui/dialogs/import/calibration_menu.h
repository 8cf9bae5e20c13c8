#pragma once

#include "core/model/engine.h"
#include "ui/widgets/file_picker.h"

#include <QMenu>

#include <functional>

namespace scarp::ui {

/// The check that rocks arrive in an engine where they were: its scene, and its files.
class CalibrationMenu : public QMenu {
    Q_OBJECT

public:
    CalibrationMenu(QWidget* window, FilePicker& picker, const std::function<void()>& openScene);

private:
    void writeKit(Engine engine, const Path& parent);
};

} // namespace scarp::ui
