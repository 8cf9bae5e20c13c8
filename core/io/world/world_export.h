#pragma once

#include "core/io/export/export.h"
#include "core/io/world/part_record.h"
#include "core/io/world/world_dresser.h"

namespace scarp {

/// Whether it is one map, and small enough to be dressed as one.
bool isDressedAtOnce(const WorldTerrain& world);

/// Whether a world is dressed in windows when nothing else asks for it. Throws an Error if it is
/// too large for one map, and a set-up or a stage needs it as one.
bool isBakedInWindows(const WorldTerrain& world, const Project& project,
                      const std::vector<ExportSetup>& setups);

/// Why it cannot be; or none.
std::optional<std::string> whyNotInWindows(const Project& project,
                                           const std::vector<ExportSetup>& setups);

/// Throws an Error unless all that the set-ups write are files for streaming cells.
void checkSetupsForParts(const std::vector<ExportSetup>& setups);

/// Called with the windows that are done, and with their count.
using WindowProgress = std::function<void(std::size_t, std::size_t)>;

// The outputs must have been checked. The files of streaming cells are written as soon as they are
// known; indices, records and whole files are left in the batch.

ExportSummary exportWorld(FileBatch& batch, WorldDresser& dresser,
                          const std::vector<ExportSetup>& setups,
                          const WindowProgress& progress = {});

/// Only the files that are this part's.
ExportSummary exportPart(FileBatch& batch, WorldDresser& dresser,
                         const std::vector<ExportSetup>& setups, const BakePart& part,
                         const WindowProgress& progress = {});

/// Writes the indices of so many parts, and removes stale files. Throws an Error that names every
/// part that is missing, was made from other inputs, or whose files have changed since.
ExportSummary finishParts(FileBatch& batch, WorldDresser& dresser,
                          const std::vector<ExportSetup>& setups, int count);

} // namespace scarp
