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
    if (!keys.isEmpty()) {
        action->setToolTip(
            QString("%1 (%2)").arg(action->toolTip(), keys.toString(QKeySequence::NativeText)));
    }
    QObject::connect(action, &QAction::triggered, owner, work);
    return action;
}

} // namespace scarp::ui
