#include "render/renderer.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/base/text.h"
#include "render/passes/light/light_pass.h"
#include "render/passes/overlay/cell_paint.h"
#include "render/passes/overlay/line_pass.h"
#include "render/passes/overlay/markup_paint.h"
#include "render/passes/rocks/rock_pass.h"
#include "render/passes/terrain/ground_colours.h"
#include "render/passes/terrain/terrain_pass.h"

#include <epoxy/gl.h>

namespace scarp {

/// Everything that the caller sets.
struct RenderSubject {
    std::shared_ptr<const Heightfield> terrain;
    std::shared_ptr<const Library> library;
    std::shared_ptr<const Overlay> overlay = std::make_shared<const Overlay>();
    std::shared_ptr<const RockTints> tints;
    std::shared_ptr<const MarkupRaster> markupRaster;
    std::optional<Manikin> manikin;
    Scenery scenery;
    std::shared_ptr<const Overlay> marks;
    DisplayOptions options;
    Camera camera;
};

/// What the lit image was drawn for.
struct Lighting {
    Camera camera;
    DisplayOptions options;
    Eigen::Vector2i outputSize;
    View view;
};

namespace {

constexpr int mostSupersampledPixels = 6'000'000; ///< Finer screens hardly need it.

std::string driverText(GLenum name) {
    const GLubyte* text = glGetString(name);
    return text != nullptr ? reinterpret_cast<const char*>(text) : "none";
}

Eigen::Vector2i workingSize(RenderQuality quality, int width, int height) {
    const Eigen::Vector2i size(width, height);

    const bool supersamples = quality == RenderQuality::Best &&
                              size.cast<double>().prod() <= mostSupersampledPixels &&
                              2 * size.maxCoeff() <= gl::largestTextureSide();
    return supersamples ? 2 * size : size;
}

/// The pixels that a simplified shape may be out.
float coarsenessOf(RenderQuality quality) {
    if (quality == RenderQuality::Draft) {
        return 2.5F;
    }
    return quality == RenderQuality::Normal ? 0.9F : 0.5F;
}

/// Metres from the eye to the ground below it, or to the camera's target if that is nearer.
float clearanceOf(const RenderSubject& subject) {
    const Camera& camera = subject.camera;
    const float ground = subject.terrain ? subject.terrain->heightAt(onMap(camera.eye())) : 0;
    return std::fmin(camera.distance(), std::abs(camera.eye().y() - ground));
}

/// The foreground, where shadows need to be sharp.
SunShadows::Focus focusOf(const Heightfield& terrain, const Camera& camera) {
    const Vec3 seen = camera.pointUnder(terrain, camera.viewport().cwiseProduct(Vec2(0.5F, 0.55F)));
    const float distance = std::max((seen - camera.eye()).norm(), 40 * terrain.cellSize());
    return {camera.eye() + camera.forward() * distance, 0.9F * distance};
}

} // namespace

struct Renderer::Parts {
    void takeChanges();
    std::optional<Lighting> nextLighting(const Eigen::Vector2i& outputSize);
    SunShadows::Focus shadowFocus() const;
    Bounds sceneBounds() const;
    float cellSize() const { return next.terrain ? next.terrain->cellSize() : 1; }
    void drawSolids(const View& view, FrameStatistics& statistics);
    void drawLitImage(const Lighting& lighting, FrameStatistics& statistics);
    void drawOverlay(const View& view, float pixelRatio, FrameStatistics& statistics);

    std::string deviceName = driverText(GL_RENDERER);
    bool isSoftware = std::ranges::any_of(
        std::array{"llvmpipe", "softpipe", "swiftshader", "software", "basic render"},
        [&](const char* word) { return lowerCase(deviceName).find(word) != std::string::npos; });

    RenderSubject next;
    std::shared_ptr<const Heightfield> takenTerrain;
    std::unique_ptr<const Lighting> lit;
    bool isLitStale = false;      ///< The ground or the rocks have changed since.
    bool areShadowsRough = false; ///< They were cast by ground that lacked detail.

