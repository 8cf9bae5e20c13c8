#pragma once

#include "core/model/bookmark.h"
#include "core/pipeline/scene.h"
#include "render/view/camera.h"

namespace scarp {

/// Of length 1.
Vec3 towardsSun(const Sun& sun);

/// Over the camera's shoulder and to one side, which shows the relief of the wall that it faces.
Sun sunBehind(const Camera& camera);

Bookmark bookmarkOf(std::string name, const Camera& camera, const Sun& sun,
                    const Heightfield& terrain);
void goToBookmark(Camera& camera, const Bookmark& bookmark, const Heightfield& terrain);

/// Faces a tall cliff in the sun, from near enough to tell its rocks apart. A map that is so small,
/// or has no cliff, is seen whole from the air.
void viewCliff(Camera& camera, const Scene& scene, const Sun& sun);

} // namespace scarp
