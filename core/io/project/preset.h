#pragma once

#include "core/base/path_text.h"
#include "core/pipeline/recipe.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace scarp {

/// A look that works on any map: a recipe without a terrain.
struct Preset {
    std::string name;
    std::string description;
    std::optional<double> rockSize; ///< Metres. Built-in presets leave it to the project.
    Recipe recipe;
};

/// "default" first.
const std::vector<Preset>& builtinPresets();

/// Ignores case, and takes a space, a hyphen and an underscore as the same. Null if there is none.
const Preset* findBuiltinPreset(std::string_view name);

/// Throws an Error that names the file and the cause.
Preset loadPreset(const Path& file);

void savePreset(const Preset& preset, const Path& file);

/// The bytes of a preset file, and back.
std::string encodePreset(const Preset& preset);
Preset decodePreset(std::string_view bytes);

} // namespace scarp