    TerrainPass terrain;
    GroundColours groundColours;
    RockPass rocks;
    SunShadows shadows{std::min(isSoftware ? 2048 : 4096, gl::largestTextureSide())};
    LightPass light;
    CellPaint cells;
    MarkupPaint markupRaster;
    LinePass lines;
    gl::ScreenProgram paintCells{"paint.frag"};
    gl::ScreenProgram paintWithMarkup{"paint.frag", "SHOWS_MARKUP"};
    gl::ScreenProgram rescale{"present.frag"};
    gl::ScreenProgram smooth{"present.frag", "SMOOTHS_EDGES"};
    std::unique_ptr<FrameImages> images;
    FrameBudget budget; ///< Last, as it waits for its threads.
};

Renderer::Renderer() {
    if (!epoxy_is_desktop_gl() || epoxy_gl_version() < 33) {
        throw Error(Message::tr("Scarp needs OpenGL 3.3 to draw, and the graphics driver offers: "
                                "%1. A newer driver may help.",
                                {driverText(GL_VERSION)}));
    }
    const gl::OuterTarget outer;
    parts_ = std::make_unique<Parts>();
}

Renderer::~Renderer() = default;

void Renderer::setTerrain(std::shared_ptr<const Heightfield> terrain) {
    parts_->next.terrain = std::move(terrain);
}

void Renderer::setLibrary(std::shared_ptr<const Library> library) {
    parts_->next.library = std::move(library);
}

void Renderer::setOverlay(std::shared_ptr<const Overlay> overlay) {
    parts_->next.overlay = overlay ? std::move(overlay) : std::make_shared<const Overlay>();
}

void Renderer::setTints(std::shared_ptr<const RockTints> tints) {
    parts_->next.tints = std::move(tints);
}

void Renderer::setMarkupRaster(std::shared_ptr<const MarkupRaster> markupRaster) {
    parts_->next.markupRaster = std::move(markupRaster);
}

void Renderer::setMarks(std::shared_ptr<const Overlay> marks) {
    parts_->next.marks = std::move(marks);
}

void Renderer::drawProgressively(std::function<void()> whenReady) {
    if (whenReady && parts_->isSoftware) {
        parts_->cells.useSmallSheets();
    }
    parts_->budget.drawProgressively(std::move(whenReady));
}

void Renderer::setScenery(const Scenery& scenery) {
    parts_->next.scenery = scenery;
}

void Renderer::setManikin(const std::optional<Manikin>& manikin) {
    parts_->next.manikin = manikin;
}

void Renderer::setOptions(const DisplayOptions& options) {
    parts_->next.options = options;
}

const std::string& Renderer::deviceName() const {
    return parts_->deviceName;
}

bool Renderer::isSoftware() const {
    return parts_->isSoftware;
}

void Renderer::Parts::takeChanges() {
    const FrameBudget::Stopwatch stopwatch(budget);
    const MapSquares map = MapSquares::of(next.terrain.get());
    if (next.terrain != takenTerrain) {
        if (!takenTerrain || !next.terrain || map != MapSquares::of(takenTerrain.get())) {
            rocks.forget();
            cells.forget();
            lines.forget();
            lit.reset();
        }
        takenTerrain = next.terrain;
        terrain.setTerrain(next.terrain);
        shadows.forget();
        isLitStale = true;
    }
    const RockPass::Change change =
        rocks.update({next.terrain, next.library,
                      next.marks && next.marks->rocks ? next.marks->rocks : next.overlay->rocks,
                      next.tints, next.manikin, next.overlay->rockStyle, next.options.textures,
                      gl::largestTextureSide(), next.scenery.obstacles},
                     budget);
    if (change == RockPass::Change::Shapes) {
        shadows.forgetRocks();
    }
    const bool hasNewColours = groundColours.update(next.scenery.colourMap, budget);
    isLitStale = isLitStale || change != RockPass::Change::None || hasNewColours;
    cells.update(map, {next.overlay, next.marks}, next.camera.eye(), budget);
    lines.update(map, {next.overlay, next.marks}, budget);
}

/// None if the lit image is to stay: it is up to date, or a better one is about to be possible.
std::optional<Lighting> Renderer::Parts::nextLighting(const Eigen::Vector2i& outputSize) {
    const FrameBudget::Stopwatch stopwatch(budget);
    const bool hasMoved = !lit || lit->camera != next.camera || lit->outputSize != outputSize;
    if (!hasMoved && !isLitStale && lit->options == next.options && terrain.isComplete()) {
        return std::nullopt;
    }
    const RenderQuality quality = next.options.quality;
    const View view(next.camera, sceneBounds(), clearanceOf(next),
                    workingSize(quality, outputSize.x(), outputSize.y()).cast<float>(),
                    coarsenessOf(quality));
    std::vector<View> views = shadows.viewsFor(next.options, sceneBounds(), shadowFocus());
    views.push_back(view);
    if (terrain.update(views, budget)) {
        isLitStale = true;
        if (std::exchange(areShadowsRough, false)) {
            shadows.forget();
        }
    }
    if (!hasMoved && (!terrain.isComplete() || rocks.isUploading())) {
        return std::nullopt;
    }
    return Lighting{next.camera, next.options, outputSize, view};
}

SunShadows::Focus Renderer::Parts::shadowFocus() const {
    return next.terrain ? focusOf(*next.terrain, next.camera)
                        : SunShadows::Focus{sceneBounds().center(), sceneBounds().sizes().norm()};
}

Bounds Renderer::Parts::sceneBounds() const {
    Bounds bounds = rocks.bounds();
    if (next.terrain) {
        bounds.extend(next.terrain->bounds()).extend(Vec3(0, plinthFloor(*next.terrain), 0));
    }
    return bounds.isEmpty() ? Bounds(Vec3::Zero(), Vec3::Ones()) : bounds;
}

void Renderer::Parts::drawSolids(const View& view, FrameStatistics& statistics) {
    budget.stopIfCancelled();
    terrain.draw(view, rocks.cover(), rocks.coverTexelSize(),
                 next.options.textures ? groundColours.texture() : nullptr, statistics);
    if (const bool isDraft = next.options.quality == RenderQuality::Draft;
        !isDraft || !view.isFromSun()) {
        rocks.draw(view, isDraft, budget, statistics);
    }
}

void Renderer::Parts::drawLitImage(const Lighting& lighting, FrameStatistics& statistics) {
    lit.reset();
    const View& view = lighting.view;
    const Eigen::Vector2i size = view.size().cast<int>();
    if (!images || images->lit.width() != size.x() || images->lit.height() != size.y()) {
        images.reset();
        images = std::make_unique<FrameImages>(size.x(), size.y());
    }
    const Bounds scene = sceneBounds();
    glEnable(GL_DEPTH_TEST);
    shadows.update(next.options, scene, shadowFocus(), [&](const View& fromSun) {
        drawSolids(fromSun, statistics);
        ++statistics.shadowMaps;
        areShadowsRough = areShadowsRough || !terrain.isComplete();
    });
    images->surfaceTarget.bind();
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    drawSolids(view, statistics);
    glDisable(GL_DEPTH_TEST);
    light.draw(view, *images, shadows,
               {scene, std::sqrt(cellSize()), view.size().y() / next.camera.viewport().y(),
                next.options.quality == RenderQuality::Draft},
               budget, statistics);
    lit = std::make_unique<const Lighting>(lighting);
    isLitStale = false;
    statistics.isLitAnew = true;
}

void Renderer::Parts::drawOverlay(const View& view, float pixelRatio, FrameStatistics& statistics) {
    const bool hasCells = !cells.isClear();
    const bool hasMarkup = next.terrain && next.markupRaster;
    gl::ScreenProgram& paint = hasMarkup ? paintWithMarkup : paintCells;
    images->paintedTarget.bind();
    view.apply(paint);
    paint.set("lit", images->lit);
    paint.set("depths", images->depths);
    paint.set("hasCells", hasCells);
    if (hasCells) {
        cells.apply(paint);
    }
    if (hasMarkup) {
        markupRaster.update(next.markupRaster, budget);
        statistics.isComplete = markupRaster.isComplete();
        markupRaster.apply(paint);
        paint.set("mapCells", Vec2(next.terrain->columns() - 1, next.terrain->rows() - 1));
    }
    paint.set("hasWater", next.terrain && next.scenery.waterLevel);
    paint.set("waterLevel", next.scenery.waterLevel.value_or(0) - view.origin().y());
    const auto map = next.terrain ? next.terrain->extent() : Eigen::AlignedBox2f(Vec2(0, 0));
    paint.set("mapCorner", map.min());
    paint.set("mapSize", Vec2(map.sizes()));
    paint.set("cellSize", cellSize());
    paint.fill();
    ++statistics.drawCalls;
    lines.draw(view, images->depths, pixelRatio, budget, statistics);
}

FrameStatistics Renderer::draw(const Camera& camera, int width, int height,
                               const CancelFlag& cancel) {
    FrameStatistics statistics;
    if (width < 1 || height < 1) {
        return statistics;
    }
    Parts& parts = *parts_;
    const gl::OuterTarget outer;
    // Whoever shares the context, such as a QPainter, may have left these otherwise.
    for (const GLenum feature :
         {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_SCISSOR_TEST, GL_STENCIL_TEST}) {
        glDisable(feature);
    }
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LESS);
    glClearDepth(1);
    glActiveTexture(GL_TEXTURE0);

