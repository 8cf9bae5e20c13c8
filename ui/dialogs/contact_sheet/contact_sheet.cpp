#include "ui/dialogs/contact_sheet/contact_sheet.h"

#include "core/level/level_evaluator.h"
#include "render/view/viewpoints.h"
#include "ui/base/failure.h"
#include "ui/base/qt_text.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/value_text.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollArea>

namespace scarp::ui {
namespace {

constexpr int sheetColumns = 3;
constexpr int usualPictures = 6;
constexpr int mostPictures = 12;
constexpr int widestPicture = 560; ///< Pixels.

/// On a large map, only the ground round the view is dressed.
Scene sceneAround(Scene scene, const Camera& camera) {
    constexpr int widestWholeMap = 2049; // Cells.
    constexpr float leastCells = 512;
    constexpr float reachPerDistance = 3;
    const Heightfield& terrain = *scene.terrain;
    const Vec3 seen = camera.pointUnder(terrain, camera.viewport() / 2);
    const float cells = std::clamp(
        reachPerDistance * (seen - camera.eye()).norm() / terrain.cellSize(), leastCells, 1e6F);
    const WorldCell middle = terrain.worldCellOf(terrain.cellAt(onMap(seen)));
    const WorldBox around = grown({middle, middle}, static_cast<int>(cells));
    const WorldBox all = scene.area.value_or(terrain.worldCells());
    if (cellCountsOf(all).maxCoeff() > widestWholeMap && !around.contains(all) &&
        around.intersects(all)) {
        scene.area = around.intersection(all);
    }
    return scene;
}

} // namespace

ContactSheet::ContactSheet(Document& document, const LiveResult& result, Viewport& viewport,
                           QWidget* parent)
    : QDialog(parent), document_(document), result_(result), viewport_(viewport),
      variables_(variablesOf(document.layer())), subject_(new ChoiceBox("sheet.subject")),
      values_(new QLineEdit), note_(wrappedLabel()), grid_(new QGridLayout),
      evaluator_(std::make_shared<LevelEvaluator>()), renderer_(&viewport) {
    setWindowTitle(document.project().layers.size() > 1
                       ? tr("Contact Sheet of the Layer %1").arg(toText(document.layer().name))
                       : tr("Contact Sheet"));
    setAttribute(Qt::WA_DeleteOnClose);
    subject_->setAccessibleName(tr("Compare"));
    subject_->setMaxVisibleItems(24);
    subject_->addItem(tr("Bookmarks"));
    for (const Variable& each : variables_) {
        subject_->addItem(each.label);
    }
    subject_->setCurrentIndex(document.project().bookmarks.empty() ? 1 : 0);
    values_->setObjectName("sheet.values");
    values_->setAccessibleName(tr("Values"));
    values_->setToolTip(
        plainTip(tr("The values to compare, with semicolons or spaces between them.")));
    note_->setObjectName("sheet.note");

    const int line = fontMetrics().height();
    const int width =
        std::min(widestPicture, (screen()->availableSize().width() - 8 * line) / sheetColumns);
    pictureSize_ = {width, width * 3 / 5};
    auto* tiles = new QWidget;
    tiles->setLayout(grid_);
    grid_->setContentsMargins(0, 0, 0, 0);
    grid_->setSpacing(2);
    grid_->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    auto* scroller = new QScrollArea;
    scroller->setWidget(tiles);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(subject_->accessibleName()));
    row->addWidget(subject_);
    row->addWidget(values_, 1);
    row->addWidget(note_, 2);
    auto* column = new QVBoxLayout(this);
    column->addLayout(row);
    column->addWidget(scroller, 1);
    resize(sheetColumns * width + 5 * line, 2 * pictureSize_.height() + 8 * line);

    connect(subject_, &QComboBox::activated, this, &ContactSheet::suggestValues);
    connect(values_, &QLineEdit::returnPressed, this, &ContactSheet::refill);
    connect(renderer_.get(), &RenderThread::drawn, this, &ContactSheet::drawNext);
    connect(renderer_.get(), &RenderThread::failed, note_, &QLabel::setText);
    connect(&dressing_, &JobQueue::failed, note_, &QLabel::setText);
    suggestValues();
}

const Variable* ContactSheet::variable() const {
    return subject_->currentIndex() > 0 ? &variables_.at(subject_->currentIndex() - 1) : nullptr;
}

void ContactSheet::suggestValues() {
    QStringList texts;
    if (variable() != nullptr) {
        for (const Value& value :
             usualValuesOf(*variable(), document_.layer(), result_.units(), usualPictures)) {
            texts.append(numberText(amountOf(value)));
        }
    }
    values_->setText(texts.join("; "));
    values_->setVisible(variable() != nullptr);
    refill();
}

