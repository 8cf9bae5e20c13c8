#pragma once

// The inner loops in this folder are plain C++ that compilers vectorise. Each is compiled once per
// instruction set, and does the same arithmetic in the same order in all, so results never differ.
namespace scarp::simd {

enum class InstructionSet { Baseline, Avx2, Avx512 };

/// The widest that this processor has and the limit allows.
InstructionSet instructionSet();

/// For tests and benchmarks.
void limitInstructionSet(InstructionSet widest);

#if defined(__GNUC__) && defined(__x86_64__)

template <class Loop>
[[gnu::target("avx2"), gnu::flatten]] auto withAvx2(const Loop& loop) {
    return loop();
}

template <class Loop>
[[gnu::target("avx512f,avx512bw,avx512dq,avx512vl"), gnu::flatten]] auto
withAvx512(const Loop& loop) {
    return loop();
}

template <class Loop>
auto vectorised(const Loop& loop) {
    const InstructionSet set = instructionSet();
    if (set == InstructionSet::Avx512) {
        return withAvx512(loop);
    }
    return set == InstructionSet::Avx2 ? withAvx2(loop) : loop();
}

#else

template <class Loop>
auto vectorised(const Loop& loop) {
    return loop();
}

#endif

} // namespace scarp::simd
