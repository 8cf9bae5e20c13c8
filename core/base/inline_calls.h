#pragma once

/// For the few functions in which the time goes: in a batch build the compiler otherwise gives up
/// on inlining the small vector operations that they consist of.
#if defined(__GNUC__)
#define SCARP_INLINE_CALLS [[gnu::flatten]]
#else
#define SCARP_INLINE_CALLS
#endif
