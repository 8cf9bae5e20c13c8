#pragma once

#include "core/io/project/mask_cache.h"
#include "core/model/markup/guides.h"
#include "core/model/markup/markup_rasterizer.h"

namespace scarp {

/// A MarkupRasterizer that reads the masks too, each again only once its file has changed. Use it
/// from one thread at a time.
class MarkupLoader {
public:
    /// As MarkupRasterizer::rasterize. The file of `exclusion` may be empty. Throws an Error that
    /// names the file and the cause.
    std::shared_ptr<const MarkupRaster> load(const Heightfield& terrain, const Markup& markup,
                                             const MaskImage& exclusion,
                                             const CancelFlag& cancel = CancelFlag::never());

    /// For the markup of the last load.
    std::shared_ptr<const Guides> guidesOf(const Heightfield& terrain, const Markup& markup);

    /// Those of the last load.
    const std::vector<LoadedMask>& masks() const { return masks_; }

private:
    MaskCache cache_;
    std::vector<LoadedMask> masks_;
    MaskBitmaps bitmaps_;
    MarkupRasterizer rasterizer_;
    MarkupRasterizer withoutRoads_;
};

} // namespace scarp
