#pragma once

#include "tests/support/shapes.h"
#include "tests/ui/gestures.h"
#include "ui/main_window.h"
#include "ui/panels/stage_list.h"

#include <QTemporaryDir>

namespace scarp::test {

/// The real window, small, with a folder of its own.
class WindowFixture {
public:
    /// On a small ragged terrain in the file hills.r32, under the default preset.
    WindowFixture();

    explicit WindowFixture(const Project& project);

    /// On the same terrain, as the user whose folder this is would find it. The other two open on
    /// the stage list, for a user of their own.
    explicit WindowFixture(const Path& userFolder);

    MainWindow& window() { return *window_; }
    Project project() const { return window_->document().project(); }
    const LiveResult& result() const { return window_->result(); }
    int undoSteps() const { return window_->document().history().count(); }

    template <class Child = QWidget>
    Child& find(const QString& name = {}) const {
        return named<Child>(*window_, name);
    }

    Path pathOf(const std::string& name) const;
    Path write(const std::string& name, const QByteArray& bytes) const;

    /// As 32-bit floats, which are metres.
    Path writeTerrain(const std::string& name, const Heightfield& terrain) const;

    /// An OBJ file of a box.
    Path writeRock(const std::string& name, const Vec3& size) const;

    /// Waits until everything asked for so far has been worked out, or has failed.
    [[nodiscard]] bool settle() const;

    /// What the viewport draws once it has settled.
    QImage picture() const;

    void trigger(const QString& action) const;
    void clickStage(const std::string& id, StageList::Part part = StageList::Part::Node) const;
    QStringList stageIds() const;

    /// A parameter's value, as the command line would write it.
    QString setting(const std::string& stageId, const std::string& key) const;

    /// The text of a NoticeBar, which is empty while it is hidden.
    QString notice(const QString& name) const;

    void drop(const std::vector<Path>& files, const QWidget& on) const;

    /// The dialog of this class that is open, or null.
    template <class Dialog>
    Dialog* dialog() const {
        for (Dialog* found : window_->findChildren<Dialog*>()) {
            if (found->isVisible()) {
                return found;
            }
        }
        return nullptr;
    }

    void answerFileDialog(const Path& file) const;

    /// Through the export dialog, in the format that the extension names.
    void exportTo(const Path& file) const;

    /// Clicks the button with this text in the message box that is open.
    void answerQuestion(const QString& button) const;

private:
    Project onHills() const;
    void open(const Project& project, const Path& userFolder);

    QTemporaryDir folder_;
    QTemporaryDir ownUser_;
    std::unique_ptr<MainWindow> window_;
};

QByteArray bytesOf(const Path& file);

} // namespace scarp::test
