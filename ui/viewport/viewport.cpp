#include "ui/viewport/viewport.h"

#include "core/analysis/walking.h"
#include "core/level/area_bounds.h"
#include "ui/base/failure.h"
#include "ui/base/qt_text.h"
#include "ui/viewport/frame_card.h"

#include <QOpenGLContext>
#include <QPainter>
#include <QScopedValueRollback>

namespace scarp::ui {
namespace {

RenderQuality qualityFor(const CachedRenderer& renderer, bool inMotion) {
    if (renderer.isSoftware()) {
        return inMotion ? RenderQuality::Draft : RenderQuality::Normal;
    }
    return inMotion ? RenderQuality::Normal : RenderQuality::Best;
}

} // namespace

void Viewport::requestOpenGl() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
}

QString Viewport::openGlProblem() {
    QOpenGLContext context;
    if (!context.create()) {
        return tr("The graphics driver offers no OpenGL that Scarp can use.");
    }
    const auto [major, minor] = context.format().version();
    if (context.isOpenGLES() || std::pair(major, minor) < std::pair(3, 3)) {
        return tr("The graphics driver offers only %1 %2.%3.")
            .arg(context.isOpenGLES() ? "OpenGL ES" : "OpenGL")
            .arg(major)
            .arg(minor);
    }
    return {};
}

Viewport::Viewport(const Document& document, const LiveResult& result)
    : document_(document), result_(result), hud_(new Hud(this)) {
    setObjectName("viewport");
    setAccessibleName(tr("Viewport"));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(240, 180);
    setMouseTracking(true);
    setUpdateBehavior(PartialUpdate); // So that a change to the HUD alone draws no rocks.
    motion_.setSingleShot(true);
    motion_.setInterval(400);
    connect(&motion_, &QTimer::timeout, this, [this] {
        // A slow picture must not begin while the hand has merely paused.
        if (drag_ || driver_.isDragging() || document_.isDragging()) {
            motion_.start();
        } else {
            pointAt(cursor_);
        }
    });
    strides_.setInterval(15);
    connect(&strides_, &QTimer::timeout, this, &Viewport::stride);
    connect(&result, &LiveResult::shownResultChanged, this, &Viewport::renderImage);
    connect(&result, &LiveResult::changed, this, [this] {
        if (isComparing()) {
            redraw();
        }
    });
    connect(&document, &Document::replaced, this, [this] { driver_.cancel(); });
    connect(&inspector_, &Inspector::changed, this, &Viewport::redraw);
    connect(&inspector_, &Inspector::failed, this, &Viewport::failed);
}

Viewport::~Viewport() {
    releaseEasels();
}

void Viewport::releaseEasels() {
    if (renderer_) {
        context()->disconnect(this);
        makeCurrent();
        renderer_.reset();
        heldEasel_.reset();
        doneCurrent();
    }
}

bool Viewport::isAtRest() const {
    return !motion_.isActive() && !inspector_.isBusy() &&
           !(tool() != nullptr && tool()->isBusy()) &&
           !(snapshot_ && snapshot_->inspector.isBusy());
}

void Viewport::frameTerrain() {
    if (terrain() != nullptr) {
        leaveWalk();
        camera_.frame(boundsOfArea(result_.shownResult().scene));
        pointAt(cursor_);
    }
}

void Viewport::flyTo(const Bounds& bounds, const Vec3& direction) {
    leaveWalk();
    if (!direction.isZero()) {
        camera_.lookFrom(bounds.center() - direction, bounds.center());
    }
    camera_.frame(bounds);
    pointAt(cursor_);
}

void Viewport::setTool(Tool* tool) {
    if (driver_.tool() != nullptr) {
        driver_.tool()->disconnect(this);
    }
    driver_.setTool(tool);
    if (tool != nullptr) {
        connect(tool, &Tool::changed, this, &Viewport::followTool);
        inspector_.select(std::nullopt);
    }
    pointAt(cursor_);
}

void Viewport::followTool() {
    if (driver_.isDragging() && tool()->marks()) {
        motion_.start();
    }
    redraw();
}

void Viewport::resetView() {
    if (terrain() != nullptr) {
        leaveWalk();
        camera_.viewFromAir(boundsOfArea(result_.shownResult().scene));
        pointAt(cursor_);
    }
}

void Viewport::viewFromTop() {
    if (terrain() != nullptr) {
        leaveWalk();
        camera_.viewFromTop(boundsOfArea(result_.shownResult().scene));
        pointAt(cursor_);
    }
}

