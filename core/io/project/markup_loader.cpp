#include "core/io/project/markup_loader.h"

#include "core/io/terrain/heightmap.h"

namespace scarp {

std::shared_ptr<const MarkupRaster> MarkupLoader::load(const Heightfield& terrain,
                                                       const Markup& markup, const Path& exclusion,
                                                       const CancelFlag& cancel) {
    std::erase_if(bitmaps_, [&](const auto& entry) {
        return entry.first != exclusion &&
               std::ranges::count(markup.masks, entry.first, &MaskImage::file) == 0;
    });
    const auto bitmapIn = [&](const Path& file) {
        return bitmaps_[file].get(file, [&] { return loadMaskBitmap(file); });
    };
    MaskBitmaps bitmaps;
    for (const MaskImage& mask : markup.masks) {
        bitmaps.ofMasks.push_back(bitmapIn(mask.file));
    }
    if (!exclusion.empty()) {
        bitmaps.exclusion = bitmapIn(exclusion);
    }
    return rasterizer_.rasterize(terrain, markup, bitmaps, cancel);
}

} // namespace scarp
