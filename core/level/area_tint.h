#pragma once

#include "core/level/level_evaluator.h"
#include "core/pipeline/overlay.h"

namespace scarp {

/// Where a layer goes, as a tint on the ground. `scene` is the layer's own.
Overlay drawLayerArea(const Scene& scene, const Layer& layer, const LayerBitmaps& bitmaps,
                      const LayerSurvey& survey, const CancelFlag& cancel);

/// How much detail the ground is to have. `detail` may be null.
Overlay drawDetail(const Heightfield& terrain, const DetailMap* detail, const CancelFlag& cancel);

/// Draws the border of the scene's area on the ground, if it has one.
void outlineWorkArea(Overlay& overlay, const Scene& scene);

} // namespace scarp
