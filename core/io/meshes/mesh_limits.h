#pragma once

#include "core/io/files/file_kind.h"

namespace scarp {

constexpr int maxMeshFileMegabytes = 512;
constexpr std::uint64_t maxRockFileTriangles = 2'000'000;
constexpr std::uint64_t maxTerrainMeshTriangles = 10'000'000;

void checkTriangleCount(std::uint64_t count, std::uint64_t most);
void checkNodeCount(std::size_t count, std::size_t depth);

/// Refuses what can be seen to be past the limits before Assimp, which allocates by the counts in
/// a file and recurses by its nesting, gets to read it.
void checkMeshBytes(std::string_view bytes, FileKind kind, std::uint64_t maxTriangles);

} // namespace scarp
