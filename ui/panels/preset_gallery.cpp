#include "ui/panels/preset_gallery.h"

#include "core/project/layer_edits.h"
#include "ui/base/failure.h"
#include "ui/base/make_action.h"
#include "ui/base/qt_text.h"
#include "ui/document/preset_edits.h"
#include "ui/panels/preset_bar.h"
#include "ui/widgets/controls.h"

#include <QInputDialog>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTimer>

namespace scarp::ui {
namespace {

/// A thumbnail with its name below it. The preset in use is the checked one.
class TilePainter : public QStyledItemDelegate {
public:
    explicit TilePainter(QListWidget* list) : QStyledItemDelegate(list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override {
        return list_->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QRectF tile = QRectF(option.rect).adjusted(3, 3, -3, -3);
        const QRectF foot = tile.adjusted(0, tile.height() - option.fontMetrics.height() - 3, 0, 0);
        const bool inUse = index.data(Qt::CheckStateRole) == Qt::Checked;
        QPainterPath shape;
        shape.addRoundedRect(tile, 4, 4);
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->setClipPath(shape, Qt::IntersectClip);
        painter->fillRect(tile, theme::raised);
        painter->drawImage(QRectF(tile.topLeft(), foot.topRight()),
                           index.data(Qt::DecorationRole).value<QImage>());
        painter->fillRect(foot, inUse ? theme::selection : theme::raised);
        painter->setPen(theme::text);
        painter->drawText(foot.adjusted(6, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight,
                                                        static_cast<int>(foot.width()) - 10));
        if (inUse || option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus)) {
            painter->strokePath(shape, QPen(inUse ? theme::accent : theme::text, inUse ? 4 : 2));
        }
        painter->restore();
    }

private:
    QListWidget* list_;
};

/// Its tiles share out its width.
class TileList : public QListWidget {
public:
    TileList() {
        setObjectName("gallery");
        setViewMode(IconMode);
        setMovement(Static);
        setResizeMode(Adjust);
        setFrameShape(NoFrame);
        setMinimumHeight(2 * fontMetrics().height());
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setItemDelegate(new TilePainter(this));
        viewport()->setBackgroundRole(QPalette::Window);
        viewport()->setAttribute(Qt::WA_Hover);
        setViewportMargins(7, 0, 0, 0);
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        const int room =
            maximumViewportSize().width() - verticalScrollBar()->sizeHint().width() - 2;
        const int tile = room / std::max(room / (8 * fontMetrics().height()), 1);
        setGridSize({tile, tile * 11 / 20 + fontMetrics().height() + 3});
        QListWidget::resizeEvent(event);
    }
};

FilePicker::Type presetFiles() {
    return {PresetGallery::tr("Scarp presets"), {"json"}};
}

} // namespace

PresetGallery::PresetGallery(Document& document, const LiveResult& result, PresetLibrary& library,
                             FilePicker& picker)
    : document_(document), result_(result), library_(library), picker_(picker),
      list_(new TileList) {
    list_->setAccessibleName(tr("Presets"));
    makeCommands();
    const auto use = [this](const QModelIndex& index) {
        const Entry& entry = library_.entries().at(index.row());
        applyPreset(document_, entry.preset, entry.label(), result_.scene().terrain.get(),
                    library_.keepsRockSize());
    };
    connect(list_, &QListWidget::clicked, this, use);
    connect(list_, &QListWidget::activated, this, use);
    connect(list_, &QListWidget::currentRowChanged, this, &PresetGallery::refresh);
    connect(&document, &Document::changed, this, &PresetGallery::refresh);
    connect(&library, &PresetLibrary::changed, this, &PresetGallery::refill);
    refill();
}

void PresetGallery::makeCommands() {
    const auto onCurrent = [this](const std::function<void(const Entry&)>& work) {
        return [this, work] { work(library_.entries().at(list_->currentRow())); };
    };
    keep_ =
        makeAction(this, "keepPreset", tr("Save to the &Gallery…"), theme::icon("add"), {}, [this] {
            askName(tr("Save Preset"), {}, [this](const QString& name) { keep(name); });
        });
    const auto rename = [this](const Entry& entry) {
        askName(tr("Rename Preset"), entry.label(), [this, entry](const QString& name) {
            attempt(tr("Saved the preset %1").arg(name), [&] { library_.rename(entry, name); });
        });
    };
    const auto remove = [this](const Entry& entry) {
        const QString name = entry.label();
        confirm(tr("Delete the preset %1? This cannot be undone.").arg(name), tr("&Delete"),
                [this, entry, name] {
                    attempt(tr("Deleted the preset %1").arg(name), [&] { library_.remove(entry); });
                });
    };
    const auto exportOne = [this](const Entry& entry) {
        const Path name =
            entry.file.empty() ? pathFromText(entry.preset.name + ".json") : entry.file;
        picker_.pickTarget(tr("Export Preset"), {presetFiles()}, name.filename(),
                           [this, entry](const Path& file) {
                               attempt(tr("Saved the preset %1").arg(nativeText(file)),
                                       [&] { savePreset(entry.preset, file); });
                           });
    };
    rename_ = makeAction(this, "renamePreset", tr("&Rename…"), {}, Qt::Key_F2, onCurrent(rename));
    delete_ = makeAction(this, "deletePreset", tr("&Delete"), theme::icon("remove"),
                         QKeySequence::Delete, onCurrent(remove));
    export_ = makeAction(this, "exportPreset", tr("&Export…"), theme::icon("export"), {},
                         onCurrent(exportOne));
    QAction* import =
        makeAction(this, "importPreset", tr("&Import…"), theme::icon("open"), {}, [this] {
            picker_.pickFiles(tr("Import Presets"), presetFiles(),
                              [this](const auto& files) { importFiles(files); });
        });
    rename_->setShortcutContext(Qt::WidgetShortcut);
    delete_->setShortcutContext(Qt::WidgetShortcut);
    list_->addActions({keep_, rename_, delete_, import, export_});
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);