    parts.next.camera = camera;
    const bool isSlow = parts.isSoftware && parts.next.options.quality != RenderQuality::Draft;
    parts.budget.beginFrame(isSlow && &cancel != &CancelFlag::never() ? &cancel : nullptr);
    parts.takeChanges();
    if (const auto lighting = parts.nextLighting({width, height})) {
        parts.drawLitImage(*lighting, statistics);
    }
    const View& view = parts.lit->view;
    parts.drawOverlay(view, view.size().y() / camera.viewport().y(), statistics);

    outer.bind(width, height);
    gl::ScreenProgram& present = parts.images->lit.width() == width ? parts.smooth : parts.rescale;
    view.apply(present);
    present.set("picture", parts.images->painted);
    present.fill();
    ++statistics.drawCalls;

    glBindVertexArray(0);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    glUseProgram(0);
    if (glGetError() == GL_OUT_OF_MEMORY) {
        throw Error(Message::tr("The graphics card ran out of memory."));
    }
    statistics.uploadedBytes = parts.budget.uploadedBytes();
    statistics.preparingMilliseconds = parts.budget.preparingMilliseconds();
    statistics.isComplete = statistics.isComplete && parts.terrain.isComplete() &&
                            parts.groundColours.isComplete() && parts.rocks.isComplete() &&
                            parts.cells.isComplete() && parts.lines.isComplete();
    parts.budget.endFrame();
    return statistics;
}

} // namespace scarp
