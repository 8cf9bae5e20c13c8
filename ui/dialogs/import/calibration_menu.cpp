#include "ui/dialogs/import/calibration_menu.h"

#include "core/io/engines/calibration_kit.h"
#include "ui/base/failure.h"
#include "ui/base/make_action.h"
#include "ui/base/qt_text.h"
#include "ui/widgets/controls.h"

#include <QMessageBox>

namespace scarp::ui {

CalibrationMenu::CalibrationMenu(QWidget* window, FilePicker& picker,
                                 const std::function<void()>& openScene)
    : QMenu(tr("&Check an Engine"), window) {
    addAction(
        makeAction(this, "openCalibration", tr("&Open the Calibration Scene"), {}, {}, openScene));
    addSeparator();
    for (const Engine engine : {Engine::Unity, Engine::Unreal, Engine::Godot, Engine::Blender}) {
        const QString key = toText(std::string(nameOf(engine)));
        const QString text = tr("Write Its Files for %1…").arg(key.at(0).toUpper() + key.mid(1));
        addAction(makeAction(this, "calibrate." + key, text, {}, {}, [this, engine, &picker] {
            picker.pickFolder(tr("Where Should the Calibration Files Go?"),
                              [this, engine](const Path& parent) { writeKit(engine, parent); });
        }));
    }
}

void CalibrationMenu::writeKit(Engine engine, const Path& parent) {
    Path folder;
    const QString problem = failureOf([&] { folder = writeCalibrationKit(engine, parent); });
    const QString done = tr("The terrain, the rock and its placement are in %1. README.txt there "
                            "gives the three steps.");
    messageBox(parentWidget(), problem.isEmpty() ? done.arg(nativeText(folder)) : problem)->open();
}

} // namespace scarp::ui
