#pragma once

#include "core/base/path_text.h"
#include "core/io/export/changes.h"
#include "core/pipeline/evaluation.h"
#include "core/project/project.h"

#include <string>
#include <vector>

namespace scarp {

class FileBatch;

struct ExportFormat {
    const char* extension; ///< Lower case, with its dot.
    const char* label;     ///< Such as "Placement JSON".
    bool takesTerrain = false;
    bool takesLocators = false;
};

std::vector<ExportFormat> exportFormats();

/// Throws an Error for a file whose extension names no format.
ExportFormat exportFormatOf(const Path& file);

struct ExportedFile {
    Path path;
    ExportChanges changes;
};

struct ExportSummary {
    std::size_t rocks = 0;
    std::vector<ExportedFile> files;
};

/// Writes a finished evaluation's rocks to each file, in the format that its extension names, and
/// the PNG of the ground under them unless `rockMask` is empty. The engine and the options are the
/// project's. On an Error, every file is left as it was.
ExportSummary exportRocks(const Project& project, const Evaluation& evaluation,
                          const std::vector<Path>& files, const Path& rockMask = {});

/// The same into a batch, of outputs that checkExport has passed.
ExportSummary addExports(FileBatch& batch, const Project& project, const Evaluation& evaluation,
                         const std::vector<Path>& files, const Path& rockMask);

/// How many rocks an export holds: an assembly counts as its members.
std::size_t exportedRockCount(const Evaluation& evaluation);

/// The bytes that exportRocks would write to `file`.
std::string encodeRocks(const Project& project, const Evaluation& evaluation, const Path& file);

/// Throws an Error for a wrong extension, and as checkOutputs does.
void checkExport(const Project& project, std::vector<Path> files, const Path& rockMask);

/// Throws an Error for a file that cannot be written, is named twice, or is read by the project.
void checkOutputs(const Project& project, const std::vector<Path>& files);

/// What a user should hear after an export, such as that it holds no rocks.
std::vector<std::string> exportWarnings(const Project& project, const Evaluation& evaluation,
                                        const std::vector<Path>& files);

} // namespace scarp
