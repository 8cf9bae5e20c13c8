#include "render/renderer.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "render/light/light_pass.h"
#include "render/overlay/cell_paint.h"
#include "render/overlay/line_pass.h"
#include "render/overlay/plan_paint.h"
#include "render/rocks/manikin_shape.h"
#include "render/rocks/rock_pass.h"
#include "render/terrain/terrain_pass.h"

#include <epoxy/gl.h>

namespace scarp {

/// Everything that the caller sets.
struct RenderSubject {
    std::shared_ptr<const Heightfield> terrain;
    std::shared_ptr<const Library> library;
    std::shared_ptr<const Overlay> overlay = std::make_shared<const Overlay>();
    std::shared_ptr<const RockTints> tints;
    std::shared_ptr<const GroundPlan> plan;
    std::optional<Manikin> manikin;
    DisplayOptions options;
    Camera camera;
};

namespace {

constexpr int mostSupersampledPixels = 6'000'000; ///< Finer screens hardly need it.

std::string driverText(GLenum name) {
    const GLubyte* text = glGetString(name);
    return text != nullptr ? reinterpret_cast<const char*>(text) : "none";
}

Eigen::Vector2i workingSize(PictureQuality quality, int width, int height) {
    const Eigen::Vector2i size(width, height);
    if (quality == PictureQuality::Draft) {
        return (size.array() + 1) / 2;
    }
    const bool supersamples = quality == PictureQuality::Best &&
                              size.cast<double>().prod() <= mostSupersampledPixels &&
                              2 * size.maxCoeff() <= gl::largestTextureSide();
    return supersamples ? 2 * size : size;
}

/// The pixels that a simplified shape may be out.
float coarsenessOf(PictureQuality quality) {
    if (quality == PictureQuality::Draft) {
        return 2.5F;
    }
    return quality == PictureQuality::Normal ? 0.9F : 0.5F;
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
    /// Hands what has changed to the passes, and says whether the lit picture is out of date.
    bool takeChanges();
    void takeRocks();
    Bounds sceneBounds() const;
    float cellSize() const { return next.terrain ? next.terrain->cellSize() : 1; }
    void drawSolids(const View& view, FrameStatistics& statistics);
    void drawLitPicture(const View& view, float pixelRatio, FrameStatistics& statistics);
    void drawOverlay(const View& view, float pixelRatio, FrameStatistics& statistics);

    std::string deviceName = driverText(GL_RENDERER);
    bool isSoftware = std::ranges::any_of(
        std::array{"llvmpipe", "softpipe", "swiftshader", "software", "basic render"},
        [&](const char* word) { return lowerCase(deviceName).find(word) != std::string::npos; });

    RenderSubject next;
    RenderSubject drawn;
    bool isLit = false;
    bool cellsChanged = true;

    TerrainPass terrain;
    RockPass rocks;
    SunShadows shadows{std::min(isSoftware ? 2048 : 4096, gl::largestTextureSide())};
    LightPass light;
    CellPaint cells;
    PlanPaint plan;
    LinePass lines;
    gl::ScreenProgram paintCells{"paint.frag"};
    gl::ScreenProgram paintWithPlan{"paint.frag", "SHOWS_PLAN"};
    gl::ScreenProgram rescale{"present.frag"};
    gl::ScreenProgram smooth{"present.frag", "SMOOTHS_EDGES"};
    std::unique_ptr<FrameImages> images;
};

Renderer::Renderer() {
    if (!epoxy_is_desktop_gl() || epoxy_gl_version() < 33) {
        throw Error("Scarp needs OpenGL 3.3 to draw, and the graphics driver offers: " +
                    driverText(GL_VERSION) + ". A newer driver may help.");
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

void Renderer::setPlan(std::shared_ptr<const GroundPlan> plan) {
    parts_->next.plan = std::move(plan);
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

bool Renderer::Parts::takeChanges() {
    const bool newTerrain = next.terrain != drawn.terrain;
    const bool newRocks = next.library != drawn.library ||
                          next.overlay->rocks != drawn.overlay->rocks ||
                          next.tints != drawn.tints || next.manikin != drawn.manikin;
    if (newTerrain) {
        terrain.setTerrain(next.terrain);
    }
    if (newRocks) {
        takeRocks();
    }
    if (newTerrain || newRocks) {
        shadows.forget();
    }
    if (newTerrain || next.overlay != drawn.overlay) {
        lines.setLines(*next.overlay, cellSize());
        cellsChanged = true;
    }
    const bool looksDifferent = next.camera != drawn.camera || next.options != drawn.options ||
                                next.overlay->rockStyle != drawn.overlay->rockStyle;
    drawn = next;
    return newTerrain || newRocks || looksDifferent;
}

void Renderer::Parts::takeRocks() {
    constexpr Colour overalls{255, 96, 24};
    Library library = next.library ? *next.library : Library();
    const auto prefabs = static_cast<int>(library.size());
    if (next.manikin) {
        library.push_back(manikinShape());
    }
    rocks.reset(std::move(library));
    if (next.manikin) {
        const Quat turn(turnAbout(Vec3::UnitY(), -next.manikin->yaw));
        rocks.add({0, prefabs, next.manikin->feet, turn}, overalls);
    }
    if (!next.overlay->rocks) {
        return;
    }
    for (const Placement& rock : *next.overlay->rocks) {
        if (rock.prefab >= 0 && rock.prefab < prefabs) {
            const bool isTinted = next.tints && next.tints->contains(rock.id);
            rocks.add(rock, isTinted ? next.tints->at(rock.id) : Colour{.alpha = 0});
        }
    }
}

Bounds Renderer::Parts::sceneBounds() const {
    Bounds bounds = rocks.bounds();
    if (next.terrain) {
        bounds.extend(next.terrain->bounds()).extend(Vec3(0, plinthFloor(*next.terrain), 0));
    }
    return bounds.isEmpty() ? Bounds(Vec3::Zero(), Vec3::Ones()) : bounds;
}

void Renderer::Parts::drawSolids(const View& view, FrameStatistics& statistics) {
    terrain.draw(view, statistics);
    rocks.draw(view, next.overlay->rockStyle, next.options.textures, statistics);
}

void Renderer::Parts::drawLitPicture(const View& view, float pixelRatio,
                                     FrameStatistics& statistics) {
    const Bounds scene = sceneBounds();
    const SunShadows::Focus focus = next.terrain
                                        ? focusOf(*next.terrain, next.camera)
                                        : SunShadows::Focus{scene.center(), scene.sizes().norm()};
    glEnable(GL_DEPTH_TEST);
    shadows.update(next.options, scene, focus, [&](const View& fromSun) {
        drawSolids(fromSun, statistics);
        ++statistics.shadowMaps;
    });
    images->surfaceTarget.bind();
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    drawSolids(view, statistics);
    glDisable(GL_DEPTH_TEST);
    light.draw(
        view, *images, shadows,
        {scene, std::sqrt(cellSize()), pixelRatio, next.options.quality == PictureQuality::Draft},
        statistics);
}

void Renderer::Parts::drawOverlay(const View& view, float pixelRatio, FrameStatistics& statistics) {
    const bool hasCells = next.terrain && !next.overlay->cells.empty();
    const bool hasPlan = next.terrain && next.plan;
    gl::ScreenProgram& paint = hasPlan ? paintWithPlan : paintCells;
    images->paintedTarget.bind();
    view.apply(paint);
    paint.set("lit", images->lit);
    paint.set("depths", images->depths);
    paint.set("hasCells", hasCells);
    if (hasCells) {
        cells.update(*next.terrain, next.overlay->cells, cellsChanged, view.origin());
        cellsChanged = false;
        cells.apply(paint);
    }
    if (hasPlan) {
        plan.update(next.plan);
        plan.apply(paint);
        paint.set("mapCells", Vec2(next.terrain->columns() - 1, next.terrain->rows() - 1));
    }
    paint.set("cellSize", cellSize());
    paint.fill();
    ++statistics.drawCalls;
    lines.draw(view, images->depths, pixelRatio, statistics);
}

FrameStatistics Renderer::draw(const Camera& camera, int width, int height) {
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
    const PictureQuality quality = parts.next.options.quality;
    const Eigen::Vector2i size = workingSize(quality, width, height);
    if (parts.takeChanges()) {
        parts.isLit = false;
    }
    if (!parts.images || parts.images->lit.width() != size.x() ||
        parts.images->lit.height() != size.y()) {
        parts.images.reset();
        parts.images = std::make_unique<FrameImages>(size.x(), size.y());
        parts.isLit = false;
    }
    const View view(camera, parts.sceneBounds(), clearanceOf(parts.next), size.cast<float>(),
                    coarsenessOf(quality));
    const float pixelRatio = static_cast<float>(size.y()) / camera.viewport().y();
    if (!parts.isLit) {
        parts.drawLitPicture(view, pixelRatio, statistics);
        parts.isLit = true;
    }
    parts.drawOverlay(view, pixelRatio, statistics);

    outer.bind(width, height);
    gl::ScreenProgram& present = size.x() == width ? parts.smooth : parts.rescale;
    view.apply(present);
    present.set("picture", parts.images->painted);
    present.fill();
    ++statistics.drawCalls;

    glBindVertexArray(0);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    glUseProgram(0);
    if (glGetError() == GL_OUT_OF_MEMORY) {
        throw Error("The graphics card ran out of memory.");
    }
    return statistics;
}

} // namespace scarp
