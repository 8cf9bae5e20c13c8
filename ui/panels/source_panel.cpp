#include "ui/panels/source_panel.h"

#include "core/io/library/library_file.h"
#include "core/level/area_bounds.h"
#include "ui/base/make_action.h"
#include "ui/base/qt_text.h"
#include "ui/widgets/controls.h"

#include <QFileInfo>
#include <QListWidget>
#include <QMenu>

namespace scarp::ui {
namespace {

QHBoxLayout* sourceRow(const QString& icon, QWidget* name, const QList<QWidget*>& buttons) {
    auto* sign = new QLabel;
    sign->setPixmap(theme::icon(icon, theme::dimText).pixmap(16));
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(sign);
    row->addSpacing(6);
    row->addWidget(name, 1);
    for (QWidget* button : buttons) {
        row->addWidget(button);
    }
    return row;
}

bool isAmong(const Path& path, const SourceFiles& files) {
    return std::ranges::count(files, path, &SourceFile::path) > 0;
}

} // namespace

SourcePanel::SourcePanel(Document& document, const LiveResult& result, const Commands& commands)
    : document_(document), result_(result), terrain_(new ElidedLabel),
      terrainSize_(new ElidedLabel), rocksTitle_(new ElidedLabel), rocks_(new QListWidget),
      removeRocks_(makeAction(this, "removeRocks", tr("Remove Selected Rocks"),
                              theme::icon("remove"), QKeySequence::Delete,
                              [this] { removeSelectedRocks(); })),
      mask_(new ElidedLabel), clearMask_(iconButton("remove", tr("Use no mask"), "clearMask")),
      maskSettings_(actionButton(commands.maskSettings)) {
    terrainSize_->setFont(theme::smaller(font()));
    setTextColour(*terrainSize_, theme::dimText);
    rocks_->setObjectName("rockList");
    rocks_->setAccessibleName(tr("Rocks"));
    rocks_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    rocks_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    rocks_->setTextElideMode(Qt::ElideMiddle);
    rocks_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    removeRocks_->setShortcutContext(Qt::WidgetShortcut);
    rocks_->addAction(removeRocks_);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 4, 6, 4);
    column->setSpacing(2);
    column->addLayout(
        sourceRow("terrain", terrain_,
                  {actionButton(commands.chooseArea), actionButton(commands.terrainSettings),
                   actionButton(commands.openHeightmap)}));
    auto* indented = new QHBoxLayout;
    indented->addSpacing(22);
    indented->addWidget(terrainSize_);
    column->addLayout(indented);
    column->addWidget(makeColourMapRow(commands.chooseColourMap));
    column->addLayout(sourceRow("rock", rocksTitle_,
                                {actionButton(removeRocks_), actionButton(commands.addRockFiles),
                                 actionButton(commands.addRockFolder)}));
    column->addWidget(rocks_, 1);
    column->addLayout(
        sourceRow("mask", mask_, {clearMask_, maskSettings_, actionButton(commands.chooseMask)}));

    column->addWidget(makeObstacleRow(commands.addObstacles));

    connect(rocks_, &QListWidget::itemSelectionChanged, this, &SourcePanel::refresh);
    connect(clearMask_, &QToolButton::clicked, this, [this] {
        document_.edit(tr("Remove Mask"), [](Project& project) {
            project.exclusion.clear();
            project.exclusionReading = {};
        });
    });
    connect(&result, &LiveResult::changed, this, &SourcePanel::refresh);
    refresh();
}

QWidget* SourcePanel::makeObstacleRow(QAction* add) {
    auto* name = new ElidedLabel;
    auto* menu = new QMenu(this);
    menu->setObjectName("removeObstacleMenu");
    QToolButton* remove = iconButton("remove", tr("Remove an obstacle"), "removeObstacle");
    remove->setMenu(menu);
    remove->setPopupMode(QToolButton::InstantPopup);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const Path& file : document_.project().obstacles) {
            menu->addAction(nativeText(file.filename()).replace('&', "&&"), this, [this, file] {
                document_.edit(tr("Remove Obstacle"),
                               [&](Project& project) { std::erase(project.obstacles, file); });
            });
        }
    });
    auto* row = new QWidget;
    flushColumn(row)->addLayout(sourceRow("obstacle", name, {remove, actionButton(add)}));
    row->hide();
    connect(&result_, &LiveResult::changed, row, [this, row, name] {
        const std::vector<Path>& files = document_.project().obstacles;
        row->setVisible(!files.empty());
        name->setText(files.size() == 1 ? nativeText(files.front().filename())
                                        : tr("Obstacles (%1)").arg(files.size()));
        const bool isAnyMissing = std::ranges::any_of(
            files, [this](const Path& file) { return isAmong(file, result_.missingFiles()); });
        setTextColour(*name, isAnyMissing ? theme::error : theme::text);
    });
    return row;
}

