#include "core/io/project/markup_loader.h"

namespace scarp {

std::shared_ptr<const MarkupRaster> MarkupLoader::load(const Heightfield& terrain,
                                                       const Markup& markup,
                                                       const MaskImage& exclusion,
                                                       const CancelFlag& cancel) {
    cache_.forgetUse();
    const auto bitmapOf = [&](const MaskImage& mask) {
        return cache_.bitmapOf(mask.file, mask.reading, MaskDepth::Marks, terrain);
    };
    MaskBitmaps bitmaps;
    for (const MaskImage& mask : markup.masks) {
        bitmaps.ofMasks.push_back(bitmapOf(mask));
    }
    bitmaps.exclusion = bitmapOf(exclusion);
    masks_ = cache_.takeUsed();
    bitmaps_ = std::move(bitmaps);
    return rasterizer_.rasterize(terrain, markup, bitmaps_, cancel);
}

std::shared_ptr<const Guides> MarkupLoader::guidesOf(const Heightfield& terrain,
                                                     const Markup& markup) {
    Markup others = markup;
    others.roads.clear();
    return std::make_shared<const Guides>(terrain, markup,
                                          withoutRoads_.rasterize(terrain, others, bitmaps_));
}

} // namespace scarp
