#pragma once

#include "core/project/project.h"

#include <string>
#include <string_view>
#include <vector>

namespace scarp {

/// Throws an Error that says what was expected.
WorkArea parseWorkArea(std::string_view text);

/// The built-in terrain and rocks under the default preset.
Project exampleProject();

/// By its extension, or by its first lines if it was saved under another. Also true for presets and
/// placement files, which loadProject refuses by name, and which must not be taken for RAW heights.
bool isProjectFile(const Path& file);

/// Reads the settings alone, so a project opens even if the files it names are missing.
/// Throws an Error that names the file and the cause.
Project loadProject(const Path& file);

/// Throws an Error that names the file, also for a project that would not open again.
void saveProject(const Project& project, const Path& file);

/// What saveProject would write.
std::string checkedProjectBytes(const Project& project, const Path& file);

/// The bytes of a project that is stored at `file`, and back.
std::string encodeProject(const Project& project, const Path& file);
Project decodeProject(std::string_view bytes, const Path& file);

} // namespace scarp
