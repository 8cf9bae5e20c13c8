#pragma once

#include "ui/document/autosave.h"
#include "ui/document/live_result.h"
#include "ui/document/preset_library.h"
#include "ui/jobs/job_queue.h"
#include "ui/widgets/file_picker.h"

namespace scarp::ui {

/// Opening and saving projects and presets. None of them loses work unasked.
class ProjectCommands : public QObject {
    Q_OBJECT

public:
    struct Actions {
        QAction* newFromExample;
        QAction* newFromLayeredExample;
        QAction* open;
        QAction* save;
        QAction* saveAs;
        QAction* loadPreset;
        QAction* savePreset;
        QAction* saveLayerPreset;
    };

    ProjectCommands(Document& document, const LiveResult& result, const PresetLibrary& presets,
                    FilePicker& picker, QWidget* window);

    const Actions& actions() const { return actions_; }

    void openProject(const Path& file);
    void openPreset(const Path& file);

    /// Asks about the work that a killed window left, if there is any. Goes on unless it is taken.
    void offerRecovery(Autosave& autosave, const std::function<void()>& otherwise);

    /// Goes on once the project is saved, or the user has agreed to lose its changes.
    void whenSafeToLeave(const std::function<void()>& goOn);

    /// Has a field take its half-typed text, as it does when it loses the focus.
    void finishTyping();

signals:
    void succeeded(const QString& message);
    void failed(const QString& message);

private:
    /// Reports a failure, after `context`, and then returns false.
    bool attempt(const QString& context, const std::function<void()>& work);

    void save(bool askForName, const std::function<void()>& then);
    void saveOverOwnFile(const std::function<void()>& then);
    void saveAs(const Path& file, const std::function<void()>& then);
    void write(const Path& file, const std::function<void()>& then);
    void savePresetAs(bool ofAllLayers);
    void openLayeredExample(const Path& folder);
    Path suggestedName(const char* extension) const;

    Document& document_;
    const LiveResult& result_;
    const PresetLibrary& presets_;
    FilePicker& picker_;
    QWidget* window_;
    Actions actions_;
    JobQueue writing_;
};

} // namespace scarp::ui
