#pragma once

#include <QAction>

#include <functional>

namespace scarp::ui {

/// An action that belongs to `owner`. Its tooltip names its shortcut.
inline QAction* makeAction(QObject* owner, const QString& objectName, const QString& text,
                           const QIcon& icon, const QKeySequence& keys,
                           const std::function<void()>& work) {
    auto* action = new QAction(icon, text, owner);
    action->setObjectName(objectName);
    action->setShortcut(keys);
    // Chinese adds a menu's key to its text, as in "(&O)", which would look odd on a button.
    if (const qsizetype key = text.indexOf("(&"); key >= 0) {
        action->setIconText(QString(text).remove(key, 4));
        action->setToolTip(action->iconText());
    }
    if (!keys.isEmpty()) {
        action->setToolTip(
            QString("%1 (%2)").arg(action->toolTip(), keys.toString(QKeySequence::NativeText)));
    }
    QObject::connect(action, &QAction::triggered, owner, work);
    return action;
}

} // namespace scarp::ui
