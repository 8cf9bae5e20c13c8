#include "ui/viewport/view_commands.h"

#include "core/io/files/file_batch.h"
#include "core/io/files/picture.h"
#include "render/view/viewpoints.h"
#include "ui/base/make_action.h"
#include "ui/base/qt_text.h"
#include "ui/viewport/bookmark_menu.h"
#include "ui/viewport/sun_popup.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/theme.h"

namespace scarp::ui {

ViewCommands::ViewCommands(Document& document, const LiveResult& result, Viewport& viewport,
                           QWidget* panel)
    : QObject(panel), result_(result), viewport_(viewport), picker_(panel) {
    add("frame", tr("&Frame Terrain"), "frame", Qt::Key_F, {},
        [this] { viewport_.frameTerrain(); });
    add("resetView", tr("&Reset Camera"), "reset", Qt::Key_Home, {},
        [this] { viewport_.resetView(); });
    add("topView", tr("&Top View"), "top", Qt::Key_T, {}, [this] { viewport_.viewFromTop(); });
    add("cliffView", tr("Near View of a C&liff"), "rock", Qt::SHIFT | Qt::Key_Home, {},
        [this] { viewport_.viewCliff(); });
    QAction* walk =
        addSwitch("walk", tr("&Walk at Eye Height"), "walk", Qt::Key_E,
                  tr("See the cliffs as a player does. The key starts under the cursor."),
                  &Viewport::setWalking);
    actions_.append((new BookmarkMenu(document, viewport, panel))->menuAction());
    addSeparator();
    addLight(panel);
    QAction* manikin = addSwitch("manikin", tr("H&uman Figure"), "figure", Qt::Key_M,
                                 tr("A person, for scale. Double-click the ground to move it."),
                                 &Viewport::setShowsManikin);
    addSwitch("clay", tr("Cla&y Rocks"), "clay", Qt::Key_Z,
              tr("Leaves out all textures, to judge the rocks' shapes."), &Viewport::setClay);
    addSwitch("faults", tr("&Bare Ground and Floating Rocks"), "faults", Qt::Key_X,
              tr("Marks steep ground that has no rock, and rocks that hang in the air."),
              &Viewport::setShowsFaults);
    addSwitch("changes", tr("Changes Since &Export"), "changes", Qt::SHIFT | Qt::Key_X,
              tr("Colours the rocks that were added, moved or removed since the last export."),
              &Viewport::setShowsChanges);
    addSeparator();
    add("holdSnapshot", tr("&Hold Snapshot"), "hold", Qt::Key_H,
        tr("Keeps this result on the left while you change the one on the right."),
        [this] { viewport_.holdSnapshot(); });
    QAction* compare = addSwitch("compare", tr("&Compare with Snapshot"), "compare", Qt::Key_C, {},
                                 &Viewport::setComparing);
    add("savePicture", tr("Sa&ve Picture…"), "picture", Qt::Key_F12, {}, [this] {
        picker_.pickTarget(tr("Save Picture"), {{tr("PNG picture"), {"png"}}}, "picture.png",
                           [this](const Path& file) { savePicture(file); });
    });

    compare->setEnabled(false);
    connect(&viewport, &Viewport::modeChanged, this, [this, walk, manikin, compare] {
        walk->setChecked(viewport_.isWalking());
        manikin->setChecked(viewport_.showsManikin());
        compare->setChecked(viewport_.isComparing());
        compare->setEnabled(viewport_.hasSnapshot());
    });
    connect(&saving_, &JobQueue::failed, this, &ViewCommands::failed);
    connect(&viewport, &Viewport::drawn, this, [this] {
        if (!pictureFile_.empty()) {
            QMetaObject::invokeMethod(this, &ViewCommands::saveWhenAtRest, Qt::QueuedConnection);
        }
    });
}

void ViewCommands::addLight(QWidget* panel) {
    QAction* sun = add("sun", tr("Su&n…"), "sun", Qt::SHIFT | Qt::Key_Y, {}, [] {});
    QAction* lightWall = add("lightWall", tr("Li&ght This Wall"), "light_wall", Qt::Key_Y,
                             tr("Moves the sun so that it falls across the wall in view."),
                             [this] { viewport_.setSun(sunBehind(viewport_.camera())); });
    connect(sun, &QAction::triggered, new SunPopup(viewport_, lightWall, panel), &SunPopup::popUp);
}

QAction* ViewCommands::add(const QString& name, const QString& text, const QString& icon,
                           const QKeySequence& keys, const QString& help,
                           const std::function<void()>& work) {
    QAction* action = makeAction(this, name, text, theme::icon(icon), keys, work);
    if (!help.isEmpty()) {
        action->setToolTip(action->toolTip() + '\n' + help);
    }
    action->setAutoRepeat(false);
    actions_.append(action);
    return action;
}

QAction* ViewCommands::addSwitch(const QString& name, const QString& text, const QString& icon,
                                 const QKeySequence& keys, const QString& help,
                                 void (Viewport::*set)(bool)) {
    QAction* action = add(name, text, icon, keys, help, [] {});
    action->setCheckable(true);
    connect(action, &QAction::triggered, &viewport_, set);
    return action;
}

void ViewCommands::addSeparator() {
    actions_.append(new QAction(this));
    actions_.back()->setSeparator(true);
}

void ViewCommands::savePicture(const Path& file) {
    const QString name = nativeText(file);
    if (!name.endsWith(".png", Qt::CaseInsensitive)) {
        emit failed(tr("%1 was not written: a picture's name must end in .png.").arg(name));
        return;
    }
    if (std::ranges::any_of(result_.sources(), [&](const SourceFile& source) {
            return source.stamp.exists && isSameFile(source.path, file);
        })) {
        emit failed(tr("%1 was not replaced, as this project reads it.").arg(name));
        return;
    }
    pictureFile_ = file;
    saveWhenAtRest();
}

void ViewCommands::saveWhenAtRest() {
    if (pictureFile_.empty() || !viewport_.isAtRest()) {
        return;
    }
    saving_.add([this, file = std::exchange(pictureFile_, {}),
                 image = viewport_.picture()](const CancelFlag&) -> JobQueue::Delivery {
        const std::string bytes = encodePng(image);
        if (bytes.empty()) {
            return [this] { emit failed(tr("There is no picture to save.")); };
        }
        writeFile(file, bytes);
        return [this, file] { emit succeeded(tr("Saved %1").arg(nativeText(file))); };
    });
}

} // namespace scarp::ui