// Under the cursor if a key asked for it, and else in the middle of the picture.
Vec2 Viewport::footingInView() const {
    const Vec2 pixel = cursor_.value_or(camera_.viewport().cwiseProduct(Vec2(0.5F, 0.6F)));
    return standingPlaceNear(*terrain(), onMap(camera_.pointUnder(*terrain(), pixel)),
                             onMap(camera_.right().cross(Vec3::UnitY())),
                             static_cast<float>(result_.shownResult().scene.rockSize) * 0.75F);
}

void Viewport::setWalking(bool walking) {
    if (!walking) {
        leaveWalk();
    } else if (!walk_ && terrain() != nullptr) {
        walk_.emplace(camera_, *terrain(), footingInView());
        setFocus();
    }
    emit modeChanged();
    pointAt(cursor_);
}

void Viewport::leaveWalk() {
    if (walk_) {
        walk_->end(camera_);
        walk_.reset();
        drag_.reset();
        emit modeChanged();
    }
}

void Viewport::setClay(bool clay) {
    isClay_ = clay;
    redraw();
}

void Viewport::setShowsFaults(bool shows) {
    showsFaults_ = shows;
    inspector_.setShowsFaults(shows);
    if (snapshot_) {
        snapshot_->inspector.setShowsFaults(shows);
    }
}

void Viewport::setShowsFrameFigures(bool shows) {
    showsFrameFigures_ = shows;
    if (renderer_) {
        renderer_->setTimed(shows);
    }
    redraw();
}

void Viewport::setShowsManikin(bool shows) {
    manikin_.reset();
    if (shows && terrain() != nullptr) {
        placeManikin(footingInView());
    }
    emit modeChanged();
    redraw();
}

void Viewport::placeManikin(const Vec2& place) {
    const Vec3 feet = terrain()->onGround(place);
    if (!feet.hasNaN()) {
        manikin_ = {feet, camera_.yaw()};
    }
}

void Viewport::holdSnapshot() {
    if (!result_.shownResult().overlay) {
        return;
    }
    snapshot_ = std::make_unique<Snapshot>();
    snapshot_->summary = summary();
    snapshot_->inspector.setShownResult(result_.shownResult());
    snapshot_->inspector.setShowsFaults(showsFaults_);
    connect(&snapshot_->inspector, &Inspector::changed, this, &Viewport::redraw);
    connect(&snapshot_->inspector, &Inspector::failed, this, &Viewport::failed);
    divider_ = 0.5;
    setComparing(true);
}

void Viewport::setComparing(bool comparing) {
    isComparing_ = comparing;
    emit modeChanged();
    pointAt(cursor_);
}

QString Viewport::summary() const {
    const ShownResult& shownResult = result_.shownResult();
    const Evaluation& evaluation = shownResult.evaluation;
    if (evaluation.stages.empty()) {
        return tr("Terrain");
    }
    const StageType& type = *evaluation.recipe.stages[evaluation.stages.size() - 1].type;
    const auto& totals = result_.totals();
    if (!shownResult.overlay->rocks) {
        return declaredText(type.label);
    }
    const QString rocks = countText(shownResult.overlay->rocks->size());
    // The totals are those of the last stage, whichever is displayed.
    if (totals && result_.areTotalsCurrent() &&
        totals->placements == shownResult.dressing.rocks()->size()) {
        return tr("%1 rocks, %2 cover").arg(rocks, percentText(totals->quality.cover));
    }
    return tr("%1 rocks").arg(rocks);
}

QImage Viewport::grabCompleteFrame() {
    const QScopedValueRollback patient(haste_, CachedRenderer::RenderMode::Blocking);
    return grabFramebuffer();
}

QImage Viewport::grabPicture() {
    motion_.stop();
    redraw();
    QImage image = grabCompleteFrame().convertToFormat(QImage::Format_RGB32);
    if (!image.isNull()) {
        QPainter painter(&image);
        hud_->paintComparison(painter);
    }
    return image;
}

// A file that was resculpted, or found again somewhere else, is still the same terrain.
bool Viewport::isOtherSubject(const Subject& subject) const {
    if (!subject_ || subject_->opening != subject.opening) {
        return true;
    }
    const bool chosenAnew = subject_->heightmap != subject.heightmap ||
                            subject_->options != subject.options || subject_->area != subject.area;
    return chosenAnew && !subject_->bounds.isApprox(subject.bounds, 0.01F);
}

