#pragma once

#include "core/base/path_text.h"
#include "core/io/export/cell_files.h"
#include "core/io/export/changes.h"
#include "core/io/files/source_files.h"
#include "core/level/dressing.h"
#include "core/project/project.h"

#include <set>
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
    std::optional<CellFileCounts> cells = {}; ///< If the path is a pattern of cells.
};

struct ExportSummary {
    std::size_t rocks = 0;
    std::vector<ExportedFile> files;
};

/// Adds the files of exports to a batch, with the files that they name.
class ExportWriter {
public:
    explicit ExportWriter(FileBatch& batch) : batch_(batch) {}

    ExportedFile addFile(const ExportScene& scene, const Path& file);

    static CellFiles cellFilesOf(const Path& pattern);
    void addCells(const ExportScene& scene, CellFiles& files);

private:
    std::string encode(const ExportScene& scene, const Path& file);

    FileBatch& batch_;
    std::set<Path> sideFiles_; ///< Those that have been seen to.
};

/// Writes a dressing's rocks to the files of each set-up, in the formats that their
/// extensions name. On an Error, as for a file among `sources`, every file is left as it was.
ExportSummary exportRocks(const Project& project, const Dressing& dressing,
                          const std::vector<ExportSetup>& setups, const SourceFiles& sources);

/// The same into a batch, of outputs that have been checked.
ExportSummary addExports(FileBatch& batch, const Project& project, const Dressing& dressing,
                         const std::vector<ExportSetup>& setups);

/// The bytes that exportRocks would write to `file` under the project's first set-up.
std::string encodeRocks(const Project& project, const Dressing& dressing, const Path& file);

/// Throws as exportFormatOf does.
FingerprintReader fingerprintReaderOf(const Path& file);

} // namespace scarp
