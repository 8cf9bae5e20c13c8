#include "core/simd/instruction_set.h"

#include <algorithm>
#include <atomic>

namespace scarp::simd {
namespace {

InstructionSet widestAvailable() {
#if defined(__GNUC__) && defined(__x86_64__)
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl")) {
        return InstructionSet::Avx512;
    }
    if (__builtin_cpu_supports("avx2")) {
        return InstructionSet::Avx2;
    }
#endif
    return InstructionSet::Baseline;
}

std::atomic<InstructionSet>& setInUse() {
    static std::atomic<InstructionSet> set = widestAvailable();
    return set;
}

} // namespace

InstructionSet instructionSet() {
    return setInUse().load(std::memory_order_relaxed);
}

void limitInstructionSet(InstructionSet widest) {
    setInUse() = std::min(widest, widestAvailable());
}

} // namespace scarp::simd