void Viewport::renderImage() {
    const ShownResult& shownResult = result_.shownResult();
    if (terrain() != nullptr) {
        const Project& project = shownResult.source.project;
        Subject subject{shownResult.source.opening, project.heightmap, project.heightmapOptions,
                        boundsOfArea(shownResult.scene), project.area};
        if (isOtherSubject(subject)) {
            snapshot_.reset();
            manikin_.reset();
            resetView();
            emit modeChanged();
        }
        subject_ = std::move(subject);
        if (shownResult.scene.terrain != inspector_.drawnScene().terrain) {
            announceLookout();
            if (walk_) {
                Walk::step(camera_, *terrain(), Vec2::Zero());
            }
            if (manikin_) {
                placeManikin(onMap(manikin_->feet));
            }
        }
    }
    // Cells and lines are quick to redraw at any quality; rocks are not.
    if (document_.isDragging() && shownResult.overlay && shownResult.overlay->rocks) {
        motion_.start();
    }
    inspector_.setShownResult(shownResult);
}

void Viewport::announceLookout() {
    const Vec2 foreground = camera_.viewport().cwiseProduct(Vec2(0.5F, 0.6F));
    emit lookedAt(onMap(camera_.pointUnder(*terrain(), foreground)));
}

void Viewport::redraw() {
    if (terrain() != nullptr && camera_ != hud_->content().camera) {
        announceLookout();
    }
    Hud::Content content;
    content.frame = showsFrameFigures_ && renderer_ ? frameCardOf(*renderer_) : Card();
    content.camera = camera_;
    content.manikin = manikin_;
    content.tool = readyTool();
    const Inspection& selected = inspector_.selected();
    const Inspection& hovered = inspector_.hovered();
    content.selected = Hud::cardOf(selected, true);
    if (!selected.rock || !hovered.rock ||
        selected.rock->placement.id != hovered.rock->placement.id) {
        content.hovered = Hud::cardOf(hovered, false);
    }
    const auto& overlay = inspector_.drawnScene().overlay;
    if (showsFaults_ && overlay && (inspector_.faults() != nullptr || !overlay->rocks)) {
        content.faults = Hud::cardOf(inspector_.faults());
    }
    if (walk_) {
        content.hint = tr("W A S D to walk, Shift to run, drag to look, Esc to stop");
    } else if (readyTool() != nullptr) {
        content.hint = tool()->hint();
    } else if (selected.rock) {
        content.hint = tr("Click the ground or press Esc to see all the rocks again");
    }
    if (isComparing()) {
        content.divider = dividerPixel();
        content.heldCaption = tr("A, held: %1").arg(snapshot_->summary);
        content.liveCaption = tr("B, now: %1").arg(summary());
    }
    hud_->setContent(std::move(content));
    update();
}

void Viewport::redrawInMotion() {
    motion_.start();
    if (tool() != nullptr && !driver_.isDragging()) {
        tool()->hover(std::nullopt);
    }
    inspector_.hover(std::nullopt);
}

void Viewport::initializeGL() {
    const QString problem =
        failureOf([this] { renderer_ = std::make_unique<CachedRenderer>(*this); });
    if (renderer_) {
        connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::releaseEasels);
    } else {
        emit failed(problem);
    }
}

void Viewport::paintGL() {
    if (!renderer_) {
        return;
    }
    const QString problem = failureOf([this] {
        FrameInputs frameInputs{driver_.marked(inspector_.drawnScene()),
                                manikin_,
                                {.quality = qualityFor(*renderer_, motion_.isActive()),
                                 .textures = !isClay_ && !showsFaults_},
                                camera_,
                                devicePixelRatioF()};
        if (renderer_->draw(frameInputs, haste_) && showsFrameFigures_) {
            QMetaObject::invokeMethod(this, &Viewport::redraw, Qt::QueuedConnection);
        }
        if (!snapshot_) {
            heldEasel_.reset();
        } else if (isComparing_) {
            if (!heldEasel_) {
                heldEasel_ = std::make_unique<CachedRenderer>(*this);
            }
            frameInputs.drawnScene = snapshot_->inspector.drawnScene();
            hud_->setHeldImage(heldEasel_->imageOf(frameInputs, haste_));
        }
    });
    if (!problem.isEmpty()) {
        emit failed(problem);
    }
}

void Viewport::resizeEvent(QResizeEvent* event) {
    camera_.setViewport(width(), height());
    hud_->resize(size());
    if (renderer_) {
        renderer_->forget();
        if (terrain() != nullptr) {
            motion_.start();
        }
    }
    redraw();
    QOpenGLWidget::resizeEvent(event);
}

} // namespace scarp::ui
