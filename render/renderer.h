#pragma once

#include "core/analysis/rock_tints.h"
#include "core/base/cancel.h"
#include "render/view/camera.h"
#include "render/view/display_options.h"
#include "render/view/frame_statistics.h"
#include "render/view/scenery.h"

#include <cstddef>
#include <functional>
#include <memory>
#include <string>

namespace scarp {

struct MarkupRaster;

/// Draws a terrain and one stage's overlay. The constructor, draw() and the destructor need the
/// same OpenGL 3.3 core context to be current; the setters need none, and are cheap.
class Renderer {
public:
    /// Throws Error if the current context is older than OpenGL 3.3.
    Renderer();
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// Each takes null for none. Passing the same pointer again costs nothing.
    void setTerrain(std::shared_ptr<const Heightfield> terrain);
    void setLibrary(std::shared_ptr<const Library> library);
    void setOverlay(std::shared_ptr<const Overlay> overlay);
    void setTints(std::shared_ptr<const RockTints> tints);
    void setMarkupRaster(std::shared_ptr<const MarkupRaster> markupRaster);

    /// Its cells, lines and boxes lie over those of the overlay, and its rocks, if it has a list,
    /// stand in for the overlay's. Null for none.
    void setMarks(std::shared_ptr<const Overlay> marks);

    /// From now on draw() does not wait for meshes, sorted rocks and paint, but has them made on
    /// other threads and shows what is at hand. `whenReady` is called, on any thread, when another
    /// frame would show more. With null, as at first, every frame is complete.
    void drawProgressively(std::function<void()> whenReady);

    void setScenery(const Scenery& scenery);
    void setManikin(const std::optional<Manikin>& manikin);
    void setOptions(const DisplayOptions& options);

    /// Fills the framebuffer that is bound, which needs neither depth nor samples, and leaves it
    /// bound. The size is in device pixels: Camera::viewport() times any high-DPI scale.
    /// While the camera, the options and the rocks stay the same, only cells and lines are redrawn.
    /// Throws Error if the graphics card runs out of memory. A software renderer's fine frame,
    /// which is slow, throws Cancelled soon after `cancel` is set.
    FrameStatistics draw(const Camera& camera, int width, int height,
                         const CancelFlag& cancel = CancelFlag::never());

    /// As the driver names itself.
    const std::string& deviceName() const;

    /// True without a graphics card, where RenderQuality::Draft is worth using during a drag.
    bool isSoftware() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace scarp
