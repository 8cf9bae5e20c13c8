#pragma once

#include "core/io/files/source_files.h"
#include "core/model/markup/markup_rasterizer.h"

namespace scarp {

/// A MarkupRasterizer that reads the masks too, each again only once its file has changed. Use it
/// from one thread at a time.
class MarkupLoader {
public:
    /// As MarkupRasterizer::markup raster. `exclusion` may be empty. Throws an Error that names the
    /// file and the cause.
    std::shared_ptr<const MarkupRaster> load(const Heightfield& terrain, const Markup& markup,
                                             const Path& exclusion,
                                             const CancelFlag& cancel = CancelFlag::never());

private:
    std::map<Path, CachedLoad<Path, std::shared_ptr<const MaskBitmap>>> bitmaps_;
    MarkupRasterizer rasterizer_;
};

} // namespace scarp
