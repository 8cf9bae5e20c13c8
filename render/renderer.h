#pragma once

#include "core/inspect/rock_tints.h"
#include "render/camera.h"

#include <cstddef>
#include <functional>
#include <memory>
#include <string>

namespace scarp {

struct GroundPlan;

enum class PictureQuality {
    Draft,  ///< Half the resolution and coarser meshes: for a software renderer on the move.
    Normal, ///< Smoothed edges and shaded crevices.
    Best    ///< Four samples a pixel: for a picture at rest or in a file.
};

struct DisplayOptions {
    PictureQuality quality = PictureQuality::Normal;
    bool shadows = true;
    bool textures = true;    ///< Off: shaded rocks are all clay.
    float sunBearing = 240;  ///< Degrees, as Camera::yaw: the way one looks to face the sun.
    float sunElevation = 34; ///< Degrees above the horizon.

    bool operator==(const DisplayOptions&) const = default;
};

/// A human figure, for scale.
struct Manikin {
    static constexpr float height = 1.8F; ///< Metres.

    Vec3 feet;
    float yaw = 0; ///< Of a camera that sees it from the front.

    bool operator==(const Manikin&) const = default;
};

/// The work of one frame. Whatever could be kept from the frame before counts nothing.
struct FrameStatistics {
    std::size_t drawCalls = 0;
    std::size_t triangles = 0;
    std::size_t rocks = 0;      ///< Drawn into the view, not into shadow maps.
    std::size_t shadowMaps = 0; ///< Redrawn.
    std::size_t uploadedBytes = 0;
    bool isLitAnew = false; ///< False if only cells and lines were redrawn.

    /// Spent in draw() on all but the driver's drawing: waiting, culling and uploading.
    double preparingMilliseconds = 0;

    /// False if a hurried frame has made do with coarser ground, or with older rocks or colours.
    bool isComplete = true;
};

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
    void setPlan(std::shared_ptr<const GroundPlan> plan);

    /// Its cells, lines and boxes lie over those of the overlay, and its rocks, if it has a list,
    /// stand in for the overlay's. Null for none.
    void setMarks(std::shared_ptr<const Overlay> marks);

    /// From now on draw() does not wait for meshes, sorted rocks and paint, but has them made on
    /// other threads and shows what is at hand. `whenReady` is called, on any thread, when another
    /// frame would show more. With null, as at first, every frame is complete.
    void hurry(std::function<void()> whenReady);

    void setManikin(const std::optional<Manikin>& manikin);
    void setOptions(const DisplayOptions& options);

    /// Fills the framebuffer that is bound, which needs neither depth nor samples, and leaves it
    /// bound. The size is in device pixels: Camera::viewport() times any high-DPI scale.
    /// While the camera, the options and the rocks stay the same, only cells and lines are redrawn.
    /// Throws Error if the graphics card runs out of memory.
    FrameStatistics draw(const Camera& camera, int width, int height);

    /// As the driver names itself.
    const std::string& deviceName() const;

    /// True without a graphics card, where PictureQuality::Draft is worth using during a drag.
    bool isSoftware() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace scarp
