#pragma once

#include "core/io/export/changes.h"
#include "core/io/export/export_scene.h"

#include <functional>

namespace scarp {

class FileBatch;

/// What an export did to the files of its streaming cells.
struct CellFileCounts {
    std::size_t written = 0;
    std::size_t unchanged = 0;
    std::size_t removed = 0;

    bool operator==(const CellFileCounts&) const = default;
};

/// A line of an index.
struct ListedCell {
    std::size_t rocks;
    Hash hash; ///< Of its file's bytes.
};

using ListedCells = std::map<StreamingCell, ListedCell>;

/// The files of one pattern, which may be given their rocks a few cells at a time.
class CellFiles {
public:
    CellFiles(Path pattern, FingerprintReader read)
        : pattern_(std::move(pattern)), counter_(read) {}

    /// Adds to the batch the file of each of the scene's cells whose bytes differ from those on
    /// disk.
    void add(FileBatch& batch, const ExportScene& scene,
             const std::function<std::string(const ExportScene&)>& encode);

    /// Cells whose files are on disk already.
    void adopt(const ListedCells& cells);

    /// Adds the index if that differs, and the removal of every other file that the pattern names.
    void finish(FileBatch& batch, const ExportScene& scene);

    const Path& pattern() const { return pattern_; }
    const ListedCells& listed() const { return listed_; }
    const CellFileCounts& counts() const { return counts_; }
    ExportChanges changes() const { return counter_.changes(); }

private:
    Path pattern_;
    ChangeCounter counter_;
    ListedCells listed_;
    CellFileCounts counts_;
};

/// As JSON.
std::string encodeListedCells(const ListedCells& cells, const Path& pattern);

} // namespace scarp
