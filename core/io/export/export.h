#pragma once

#include "core/base/path_text.h"
#include "core/io/project/project.h"
#include "core/pipeline/evaluation.h"

#include <string>
#include <vector>

namespace scarp {

struct ExportFormat {
    std::string extension; ///< Lower case, with its dot.
    std::string label;     ///< Such as "Placement JSON".
};

std::vector<ExportFormat> exportFormats();

/// Writes a finished evaluation's rocks to each file, in the format that its extension names.
/// On an Error, every file is left as it was.
void exportRocks(const Project& project, const Evaluation& evaluation,
                 const std::vector<Path>& files);

/// The bytes that exportRocks would write to `file`.
std::string encodeRocks(const Project& project, const Evaluation& evaluation, const Path& file);

/// Throws an Error for a file whose extension names no format.
void checkExportFormat(const Path& file);

/// Throws an Error for a file that cannot be written, is named twice, or is read by the project.
void checkOutputs(const Project& project, const std::vector<Path>& files);

/// What a user should hear after an export, such as that it holds no rocks.
std::vector<std::string> exportWarnings(const Project& project, const Evaluation& evaluation,
                                        const std::vector<Path>& files);

} // namespace scarp