void ContactSheet::refill() {
    dressing_.drop();
    undrawn_.clear();
    qDeleteAll(std::exchange(tiles_, {}));
    note_->setText(tr("Click a picture to take it."));
    if (!result_.scene().terrain || !viewport_.plainInputs().drawnScene.terrain) {
        note_->setText(tr("Try again when the terrain has been read."));
    } else if (variable() == nullptr) {
        addBookmarks();
    } else if (const QString problem = failureOf([this] { addValues(*variable()); });
               !problem.isEmpty()) {
        note_->setText(sentence(problem));
    }
}

void ContactSheet::addBookmarks() {
    if (document_.project().bookmarks.empty()) {
        note_->setText(tr("There are no bookmarks yet. Ctrl+K makes one of the view."));
    }
    for (const Bookmark& bookmark : document_.project().bookmarks) {
        FrameInputs inputs = viewport_.plainInputs();
        goToBookmark(inputs.camera, bookmark, *inputs.drawnScene.terrain);
        inputs.sun = bookmark.sun;
        draw(addTile(toText(bookmark.name), [this, bookmark] { viewport_.goTo(bookmark); }),
             inputs);
    }
}

void ContactSheet::addValues(const Variable& variable) {
    const Value current = variable.get(document_.layer());
    const QStringList texts = values_->text()
                                  .replace(", ", " ")
                                  .replace(QRegularExpression("[;；，]"), " ")
                                  .split(' ', Qt::SkipEmptyParts);
    std::vector<Value> values(std::min<qsizetype>(texts.size(), mostPictures));
    for (int index = 0; index < std::ssize(values); ++index) {
        values[index] = parseTyped(variable.parameter, texts[index], current);
    }
    const Scene scene = sceneAround(result_.scene(), viewport_.camera());
    for (const Value& value : values) {
        const auto unit = unitOf(value);
        const QString caption = numberText(amountOf(value)) +
                                (unit ? ' ' + unitText(*unit, std::holds_alternative<Area>(value))
                                      : unitSuffix(variable.parameter));
        QToolButton* tile = addTile(
            value == current ? tr("%1, as now").arg(caption) : caption, [this, &variable, value] {
                document_.editLayer(variable.label,
                                    [&](Layer& layer) { variable.set(layer, value); });
            });

        Level level = result_.level();
        variable.set(level.layers[document_.layerIndex()], value);
        dressing_.add([this, tile, scene, level, evaluator = evaluator_](const CancelFlag& cancel) {
            Overlay overlay;
            overlay.rocks = evaluator->evaluate(scene, level, cancel).rocks();
            return [this, tile, scene,
                    overlay = std::make_shared<const Overlay>(std::move(overlay))] {
                if (!scene.area) {
                    tile->setText(
                        tr("%1  (%2 rocks)").arg(tile->text(), countText(overlay->rocks->size())));
                }
                FrameInputs inputs = viewport_.plainInputs();
                inputs.drawnScene = {.terrain = scene.terrain,
                                     .library = scene.library,
                                     .overlay = overlay,
                                     .scenery = Scenery::of(scene)};
                draw(tile, inputs);
            };
        });
    }
}

QToolButton* ContactSheet::addTile(const QString& caption, const std::function<void()>& take) {
    const auto index = static_cast<int>(tiles_.size());
    QPixmap blank(pictureSize_);
    blank.fill(theme::field);
    auto* tile = new QToolButton;
    tile->setObjectName(QString("sheet.%1").arg(index));
    tile->setText(QString(caption).replace('&', "&&"));
    tile->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    tile->setAutoRaise(true);
    tile->setIconSize(pictureSize_);
    tile->setIcon(blank);
    connect(tile, &QToolButton::clicked, this, [this, take] {
        take();
        accept();
    });
    grid_->addWidget(tile, index / sheetColumns, index % sheetColumns);
    tiles_.append(tile);
    return tile;
}

void ContactSheet::draw(QToolButton* tile, FrameInputs inputs) {
    inputs.camera.setViewport(pictureSize_.width(), pictureSize_.height());
    undrawn_.push_back({tile, std::move(inputs)});
    drawNext();
}

void ContactSheet::drawNext() {
    for (; !undrawn_.empty(); undrawn_.pop_front()) {
        renderer_->request(undrawn_.front().inputs);
        if (!renderer_->isDone()) {
            return;
        }
        QPixmap picture = QPixmap::fromImage(renderer_->frame().image);
        picture.setDevicePixelRatio(undrawn_.front().inputs.pixelRatio);
        undrawn_.front().tile->setIcon(picture);
    }
}

} // namespace scarp::ui
