#include "tests/ui/window_fixture.h"

#include "core/io/project/project_file.h"
#include "ui/base/qt_text.h"
#include "ui/dialogs/export/export_dialog.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/notice_bar.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QMimeData>
#include <QTest>

namespace scarp::test {

WindowFixture::WindowFixture() {
    open(onHills(), {});
}

WindowFixture::WindowFixture(const Project& project) {
    open(project, {});
}

WindowFixture::WindowFixture(const Path& userFolder) {
    open(onHills(), userFolder);
}

Project WindowFixture::onHills() const {
    Project project = exampleProject();
    project.heightmap = writeTerrain("hills.r32", *roughTerrain(97, 1));
    project.firstLayer().rockSize = 6;
    return project;
}

void WindowFixture::open(const Project& project, const Path& userFolder) {
    window_ = std::make_unique<MainWindow>(project, userFolder.empty() ? toPath(ownUser_.path())
                                                                       : userFolder);
    if (userFolder.empty()) {
        trigger("showStages");
    }
    if (userFolder.empty() || !UserSettings(userFolder).contains("window/geometry")) {
        window_->resize(930, 480);
    }
    window_->show();
    window_->start({});
    QVERIFY(QTest::qWaitForWindowExposed(window_.get()));
    QVERIFY(settle());
}

Path WindowFixture::pathOf(const std::string& name) const {
    return toPath(folder_.path()) / pathFromText(name);
}

Path WindowFixture::write(const std::string& name, const QByteArray& bytes) const {
    std::filesystem::create_directories(pathOf(name).parent_path());
    QFile file(nativeText(pathOf(name)));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("Cannot write %s.", name.c_str());
    }
    return pathOf(name);
}

Path WindowFixture::writeTerrain(const std::string& name, const Heightfield& terrain) const {
    const auto heights = terrain.heights().values();
    return write(name, QByteArray(reinterpret_cast<const char*>(heights.data()),
                                  static_cast<qsizetype>(heights.size_bytes())));
}

Path WindowFixture::writeRock(const std::string& name, const Vec3& size) const {
    const Mesh mesh = boxMesh(size);
    QString text;
    for (const Vec3& point : mesh.positions) {
        text += QString("v %1 %2 %3\n").arg(point.x()).arg(point.y()).arg(point.z());
    }
    for (const Triangle& corners : mesh.triangles) {
        text += QString("f %1 %2 %3\n").arg(corners[0] + 1).arg(corners[1] + 1).arg(corners[2] + 1);
    }
    return write(name, text.toUtf8());
}

bool WindowFixture::settle() const {
    return eventually([this] { return !result().isBusy(); });
}

QImage WindowFixture::picture() const {
    auto& viewport = find<Viewport>();
    if (!settle() || !eventually([&] { return viewport.isAtRest(); })) {
        qFatal("The viewport does not come to rest.");
    }
    return viewport.frame();
}

void WindowFixture::trigger(const QString& action) const {
    find<QAction>(action).trigger();
}

void WindowFixture::clickStage(const std::string& id, StageList::Part part) const {
    auto& list = find<StageList>();
    const auto row = static_cast<int>(project().firstLayer().recipe.indexOf(id));
    list.scrollToItem(list.item(row));
    click(*list.viewport(), list.partRect(row, part).center());
    QApplication::processEvents(); // Lays out the parameters.
}

QStringList WindowFixture::stageIds() const {
    QStringList ids;
    for (const Stage& stage : window_->document().project().firstLayer().recipe.stages) {
        ids.append(toText(stage.id));
    }
    return ids;
}

QString WindowFixture::setting(const std::string& stageId, const std::string& key) const {
    const Stage stage =
        project().firstLayer().recipe.stages[project().firstLayer().recipe.indexOf(stageId)];
    const std::size_t index = stage.indexOf(key);
    return toText(formatValue(stage.type->parameters[index], stage.values[index]));
}

QString WindowFixture::notice(const QString& name) const {
    const auto& bar = find<NoticeBar>(name);
    return bar.isVisible() ? bar.message() : QString();
}

void WindowFixture::drop(const std::vector<Path>& files, const QWidget& on) const {
    QList<QUrl> urls;
    for (const Path& file : files) {
        urls.append(QUrl::fromLocalFile(nativeText(file)));
    }
    QMimeData data;
    data.setUrls(urls);
    const QPoint at = on.mapTo(window_.get(), on.rect().center());
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, Qt::NoModifier);
    QApplication::sendEvent(window_.get(), &enter);
    QVERIFY(enter.isAccepted());
    QDropEvent release(at, Qt::CopyAction, &data, Qt::LeftButton, Qt::NoModifier);
    QApplication::sendEvent(window_.get(), &release);
}

void WindowFixture::answerFileDialog(const Path& file) const {
    QDialog* picker = dialog<QFileDialog>();
    QVERIFY(picker != nullptr);
    named<QListView>(*picker, "listView").clearSelection(); // It would outrank the typed name.
    named<QLineEdit>(*picker, "fileNameEdit").setText(nativeText(file));
    picker->accept();
    QVERIFY(!picker->isVisible());
}

void WindowFixture::exportTo(const Path& file) const {
    trigger("export");
    const ExportDialog& asking = *dialog<ExportDialog>();
    named<QLineEdit>(asking, "exportName").setText(nativeText(file));
    click(named(asking, "exportNow"));
}

void WindowFixture::answerQuestion(const QString& button) const {
    const auto* box = dialog<QMessageBox>();
    QVERIFY(box != nullptr);
    for (QAbstractButton* offered : box->buttons()) {
        if (offered->text().remove('&') == button) {
            offered->click();
            return;
        }
    }
    QFAIL(qPrintable("There is no button " + button));
}

QByteArray bytesOf(const Path& file) {
    QFile input(nativeText(file));
    return input.open(QIODevice::ReadOnly) ? input.readAll() : QByteArray();
}

} // namespace scarp::test
