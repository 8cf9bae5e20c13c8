#include "ui/main_window.h"

#include "core/io/engines/engine_changes.h"
#include "core/io/library/library_file.h"
#include "core/io/project/builtin_scene.h"
#include "ui/base/make_action.h"
#include "ui/base/qt_text.h"
#include "ui/cache_menu.h"
#include "ui/dialogs/budget/budget_dialog.h"
#include "ui/dialogs/contact_sheet/contact_sheet.h"
#include "ui/dialogs/import/calibration_menu.h"
#include "ui/document/project_edits.h"
#include "ui/menus.h"
#include "ui/panels/layers/layer_panel.h"
#include "ui/panels/layers/where_page.h"
#include "ui/panels/library/library_panel.h"
#include "ui/panels/parameter_panel.h"
#include "ui/panels/preset_bar.h"
#include "ui/panels/preset_gallery.h"
#include "ui/panels/progress_bar.h"
#include "ui/panels/simple_panel.h"
#include "ui/panels/stage_panel.h"
#include "ui/panels/totals_bar.h"
#include "ui/tools/editing/editing.h"
#include "ui/tools/locking/lock_tool.h"
#include "ui/tools/painting/painting_tools.h"
#include "ui/viewport/tool_options.h"
#include "ui/viewport/tool_strip.h"
#include "ui/viewport/view_panel.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice_bar.h"

#include <QCloseEvent>
#include <QDropEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>

