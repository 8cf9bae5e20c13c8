#include "ui/project_commands.h"

#include "core/io/export/layered_example.h"
#include "core/io/files/file_batch.h"
#include "core/io/project/project_file.h"
#include "core/project/layer_edits.h"
#include "ui/base/failure.h"
#include "ui/base/make_action.h"
#include "ui/base/qt_text.h"
#include "ui/document/preset_edits.h"
#include "ui/document/project_edits.h"
#include "ui/widgets/controls.h"

#include <QMessageBox>
#include <QPushButton>

namespace scarp::ui {
namespace {

FilePicker::Type projectType() {
    return {ProjectCommands::tr("Scarp projects"), {"scarp"}};
}

FilePicker::Type presetType() {
    return {ProjectCommands::tr("Scarp presets"), {"json"}};
}

} // namespace

ProjectCommands::ProjectCommands(Document& document, const LiveResult& result,
                                 const PresetLibrary& presets, FilePicker& picker, QWidget* window)
    : QObject(window), document_(document), result_(result), presets_(presets), picker_(picker),
      window_(window), actions_{} {
    actions_.newFromExample =
        makeAction(this, "newFromExample", tr("New from E&xample"), {}, {},
                   [this] { whenSafeToLeave([this] { document_.replace(exampleProject()); }); });
    actions_.newFromLayeredExample =
        makeAction(this, "newFromLayeredExample", tr("New from La&yered Example…"), {}, {}, [this] {
            picker_.pickFolder(tr("Choose a Folder for the Example's Files"),
                               [this](const Path& folder) { openLayeredExample(folder); });
        });
    connect(&writing_, &JobQueue::failed, this, &ProjectCommands::failed);
    actions_.open = makeAction(
        this, "openProject", tr("&Open Project…"), theme::icon("open"), QKeySequence::Open, [this] {
            picker_.pickFile(tr("Open Project"), projectType(),
                             [this](const Path& file) { openProject(file); });
        });
    actions_.save = makeAction(this, "saveProject", tr("&Save Project"), theme::icon("save"),
                               QKeySequence::Save, [this] { save(false, [] {}); });
    actions_.saveAs = makeAction(this, "saveProjectAs", tr("Save Project &As…"), {},
                                 Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { save(true, [] {}); });
    actions_.loadPreset = makeAction(this, "loadPreset", tr("&Load Preset…"), {}, {}, [this] {
        picker_.pickFile(tr("Load Preset"), presetType(),
                         [this](const Path& file) { openPreset(file); });
    });
    actions_.savePreset =
        makeAction(this, "savePreset", tr("Save &Preset…"), {}, {}, [this] { savePresetAs(true); });
    actions_.saveLayerPreset = makeAction(this, "saveLayerPreset", tr("Save Layer as &Preset…"), {},
                                          {}, [this] { savePresetAs(false); });
}

bool ProjectCommands::attempt(const QString& context, const std::function<void()>& work) {
    const QString problem = failureOf(work);
    if (!problem.isEmpty()) {
        emit failed(context + " " + problem);
    }
    return problem.isEmpty();
}

void ProjectCommands::finishTyping() {
    if (QWidget* focused = window_->focusWidget()) {
        focused->clearFocus();
        focused->setFocus();
    }
}

Path ProjectCommands::suggestedName(const char* extension) const {
    const Path named = namesakeOf(document_);
    return Path(named.empty() ? "example" : named).replace_extension(extension);
}

void ProjectCommands::openProject(const Path& file) {
    // Read once before asking and once after, as the answer may be to save over this very file.
    const QString context = tr("The project was not opened.");
    if (attempt(context, [&] { loadProject(file); })) {
        whenSafeToLeave([this, file, context] { attempt(context, [&] { document_.open(file); }); });
    }
}

void ProjectCommands::openPreset(const Path& file) {
    if (attempt(tr("The preset was not loaded."), [&] {
            const Preset preset = loadPreset(file);
            applyPreset(document_, preset, toText(preset.name), result_.scene().terrain.get(),
                        presets_.keepsRockSize());
        })) {
        emit succeeded(tr("Loaded the preset %1").arg(nativeText(file)));
    }
}

void ProjectCommands::offerRecovery(Autosave& autosave, const std::function<void()>& otherwise) {
    const std::optional<Autosave::Copy> found = autosave.leftBehind();
    if (!found) {
        otherwise();
        return;
    }
    const QString name =
        found->origin.empty() ? tr("A project that was never saved") : nativeText(found->origin);
    QMessageBox* box =
        messageBox(window_, tr("Scarp ended with unsaved changes. Recover them?") + "\n\n" + name +
                                "\n" + QLocale().toString(found->time, QLocale::ShortFormat));
    QPushButton* recover = box->addButton(tr("&Recover"), QMessageBox::AcceptRole);
    QPushButton* discard = box->addButton(tr("&Discard"), QMessageBox::DestructiveRole);
    box->setEscapeButton(box->addButton(tr("&Later"), QMessageBox::RejectRole));
    box->setDefaultButton(recover);
    connect(box, &QDialog::finished, this,
            [this, box, recover, discard, copy = *found, &autosave, otherwise] {
                if (box->clickedButton() == recover) {
                    attempt(tr("The project was not opened."), [&] { autosave.recover(copy); });
                } else if (box->clickedButton() == discard) {
                    autosave.discard(copy);
                    offerRecovery(autosave, otherwise);
                } else {
                    otherwise();
                }
            });
    box->open();
}

void ProjectCommands::whenSafeToLeave(const std::function<void()>& goOn) {
    finishTyping();
    if (!document_.isModified()) {
        goOn();
        return;
    }
    QMessageBox* box = messageBox(window_, tr("Save the changes to this project?"));
    box->setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->setDefaultButton(QMessageBox::Save);
    box->button(QMessageBox::Discard)->setText(tr("&Don't Save"));
    connect(box, &QDialog::finished, this, [this, goOn](int answer) {
        if (answer == QMessageBox::Save) {
            save(false, goOn);
        } else if (answer == QMessageBox::Discard) {
            goOn();
        }
    });
    box->open();
}

void ProjectCommands::save(bool askForName, const std::function<void()>& then) {
    finishTyping();
    if (!askForName && !document_.file().empty()) {
        saveOverOwnFile(then);
        return;
    }
    picker_.pickTarget(tr("Save Project"), {projectType()}, suggestedName(".scarp"),
                       [this, then](const Path& file) { saveAs(file, then); });
}

void ProjectCommands::write(const Path& file, const std::function<void()>& then) {
    if (attempt(tr("The project was not saved."), [&] { document_.save(file); })) {
        emit succeeded(tr("Saved %1").arg(nativeText(file)));
        then();
    }
}

void ProjectCommands::saveOverOwnFile(const std::function<void()>& then) {
    const Path file = document_.file();
    if (!document_.hasChangedOnDisk()) {
        write(file, then);
        return;
    }
    const auto reload = [this, file] {
        attempt(tr("The project was not opened."), [&] { document_.open(file); });
    };
    askToChoose(window_,
                tr("%1 has changed on disk since you opened or saved it. Reloading it loses your "
                   "changes, and overwriting it loses the others.")
                    .arg(nativeText(file.filename())),
                {{tr("Save &As…"), [this, then] { save(true, then); }},
                 {tr("&Reload"), reload},
                 {tr("&Overwrite"), [this, file, then] { write(file, then); }}});
}

void ProjectCommands::saveAs(const Path& file, const std::function<void()>& then) {
    const Path& former = document_.file();
    if (!former.empty() && isSameFile(file, former)) {
        saveOverOwnFile(then);
        return;
    }
    const std::vector<ExportSetup> exports = readyExportsOf(document_.project());
    if (former.empty() || exports.empty()) {
        write(file, then);
        return;
    }
    QStringList names;
    for (const ExportSetup& setup : exports) {
        for (const Path& output : setup.outputs()) {
            names.append(nativeText(output.filename()));
        }
    }
    const auto forget = [this, file, then] {
        document_.edit(tr("Forget Export Files"), forgetExportFiles);
        write(file, then);
    };
    askToChoose(
        window_,
        tr("%1 exports to %2. Should %3 export to those files too?")
            .arg(nativeText(former.filename()), names.join(", "), nativeText(file.filename())),
        {{tr("Choose &New Files Later"), forget},
         {tr("&Keep These Files"), [this, file, then] { write(file, then); }}});
}

void ProjectCommands::openLayeredExample(const Path& folder) {
    emit succeeded(tr("Writing the example…"));
    writing_.start([this, folder](const CancelFlag&) {
        return [this, file = writeLayeredExample(folder)] { openProject(file); };
    });
}

void ProjectCommands::savePresetAs(bool ofAllLayers) {
    finishTyping();
    picker_.pickTarget(tr("Save Preset"), {presetType()}, "preset.json",
                       [this, ofAllLayers](const Path& file) {
                           Level level = result_.level();
                           if (const std::size_t index = document_.layerIndex(); !ofAllLayers) {
                               level = {{level.layers[index]}, {level.bitmaps[index]}};
                           }
                           if (attempt(tr("The preset was not saved."), [&] {
                                   savePreset(presetOf(pathText(file.stem()), level,
                                                       result_.scene().terrain.get()),
                                              file);
                               })) {
                               emit succeeded(tr("Saved the preset %1").arg(nativeText(file)));
                           }
                       });
}

} // namespace scarp::ui
