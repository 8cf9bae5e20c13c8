#include "ui/panels/library/prefab_grid.h"

#include "ui/base/qt_text.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace scarp::ui {
namespace {

constexpr int tilePadding = 3;

QSize smallestTile(const QFontMetrics& metrics) {
    return LibraryModel::thumbnailSize + QSize(2 * tilePadding, metrics.height() + 4 * tilePadding);
}

/// The mesh's own axes, from which the artist reads off its up and its front.
void drawMeshAxes(QPainter& painter, const QPointF& origin, const PrefabRules& prefabRules) {
    const Mat3 axes = thumbnailAxes({prefabRules.up, prefabRules.front});
    const std::array colours{QColor(255, 110, 105), QColor(140, 220, 90), QColor(110, 180, 255)};
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 110));
    painter.drawEllipse(origin, 20, 20);
    for (int axis = 0; axis < 3; ++axis) {
        const QPointF way(axes(0, axis), axes(1, axis));
        const QPointF letter = origin + 15 * way / std::hypot(way.x(), way.y());
        painter.setPen(QPen(colours.at(axis), 1.5));
        painter.drawLine(origin, origin + 10 * way);
        painter.drawText(QRectF(letter - QPointF(8, 8), QSizeF(16, 16)), Qt::AlignCenter,
                         QString(QChar('X' + axis)));
    }
}

class PrefabTile : public QStyledItemDelegate {
public:
    PrefabTile(const LibraryModel& model, QListView* view)
        : QStyledItemDelegate(view), model_(model), view_(*view) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override {
        return view_.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const LibraryModel::Entry& entry = model_.entries().at(index.row());
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const QRect tile = option.rect.adjusted(1, 1, -2, -2);
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->setPen(selected ? QPen(theme::accent) : QPen(Qt::NoPen));
        painter->setBrush(selected ? theme::selection : theme::raised);
        painter->drawRoundedRect(QRectF(tile).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        painter->setFont(theme::smaller(option.font));

        QRect picture({}, LibraryModel::thumbnailSize);
        picture.moveCenter(tile.center());
        picture.moveTop(tile.top() + tilePadding);
        const bool byHandOnly =
            entry.prefabRules.weight == 0 || entry.prefabRules.roles == Roles{false, false, false};
        painter->setOpacity(byHandOnly ? 0.4 : 1);
        painter->drawImage(picture, entry.thumbnail);
        painter->setOpacity(1);
        if (!entry.prefab) {
            painter->setPen(theme::error);
            painter->drawText(picture, Qt::AlignCenter, PrefabGrid::tr("Missing"));
        } else if (selected) {
            drawMeshAxes(*painter, QPoint(tile.left() + 22, picture.bottom() - 20),
                         entry.prefabRules);
        }
        if (entry.isAssembly) {
            theme::icon("library", theme::accent)
                .paint(painter, QRect(tile.topLeft() + QPoint(4, 4), QSize(14, 14)));
        }
        const QRect inside = tile.adjusted(5, 2, -5, -2);
        if (entry.use) {
            drawUse(*painter, entry.use->total(), inside);
        }
        painter->setPen(theme::text);
        painter->drawText(
            inside.adjusted(0, picture.height() + 1, 0, 0), Qt::TextSingleLine,
            painter->fontMetrics().elidedText(toText(entry.name), Qt::ElideMiddle, inside.width()));
        painter->restore();
    }

private:
    /// The count in the top corner, and a bar along the foot to compare it by.
    void drawUse(QPainter& painter, std::size_t count, const QRect& area) const {
        const double share = static_cast<double>(count) / std::max<double>(model_.mostUsed(), 1);
        painter.fillRect(QRectF(area.left(), area.bottom() - 2, share * area.width(), 2),
                         theme::accent);
        const QRect label = painter.fontMetrics().boundingRect(area, Qt::AlignRight | Qt::AlignTop,
                                                               countText(count));
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0, 0, 0, 130));
        painter.drawRoundedRect(label.adjusted(-3, 0, 3, 0), 3, 3);
        painter.setPen(count > 0 ? theme::text : theme::warning);
        painter.drawText(label, countText(count));
    }

    const LibraryModel& model_;
    const QListView& view_;
};

} // namespace

PrefabGrid::PrefabGrid(LibraryModel& model) : model_(model) {
    setObjectName("prefabGrid");
    setAccessibleName(tr("Rock library"));
    setModel(&model);
    setItemDelegate(new PrefabTile(model, this));
    setViewMode(QListView::IconMode);
    setMovement(QListView::Static);
    setResizeMode(QListView::Adjust);
    setSelectionMode(QAbstractItemView::ExtendedSelection);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setGridSize(smallestTile(fontMetrics()));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumHeight(gridSize().height());
    keepSelectionAcrossResets();
}

void PrefabGrid::keepSelectionAcrossResets() {
    const auto allNames = [this] {
        std::set<std::string> names;
        for (const LibraryModel::Entry& entry : model_.entries()) {
            names.insert(entry.name);
        }
        return names;
    };
    connect(&model_, &QAbstractItemModel::modelAboutToBeReset, this, [this, allNames] {
        namesBefore_ = allNames();
        selectedBefore_ = selectedNames();
    });
    // A single newcomer was just made, renamed or dropped in, so it is what the artist is at.
    connect(&model_, &QAbstractItemModel::modelReset, this, [this, allNames] {
        std::set<std::string> added = allNames();
        std::erase_if(added,
                      [this](const std::string& name) { return namesBefore_.contains(name); });
        select(added.size() == 1 ? added : selectedBefore_);
    });
}

std::vector<const LibraryModel::Entry*> PrefabGrid::selected() const {
    std::vector<const LibraryModel::Entry*> entries;
    for (const QModelIndex& index : selectedIndexes()) {
        entries.push_back(&model_.entries().at(index.row()));
    }
    std::sort(entries.begin(), entries.end());
    return entries;
}

std::set<std::string> PrefabGrid::selectedNames() const {
    std::set<std::string> names;
    for (const LibraryModel::Entry* entry : selected()) {
        names.insert(entry->name);
    }
    return names;
}

const LibraryModel::Entry* PrefabGrid::current() const {
    if (selectionModel()->isSelected(currentIndex())) {
        return &model_.entries().at(currentIndex().row());
    }
    const auto all = selected();
    return all.empty() ? nullptr : all.front();
}

void PrefabGrid::select(const std::set<std::string>& names) {
    QItemSelection selection;
    for (int row = 0; row < model_.rowCount({}); ++row) {
        if (names.contains(model_.entries()[row].name)) {
            selection.select(model_.index(row), model_.index(row));
        }
    }
    if (!selection.isEmpty()) {
        selectionModel()->setCurrentIndex(selection.front().topLeft(),
                                          QItemSelectionModel::NoUpdate);
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void PrefabGrid::resizeEvent(QResizeEvent* event) {
    const QSize least = smallestTile(fontMetrics());
    const int room = viewport()->width() - 1;
    setGridSize({room / std::max(room / least.width(), 1), least.height()});
    verticalScrollBar()->setSingleStep(least.height() / 3);
    QListView::resizeEvent(event);
}

} // namespace scarp::ui