namespace scarp::ui {
namespace {

std::vector<Path> filesIn(const QMimeData& dragged) {
    std::vector<Path> files;
    for (const QUrl& url : dragged.urls()) {
        if (url.isLocalFile()) {
            files.push_back(toPath(QDir::cleanPath(url.toLocalFile())));
        }
    }
    return files;
}

bool couldBeRocks(const Path& path) {
    return SourceCommands::hasMeshName(path) || isLibraryFile(path) ||
           (QFileInfo(nativeText(path)).isDir() && !SourceCommands::isTileFolder(path));
}

QSplitter* splitterOf(Qt::Orientation orientation, const QList<QWidget*>& parts,
                      const QList<int>& sizes, int stretching) {
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(1); // Qt still lets it be grabbed from a few pixels away.
    splitter->setChildrenCollapsible(false);
    for (QWidget* part : parts) {
        splitter->addWidget(part);
    }
    splitter->setStretchFactor(stretching, 1);
    splitter->setSizes(sizes);
    return splitter;
}

} // namespace

MainWindow::MainWindow(Project project, const Path& userFolder)
    : settings_(userFolder), document_(std::move(project)), problem_(new NoticeBar("problem")),
      failure_(new NoticeBar("failure")) {
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    makePanels();
    makeToolBar();
    makeStatusBar();
    restoreLayout();

    connect(&document_, &Document::titleChanged, this, &MainWindow::refreshTitle);
    connect(&document_, &Document::changed, this, &MainWindow::refreshTitle);
    connect(&document_, &Document::replaced, failure_, &NoticeBar::clear);
    connect(&document_, &Document::methodChanged, failure_, [this] {
        failure_->report(
            tr("Another version of Scarp saved this project, so its generated rocks "
               "may differ. Your settings and hand edits are as you left them. To keep the rocks "
               "of an earlier export, lock it with the Lock Area tool."));
    });
    connect(&result_, &LiveResult::changed, this, &MainWindow::refreshProblem);
    connect(&result_, &LiveResult::changed, &document_, [this] {
        if (const auto& terrain = result_.scene().terrain) {
            document_.settleMarks(metresOf(terrain->place().whole, terrain->exactCellSize()));
        }
    });
    connect(&autosave_, &Autosave::failed, failure_, &NoticeBar::report);
    connect(problem_, &NoticeBar::remedyChosen, this, [this] {
        if (const auto missing = result_.fileToRelink()) {
            sources_.locate(*missing);
        }
    });
    connect(&exports_, &ExportCommands::aboutToExport, &projects_, &ProjectCommands::finishTyping);
    connect(&exports_, &ExportCommands::exportEnded, this, [this](bool written) {
        if (std::exchange(closeAfterExport_, false) && written) {
            close();
        }
    });
    refreshTitle();
}

// The panels refer to members, and QWidget would delete them only after those are gone.
MainWindow::~MainWindow() {
    document_.history().disconnect();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::makePanels() {
    auto* stages = new StagePanel(document_, focus_, result_);
    auto* parameters = new ParameterPanel(document_, focus_, result_);
    auto* view = new ViewPanel(document_, focus_, result_);
    pages_ = new QStackedWidget;
    toolOptions_ = new ToolOptions(pages_);
    view->tools().setOptionsPanel(toolOptions_);
    editing_ = new Editing(document_, focus_, result_, *view, picker_);
    addPaintingTools(view->tools(), document_, focus_, result_, picker_);
    view->tools().add({new LockTool(locks_)});
    sourcePanel_ = new SourcePanel(document_, result_, sources_.actions());
    library_ = new LibraryPanel(document_, result_, picker_, sources_.actions());
    connect(library_, &LibraryPanel::currentPrefabChanged, editing_,
            [this](const std::string& name) {
                if (!name.empty()) {
                    editing_->choosePrefab(toText(name));
                }
            });
    connect(library_, &LibraryPanel::placeRequested, editing_,
            [this](const std::string& name) { editing_->place(toText(name)); });
    connect(library_, &LibraryPanel::editAssemblyRequested, editing_,
            [this](const std::string& name) { editing_->editAssembly(toText(name)); });
    gallery_ = new PresetGallery(document_, result_, presets_, picker_);
    pages_->addWidget(new SimplePanel(document_, result_, gallery_));
    pages_->addWidget(parameters);
    makeLayerPanels();
    auto* stageColumn = new QWidget;
    overStages_ = flushColumn(stageColumn);
    overStages_->addWidget(stages, 1);
    auto* pageColumn = new QWidget;
    overPages_ = flushColumn(pageColumn);
    overPages_->addWidget(toolOptions_, 1);

    view->addNotice(problem_);
    view->addNotice(failure_);
    view->addNotice(editing_);

    const int line = fontMetrics().height();
    middle_ = splitterOf(Qt::Vertical, {pageColumn, sourcePanel_}, {10 * line, line}, 0);
    columns_ = splitterOf(Qt::Horizontal, {stageColumn, middle_, view, library_},
                          {19 * line, 21 * line, 20 * line, 23 * line}, 2);
    setCentralWidget(columns_);
    view->setFocus();
    connect(&view->viewport(), &Viewport::lookedAt, &result_, &LiveResult::lookAt);

    showStages_ =
        makeAction(this, "showStages", tr("&Stages"), theme::icon("stages"), Qt::CTRL | Qt::Key_L,
                   [this] { showStages(showStages_->isChecked()); });
    showStages_->setCheckable(true);
    showStages_->setToolTip(
        tr("Show every stage and parameter, or just the simple panel (Ctrl+L)"));
    view->addCommand(makeAction(
        this, "contactSheet", tr("C&ontact Sheet…"), theme::icon("contact_sheet"),
        Qt::CTRL | Qt::Key_J,
        [this, view] { (new ContactSheet(document_, result_, view->viewport(), this))->open(); }));
    view->menu()->addSeparator();
    view->menu()->addActions({showStages_, library_->showAction()});
    view->menu()->addMenu(makeCacheMenu(this, settings_, result_));
    // A stage's key must not change what the user cannot see.
    connect(stages->menu(), &QMenu::triggered, this, [this] { showStages(true); });
    makeMenus(stages->menu(), view->menu(), view->tools().menu());
}

void MainWindow::makeLayerPanels() {
    layers_ = new LayerPanel(document_, result_, presets_, locks_);
    layers_->menu()->addSeparator();
    layers_->menu()->addAction(projects_.actions().saveLayerPreset);
    QAction* where = layers_->whereAction();
    pages_->addWidget(new WherePage(document_, focus_, result_, picker_, *where));
    connect(where, &QAction::toggled, this, [this](bool isShown) {
        focus_.setTint(isShown ? GroundTint::LayerArea : GroundTint::None);
        choosePage();
    });
    connect(&focus_, &StageFocus::selectionChanged, toolOptions_, &ToolOptions::showSettings);
    connect(&focus_, &StageFocus::selectionChanged, where, [where] { where->setChecked(false); });
    connect(&document_, &Document::replaced, where, [where] { where->setChecked(false); });
}

void MainWindow::choosePage() {
    toolOptions_->showSettings();
    const int usual = showStages_->isChecked() ? 1 : 0;
    pages_->setCurrentIndex(layers_->whereAction()->isChecked() ? pages_->count() - 1 : usual);
}

void MainWindow::makeMenus(QMenu* stageMenu, QMenu* viewMenu, QMenu* toolMenu) {
    const ProjectCommands::Actions& project = projects_.actions();
    const SourcePanel::Commands& source = sources_.actions();
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addActions({sources_.newProjectAction(), project.newFromExample,
                      project.newFromLayeredExample, project.open});
    file->addMenu(
        makeRecentMenu(this, document_, settings_, [this](const Path& path) { openFile(path); }));
    file->addActions({project.save, project.saveAs});
    file->addSeparator();
    file->addActions({source.openHeightmap, source.terrainSettings, source.chooseArea,
                      source.addRockFiles, source.addRockFolder, library_->saveAction(),
                      source.chooseMask, source.chooseColourMap, source.addObstacles});
    file->addActions({editing_->importAction(), engineChanges_.action()});
    file->addAction(makeAction(this, "reload", tr("Reloa&d Files"), theme::icon("reset"),
                               QKeySequence::Refresh, [this] { result_.reload(); }));
    file->addSeparator();
    file->addActions({project.loadPreset, project.savePreset, gallery_->keepAction()});
    file->addSeparator();
    file->addActions({exports_.actions().exportRocks, exports_.actions().exportAgain});
    file->addSeparator();
    file->addAction(
        makeAction(this, "quit", tr("&Quit"), {}, Qt::CTRL | Qt::Key_Q, [this] { close(); }));

    undo_ = document_.history().createUndoAction(this, tr("&Undo"));
    undo_->setObjectName("undo");
    undo_->setIcon(theme::icon("undo"));
    undo_->setShortcut(QKeySequence::Undo);
    redo_ = document_.history().createRedoAction(this, tr("&Redo"));
    redo_->setObjectName("redo");
    redo_->setIcon(theme::icon("redo"));
    redo_->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    undo_->setToolTip(tr("Undo"));
    redo_->setToolTip(tr("Redo"));
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    edit->addActions({undo_, redo_});
    edit->addSeparator();
    edit->addAction(makeAction(this, "fitToBudget", tr("Fit to &Budget…"), {}, {},
                               [this] { (new BudgetDialog(document_, result_, this))->open(); }));
    edit->addSeparator();
    edit->addMenu(editing_->selectMenu());
    edit->addActions(editing_->rockActions());
    menuBar()->addMenu(toolMenu);
    menuBar()->addMenu(layers_->menu());
    menuBar()->addMenu(stageMenu);
    menuBar()->addMenu(viewMenu);
    menuBar()->addMenu(makeLanguageMenu(this, settings_));
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addMenu(new CalibrationMenu(this, picker_, [this] {
        projects_.whenSafeToLeave(
            [this] { document_.replace(builtinProject(BuiltinScene::Calibration)); });
    }));
    help->addAction(makeAction(this, "about", tr("&About Scarp"), {}, {}, [this] {
        messageBox(
            this,
            tr("Scarp %1 dresses the cliffs of a terrain with rock prefabs.").arg(SCARP_VERSION))
            ->open();
    }));
}

void MainWindow::makeToolBar() {
    const ProjectCommands::Actions& project = projects_.actions();
    QToolBar* bar = addToolBar(tr("Tools"));
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    const auto addNamed = [bar](QAction* action) {
        QToolButton* button = actionButton(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        bar->addWidget(button);
    };
    addNamed(sources_.actions().openHeightmap);
    bar->addActions({project.save, undo_, redo_});
    bar->addSeparator();
    addNamed(showStages_);
    presetBar_ = bar->addWidget(new PresetBar(document_, result_, presets_));
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    addNamed(library_->showAction());
    addNamed(exports_.actions().exportRocks);
}

void MainWindow::makeStatusBar() {
    auto* hint = new ElidedLabel;
    const auto showKeys = [hint](const Tool* tool) {
        hint->setText(
            tool == nullptr
                ? tr("Drag to orbit, right-drag to pan, scroll to zoom, F to frame")
                : tr("Alt-drag to orbit, right-drag to pan, scroll to zoom, Esc to look"));
    };
    showKeys(nullptr);
    connect(findChild<ToolStrip*>(), &ToolStrip::activated, hint, showKeys);
    setTextColour(*hint, theme::dimText);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setContentsMargins(6, 0, 0, 0);
    statusBar()->addWidget(hint, 1);
    auto* progress = new ProgressBar(document_, result_);
    statusBar()->addPermanentWidget(progress);
    statusBar()->addPermanentWidget(new TotalsBar(document_, result_));
    const auto follow = [this, progress] { progress->setExporting(exports_.isExporting()); };
    connect(&exports_, &ExportCommands::exportBegan, progress, follow);
    connect(&exports_, &ExportCommands::exportEnded, progress, follow);
    const auto succeed = [this](const QString& message) {
        failure_->clear();
        statusBar()->showMessage(message, 20000);
    };
    const auto fail = [this](const QString& message) {
        statusBar()->clearMessage();
        failure_->report(message);
    };
    connect(&document_, &Document::replaced, statusBar(), &QStatusBar::clearMessage);
    connect(&document_, &Document::refused, this, fail);
    connect(&projects_, &ProjectCommands::succeeded, this, succeed);
    connect(&projects_, &ProjectCommands::failed, this, fail);
    connect(&exports_, &ExportCommands::succeeded, this, succeed);
    connect(&exports_, &ExportCommands::failed, this, fail);
    connect(&locks_, &LockCommands::succeeded, this, succeed);
    connect(&locks_, &LockCommands::failed, this, fail);
    connect(&engineChanges_, &EngineChangesCommand::succeeded, this, succeed);
    connect(&engineChanges_, &EngineChangesCommand::failed, this, fail);
    connect(editing_, &Editing::succeeded, this, succeed);
    connect(editing_, &Editing::failed, this, fail);
    connect(library_, &LibraryPanel::succeeded, this, succeed);
    connect(library_, &LibraryPanel::failed, this, fail);
    connect(gallery_, &PresetGallery::succeeded, this, succeed);
    connect(gallery_, &PresetGallery::failed, this, fail);
}

void MainWindow::showStages(bool shown) {
    showStages_->setChecked(shown);
    settings_.setValue("window/stages", shown);
    columns_->widget(0)->setVisible(shown);
    presetBar_->setVisible(shown);
    (shown ? overStages_ : overPages_)->insertWidget(0, layers_);
    layers_->setAlwaysShown(shown);
    choosePage();
    const auto& stages = document_.layer().recipe.stages;
    const auto last = std::find_if(stages.rbegin(), stages.rend(),
                                   [](const Stage& stage) { return !stage.bypassed; });
    if (!shown && focus_.tint() == GroundTint::None && last != stages.rend()) {
        focus_.display(stages.rend() - last - 1);
    }
}

void MainWindow::restoreLayout() {
    if (!restoreGeometry(settings_.value("window/geometry").toByteArray())) {
        resize(QSize(1600, 950).boundedTo(screen()->availableSize() - QSize(0, 32)));
    }
    columns_->restoreState(settings_.value("window/columns").toByteArray());
    middle_->restoreState(settings_.value("window/middle").toByteArray());
    showStages(settings_.value("window/stages").toBool());
    library_->showAction()->setChecked(settings_.value("window/library").toBool());
}

void MainWindow::saveLayout() {
    settings_.setValue("window/geometry", saveGeometry());
    settings_.setValue("window/columns", columns_->saveState());
    settings_.setValue("window/middle", middle_->saveState());
    settings_.setValue("window/library", library_->showAction()->isChecked());
}

void MainWindow::refreshTitle() {
    const Path& heightmap = document_.project().heightmap;
    QString name = nativeText((document_.file().empty() ? heightmap : document_.file()).filename());
    const bool isExample = document_.project().builtin == BuiltinScene::Example;
    const QString builtin = isExample ? tr("Example") : tr("Calibration");
    name = name.isEmpty() ? builtin : name.replace("[*]", "[*][*]");
    setWindowTitle(tr("%1[*] - Scarp").arg(name));
    setWindowModified(document_.isModified());
}

void MainWindow::refreshProblem() {
    if (const auto missing = result_.fileToRelink()) {
        problem_->hold(
            tr("%1 is missing. Your settings are all kept.").arg(nativeText(missing->path)),
            tr("Relink…"));
    } else if (result_.error().isEmpty()) {
        problem_->clear();
    } else {
        problem_->hold(result_.error(), {});
    }
}

void MainWindow::start(const Path& file) {
    if (const QStringList recent = settings_.recentFiles(); !recent.isEmpty()) {
        picker_.startBeside(toPath(recent.front()));
    }
    projects_.offerRecovery(autosave_, [this, file] {
        if (!file.empty()) {
            openFile(file);
        }
    });
}

void MainWindow::openFile(const Path& file) {
    const QString extension = nativeText(file.extension()).toLower();
    picker_.startBeside(file);
    if (extension == ".scarp") {
        projects_.openProject(file);
    } else if (isLibraryFile(file)) {
        addRocks(document_, {file});
    } else if (extension.mid(1) == engineChangesExtension) {
        engineChanges_.take(file);
    } else if (extension == ".json") {
        projects_.openPreset(file);
    } else {
        sources_.openHeightmap(file);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (exports_.isExporting()) {
        closeAfterExport_ = true;
        event->ignore();
        return;
    }
    projects_.finishTyping();
    if (document_.isModified() && !mayClose_) {
        event->ignore();
        projects_.whenSafeToLeave([this] {
            mayClose_ = true;
            close();
        });
        return;
    }
    autosave_.finish();
    saveLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!filesIn(*event->mimeData()).empty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    const std::vector<Path> files = filesIn(*event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // A rock's textures and materials are often picked up along with it.
    std::vector<Path> rocks;
    std::copy_if(files.begin(), files.end(), std::back_inserter(rocks), couldBeRocks);
    const QPoint at = event->position().toPoint();
    const bool onRockList = sourcePanel_->isOnRockList(sourcePanel_->mapFrom(this, at)) ||
                            library_->isAncestorOf(childAt(at));
    if (files.size() == 1 && SourceCommands::hasMeshName(files.front()) && !onRockList) {
        sources_.openMesh(files.front());
    } else if (!rocks.empty()) {
        addRocks(document_, rocks);
    } else if (files.size() == 1) {
        openFile(files.front());
    } else {
        failure_->report(tr("Drop one heightmap, project or preset at a time."));
    }
}

} // namespace scarp::ui
