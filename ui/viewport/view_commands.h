#pragma once

#include "ui/document/live_result.h"
#include "ui/jobs/job_queue.h"
#include "ui/widgets/file_picker.h"

class QAction;

namespace scarp::ui {

class Document;
class Viewport;

/// The commands that move the viewport's camera, change what it shows, and save its picture.
class ViewCommands : public QObject {
    Q_OBJECT

public:
    /// Dialogs open over `panel`.
    ViewCommands(Document& document, const LiveResult& result, Viewport& viewport, QWidget* panel);

    /// In groups, with separators between them.
    const QList<QAction*>& actions() const { return actions_; }

signals:
    void succeeded(const QString& message);
    void failed(const QString& message);

private:
    QAction* add(const QString& name, const QString& text, const QString& icon,
                 const QKeySequence& keys, const QString& help, const std::function<void()>& work);
    QAction* addSwitch(const QString& name, const QString& text, const QString& icon,
                       const QKeySequence& keys, const QString& help, void (Viewport::*set)(bool));
    void addSeparator();
    void addLight(QWidget* panel);
    void savePicture(const Path& file);
    void saveWhenAtRest();

    const LiveResult& result_;
    Viewport& viewport_;
    FilePicker picker_;
    JobQueue saving_;
    Path pictureFile_; ///< While its picture is awaited.
    QList<QAction*> actions_;
};

} // namespace scarp::ui