QWidget* SourcePanel::makeColourMapRow(QAction* choose) {
    auto* name = new ElidedLabel;
    QToolButton* clear = iconButton("remove", tr("Use no colour map"), "clearColourMap");
    connect(clear, &QToolButton::clicked, this, [this] {
        document_.edit(tr("Remove Colour Map"),
                       [](Project& project) { project.colourMap.clear(); });
    });
    auto* row = new QWidget;
    flushColumn(row)->addLayout(sourceRow("colour_map", name, {clear, actionButton(choose)}));
    row->hide();
    connect(&result_, &LiveResult::changed, row, [this, row, name] {
        const Path& file = document_.project().colourMap;
        row->setVisible(!file.empty());
        name->setText(nativeText(file.filename()));
        setTextColour(*name, isAmong(file, result_.missingFiles()) ? theme::error : theme::text);
    });
    return row;
}

bool SourcePanel::isOnRockList(const QPoint& point) const {
    return rocks_->geometry().contains(point);
}

void SourcePanel::refresh() {
    const Project& project = document_.project();
    if (listed_ != project.rocks || missing_ != result_.missingFiles()) {
        listed_ = project.rocks;
        missing_ = result_.missingFiles();
        listRocks();
    }
    const auto name = [this](QLabel* label, const Path& file, const QString& otherwise) {
        label->setText(file.empty() ? otherwise : nativeText(file.filename()));
        label->setToolTip(plainTip(nativeText(file)));
        setTextColour(*label, isAmong(file, missing_) ? theme::error : theme::text);
    };
    name(terrain_, project.heightmap, tr("Example terrain"));
    name(mask_, project.exclusion, tr("No exclusion mask"));
    clearMask_->setVisible(!project.exclusion.empty());
    maskSettings_->setVisible(!project.exclusion.empty());
    removeRocks_->setEnabled(!rocks_->selectedItems().isEmpty());

    const Scene& scene = result_.shownResult().scene;
    const auto isMesh = [](const auto& prefab) { return !prefab->isAssembly(); };
    rocksTitle_->setText(
        scene.library ? tr("Rock meshes (%1)").arg(std::ranges::count_if(*scene.library, isMesh))
                      : tr("Rock meshes"));
    if (scene.terrain) {
        const Vec3 size = boundsOfArea(scene).sizes();
        terrainSize_->setText(
            (scene.area ? tr("An area of %1 × %2 m, %3 m high") : tr("%1 × %2 m, %3 m high"))
                .arg(numberText(size.x(), 4), numberText(size.z(), 4), numberText(size.y(), 3)));
    } else {
        terrainSize_->setText(tr("Not read"));
    }
}

void SourcePanel::listRocks() {
    const QSignalBlocker quiet(rocks_);
    rocks_->clear();
    for (const Path& path : document_.project().rocks) {
        auto* item = new QListWidgetItem(nativeText(path.filename()), rocks_);
        const bool folder = QFileInfo(nativeText(path)).isDir();
        item->setIcon(theme::icon(folder                ? "open"
                                  : isLibraryFile(path) ? "library"
                                                        : "rock",
                                  theme::dimText));
        item->setToolTip(plainTip(nativeText(path)));
        item->setForeground(isAmong(path, missing_) ? theme::error : theme::text);
    }
    if (rocks_->count() == 0) {
        auto* item = new QListWidgetItem(tr("Built-in. Drop your own here."), rocks_);
        item->setFlags(Qt::NoItemFlags);
        item->setForeground(theme::dimText);
    }
    constexpr int mostRows = 5; // Beyond which it scrolls, unless the user makes it taller.
    rocks_->setMinimumHeight(std::min(rocks_->count(), mostRows) * rocks_->sizeHintForRow(0) +
                             2 * rocks_->frameWidth() + 2);
}

void SourcePanel::removeSelectedRocks() {
    document_.edit(tr("Remove Rocks"), [this](Project& project) {
        for (auto row = static_cast<int>(project.rocks.size()) - 1; row >= 0; --row) {
            if (rocks_->item(row)->isSelected()) {
                project.rocks.erase(project.rocks.begin() + row);
            }
        }
    });
}

} // namespace scarp::ui
