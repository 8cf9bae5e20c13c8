#pragma once

#include "core/io/export/cell_files.h"

namespace scarp {

constexpr int mostBakeParts = 100000;

/// One of the shares in which several machines bake a world.
struct BakePart {
    int number = 1; ///< From 1.
    int count = 1;
};

// Each throws an Error that says what was expected.
int parsePartCount(std::string_view text);
BakePart parseBakePart(std::string_view text); ///< From K/N.

/// What a part has written of one pattern. It is the last file that the part writes.
struct PartRecord {
    Hash inputs = 0;
    ListedCells cells = {};
};

/// A hidden file beside the pattern's.
Path partRecordFileOf(const Path& pattern, const BakePart& part);

std::string encodePartRecord(const PartRecord& record, const Path& pattern);

/// Throws an Error that names the file and the cause.
PartRecord loadPartRecord(const Path& file);

} // namespace scarp
