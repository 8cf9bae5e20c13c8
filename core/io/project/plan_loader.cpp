#include "core/io/project/plan_loader.h"

#include "core/io/terrain/heightmap.h"

namespace scarp {

std::shared_ptr<const GroundPlan> PlanLoader::load(const Heightfield& terrain, const Markup& markup,
                                                   const Path& exclusion,
                                                   const CancelFlag& cancel) {
    std::erase_if(pictures_, [&](const auto& entry) {
        return entry.first != exclusion &&
               std::ranges::count(markup.masks, entry.first, &MaskImage::file) == 0;
    });
    const auto pictureIn = [&](const Path& file) {
        return pictures_[file].get(stampOf(file), [&] { return loadExclusion(file); });
    };
    MaskPictures pictures;
    for (const MaskImage& mask : markup.masks) {
        pictures.ofMasks.push_back(pictureIn(mask.file));
    }
    if (!exclusion.empty()) {
        pictures.exclusion = pictureIn(exclusion);
    }
    return planner_.plan(terrain, markup, pictures, cancel);
}

} // namespace scarp
