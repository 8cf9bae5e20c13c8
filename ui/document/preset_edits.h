#pragma once

#include "core/project/preset.h"
#include "ui/document/document.h"

namespace scarp::ui {

// Each is one undo step. `name` is for a new layer, and `terrain` may be null.

/// Adds the preset's layers, and selects the first of them. False if the project cannot take them.
bool addPresetLayers(Document& document, const Preset& preset, const QString& name,
                     const Heightfield* terrain);

/// A style of cliff goes to the selected layer, or to the first that dresses cliffs. Edging gets a
/// layer of its own, since in place of the cliffs it would leave them bare.
void applyPreset(Document& document, const Preset& preset, const QString& name,
                 const Heightfield* terrain, bool keepsRockSize);

/// Metres at which about a tenth of the terrain is under water.
double usualWaterLevel(const Heightfield& terrain);

} // namespace scarp::ui
