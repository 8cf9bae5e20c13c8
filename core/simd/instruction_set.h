#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace scarp::simd {

// The inner loops in this folder are written once with Highway, which compiles them for each
// instruction set and chooses at run time. They do the same arithmetic in the same order in all, so
// results never differ.

/// One of Highway's targets.
using InstructionSet = std::int64_t;

/// Those that this build and this processor both have, the widest first.
std::vector<InstructionSet> instructionSets();

/// For tests and benchmarks, while no loop is running. None goes back to the widest.
void useInstructionSet(std::optional<InstructionSet> set);

} // namespace scarp::simd
