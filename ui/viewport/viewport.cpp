#include "ui/viewport/viewport.h"

#include "core/analysis/walking.h"
#include "core/level/area_bounds.h"
#include "render/view/viewpoints.h"
#include "ui/base/qt_text.h"
#include "ui/viewport/frame_card.h"
#include "ui/widgets/theme.h"

#include <QOpenGLContext>
#include <QPainter>

namespace scarp::ui {
namespace {

constexpr std::chrono::milliseconds pauseBeforeSharpening{250};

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
    setAttribute(Qt::WA_OpaquePaintEvent);
    motion_.setSingleShot(true);
    motion_.setInterval(pauseBeforeSharpening);
    connect(&motion_, &QTimer::timeout, this, [this] {
        // A slow picture would take the processor from the result that the hand is waiting for.
        if (document_.isDragging() && result_.isBusy()) {
            motion_.start();
        } else {
            pointAt(cursor_);
        }
    });
    strides_.setInterval(15);
    connect(&strides_, &QTimer::timeout, this, &Viewport::stride);
    connect(&result, &LiveResult::shownResultChanged, this, &Viewport::takeResult);
    connect(&result, &LiveResult::changed, this, [this] {
        if (isComparing()) {
            redraw();
        }
    });
    connect(&document, &Document::replaced, this, [this] { driver_.cancel(); });
    connect(&inspector_, &Inspector::changed, this, &Viewport::redraw);
    connect(&inspector_, &Inspector::failed, this, &Viewport::failed);
    connect(&renderer_, &RenderThread::drawn, this, &Viewport::takeFrame);
    connect(&renderer_, &RenderThread::failed, this, &Viewport::failed);
    connect(&result, &LiveResult::exported, this, &Viewport::followExports);
}

Viewport::~Viewport() = default;

bool Viewport::isAtRest() const {
    return !motion_.isActive() && !inspector_.isBusy() &&
           !(tool() != nullptr && tool()->isBusy()) && renderer_.isDone() &&
           !(snapshot_ && (snapshot_->inspector.isBusy() || !snapshot_->renderer->isDone()));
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

void Viewport::viewCliff() {
    if (terrain() != nullptr) {
        leaveWalk();
        scarp::viewCliff(camera_, result_.shownResult().scene, sun_);
        pointAt(cursor_);
    }
}

Bookmark Viewport::bookmark(const std::string& name) const {
    return bookmarkOf(name, camera_, sun_, *terrain());
}

void Viewport::goTo(const Bookmark& bookmark) {
    if (terrain() != nullptr) {
        leaveWalk();
        goToBookmark(camera_, bookmark, *terrain());
        setSun(bookmark.sun);
    }
}

void Viewport::setSun(const Sun& sun) {
    sun_ = sun;
    motion_.start();
    emit modeChanged();
    pointAt(cursor_);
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
    redraw();
}

void Viewport::setShowsChanges(bool shows) {
    showsChanges_ = shows;
    followExports();
}

void Viewport::followExports() {
    inspector_.compareWith(showsChanges_ ? std::optional(document_.project().exports)
                                         : std::nullopt);
}

void Viewport::setCoveredHeight(int height) {
    coveredHeight_ = height;
    refreshHud();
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
    snapshot_ = std::make_unique<Snapshot>(*this);
    snapshot_->summary = summary();
    snapshot_->inspector.setShownResult(result_.shownResult());
    snapshot_->inspector.setShowsFaults(showsFaults_);
    connect(&snapshot_->inspector, &Inspector::changed, this, &Viewport::redraw);
    connect(&snapshot_->inspector, &Inspector::failed, this, &Viewport::failed);
    connect(snapshot_->renderer.get(), &RenderThread::drawn, this, &Viewport::takeFrame);
    connect(snapshot_->renderer.get(), &RenderThread::failed, this, &Viewport::failed);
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

QImage Viewport::picture() const {
    QImage image = renderer_.frame().image;
    image.setDevicePixelRatio(static_cast<double>(image.width()) / width());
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

void Viewport::takeResult() {
    const ShownResult& shownResult = result_.shownResult();
    if (terrain() != nullptr) {
        const Project& project = shownResult.source.project;
        Subject subject{shownResult.source.opening, project.heightmap, project.heightmapOptions,
                        boundsOfArea(shownResult.scene), project.area};
        if (isOtherSubject(subject)) {
            snapshot_.reset();
            manikin_.reset();
            const std::vector<Bookmark>& bookmarks = document_.project().bookmarks;
            if (!bookmarks.empty() && !project.area &&
                (!subject_ || subject_->opening != subject.opening)) {
                goTo(bookmarks.front());
            } else {
                viewCliff();
            }
            followExports();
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
    if ((document_.isDragging() || !renderer_.isDone()) && shownResult.overlay &&
        shownResult.overlay->rocks) {
        motion_.start();
    }
    inspector_.setShownResult(shownResult);
}

void Viewport::announceLookout() {
    const Vec2 foreground = camera_.viewport().cwiseProduct(Vec2(0.5F, 0.6F));
    emit lookedAt(onMap(camera_.pointUnder(*terrain(), foreground)));
}

FrameInputs Viewport::plainInputs() const {
    return {inspector_.drawnScene(),
            camera_,
            devicePixelRatioF(),
            sun_,
            !isClay_ && !showsFaults_ && !showsChanges_,
            manikin_};
}

void Viewport::requestFrames() {
    FrameInputs inputs = plainInputs();
    inputs.drawnScene = driver_.marked(inputs.drawnScene);
    inputs.isMoving = motion_.isActive();
    renderer_.request(inputs);
    if (isComparing()) {
        inputs.drawnScene = snapshot_->inspector.drawnScene();
        snapshot_->renderer->request(inputs);
    }
}

void Viewport::redraw() {
    if (std::exchange(requestedCamera_, camera_) != camera_ && terrain() != nullptr) {
        motion_.start();
        announceLookout();
    }
    if (isVisible()) {
        requestFrames();
    }
    refreshHud();
}

void Viewport::takeFrame() {
    if (renderer_.frame().work.isLitAnew) {
        litFrame_ = renderer_.frame();
    }
    refreshHud();
}

void Viewport::refreshHud() {
    Hud::Content content;
    content.frame = showsFrameFigures_ ? frameCardOf(litFrame_) : Card();
    // That of the picture, or a gizmo would run ahead of its rock.
    content.camera = renderer_.frame().image.isNull() ? camera_ : renderer_.frame().camera;
    content.coveredHeight = coveredHeight_;
    if (const UnexportedChanges* changes = inspector_.changes()) {
        content.changes = Hud::cardOf(*changes);
    }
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
        content.held = snapshot_->renderer->frame().image;
        content.heldCaption = tr("A, held: %1").arg(snapshot_->summary);
        content.liveCaption = tr("B, now: %1").arg(summary());
    }
    hud_->setContent(std::move(content));
    emit drawn();
}

void Viewport::redrawInMotion() {
    motion_.start();
    if (tool() != nullptr && !driver_.isDragging()) {
        tool()->hover(std::nullopt);
    }
    inspector_.hover(std::nullopt);
}

void Viewport::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (const QImage& image = renderer_.frame().image; image.isNull()) {
        painter.fillRect(rect(), theme::field);
    } else {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(rect(), image);
    }
}

void Viewport::showEvent(QShowEvent* /*event*/) {
    redraw();
}

void Viewport::resizeEvent(QResizeEvent* /*event*/) {
    camera_.setViewport(width(), height());
    hud_->resize(size());
    redraw();
}

} // namespace scarp::ui