    QToolButton* more = iconButton("more", tr("Rename, delete, import or export"), "presetMenu");
    more->setMenu(new QMenu(more));
    more->menu()->addActions(list_->actions());
    more->setPopupMode(QToolButton::InstantPopup);
    QHBoxLayout* header = headerRow(headingLabel(tr("Presets")));
    header->addWidget(keepRockSizeControl("simple.keepRockSize", library_));
    header->addWidget(actionButton(keep_));
    header->addWidget(more);
    QVBoxLayout* column = flushColumn(this);
    column->addLayout(header);
    column->addWidget(list_, 1);
}

void PresetGallery::refill() {
    const QString current = list_->currentItem() != nullptr ? list_->currentItem()->text() : "";
    {
        const QSignalBlocker quiet(list_);
        list_->clear();
        for (const Entry& entry : library_.entries()) {
            auto* tile = new QListWidgetItem(entry.label(), list_);
            tile->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
            tile->setToolTip(plainTip((entry.label() + "\n" + entry.description()).trimmed()));
            if (entry.label() == current) {
                list_->setCurrentItem(tile);
            }
        }
    }
    refresh();
    showThumbnails();
    QTimer::singleShot(0, this, [this] {
        if (const QStringList& problems = library_.problems();
            std::exchange(reportedProblems_, problems) != problems && !problems.isEmpty()) {
            emit failed(tr("A preset is left out of the gallery.") + " " + problems.front());
        }
    });
}

void PresetGallery::refresh() {
    const int inUse = library_.indexOf(document_.layer().recipe, document_.layer().rockSize);
    for (int row = 0; row < list_->count(); ++row) {
        list_->item(row)->setCheckState(row == inUse ? Qt::Checked : Qt::Unchecked);
    }
    const int current = list_->currentRow();
    const bool own = current >= 0 && !library_.entries().at(current).file.empty();
    rename_->setEnabled(own);
    delete_->setEnabled(own);
    export_->setEnabled(current >= 0);
}

void PresetGallery::showEvent(QShowEvent* /*event*/) {
    showThumbnails();
}

void PresetGallery::showThumbnails() {
    for (int row = 0; isVisible() && row < list_->count(); ++row) {
        const Preset& preset = library_.entries().at(row).preset;
        const auto [place, isNew] = thumbnails_.try_emplace(encodePreset(preset));
        list_->item(row)->setData(Qt::DecorationRole, place->second);
        if (isNew) {
            queue_.add([this, preset, kept = &place->second](const CancelFlag& cancel) {
                return [this, kept, image = presetThumbnail(preset, cancel)] {
                    *kept = image;
                    showThumbnails();
                };
            });
        }
    }
}

void PresetGallery::attempt(const QString& success, const std::function<void()>& work) {
    if (const QString problem = failureOf(work); problem.isEmpty()) {
        emit succeeded(success);
    } else {
        emit failed(problem);
    }
}

void PresetGallery::askName(const QString& title, const QString& name,
                            const std::function<void(const QString&)>& then) {
    auto* dialog = new QInputDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(tr("Name of the preset"));
    dialog->setTextValue(name);
    dialog->resize(24 * fontMetrics().height(), 0);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [then](const QString& typed) { then(typed.simplified()); });
    dialog->open();
}

void PresetGallery::confirm(const QString& question, const QString& verb,
                            const std::function<void()>& then) {
    QMessageBox* box = messageBox(window(), question);
    connect(box->addButton(verb, QMessageBox::AcceptRole), &QPushButton::clicked, this, then);
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    box->open();
}

void PresetGallery::keep(const QString& name) {
    const auto save = [this, name] {
        attempt(tr("Saved the preset %1").arg(name), [&] {
            library_.save(
                presetOf(name.toStdString(), result_.level(), result_.scene().terrain.get()));
            list_->setCurrentRow(static_cast<int>(library_.find(name) - library_.entries().data()));
        });
    };
    if (const Entry* same = library_.find(name); same != nullptr && !same->file.empty()) {
        confirm(tr("Replace the preset %1?").arg(same->label()), tr("&Replace"), save);
    } else {
        save();
    }
}

void PresetGallery::importFiles(const std::vector<Path>& files) {
    attempt(tr("Presets imported: %1").arg(files.size()), [&] {
        std::vector<Preset> presets; // All or none.
        std::transform(files.begin(), files.end(), std::back_inserter(presets), loadPreset);
        for (const Preset& preset : presets) {
            library_.add(preset);
        }
    });
}

} // namespace scarp::ui
