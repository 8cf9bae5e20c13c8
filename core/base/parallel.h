#pragma once

#include "core/base/cancel.h"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <iterator>
#include <vector>

namespace scarp {

/// Calls `body` once per index, in any order and on any thread, in a CancelScope of `cancel`. May
/// be nested.
void parallelFor(std::size_t count, const CancelFlag& cancel,
                 const std::function<void(std::size_t)>& body);

/// For work that is too light to hand out singly: calls body(begin, end) for each `chunk` indices.
template <class Body>
void parallelChunks(std::size_t count, std::size_t chunk, const CancelFlag& cancel,
                    const Body& body) {
    parallelFor((count + chunk - 1) / chunk, cancel, [&](std::size_t index) {
        body(index * chunk, std::min(count, (index + 1) * chunk));
    });
}

/// The results in index order, whatever the thread count.
template <class Body>
auto parallelMap(std::size_t count, const CancelFlag& cancel, const Body& body) {
    std::vector<decltype(body(count))> results(count);
    parallelFor(count, cancel, [&](std::size_t index) { results[index] = body(index); });
    return results;
}

/// As parallelMap, for a body that returns a vector: the vectors end to end.
template <class Body>
auto parallelConcat(std::size_t count, const CancelFlag& cancel, const Body& body) {
    auto parts = parallelMap(count, cancel, body);
    if (count == 1) {
        return std::move(parts.front());
    }
    std::size_t total = 0;
    for (const auto& part : parts) {
        total += part.size();
    }
    decltype(body(count)) all;
    all.reserve(total);
    for (auto& part : parts) {
        all.insert(all.end(), std::make_move_iterator(part.begin()),
                   std::make_move_iterator(part.end()));
        part = decltype(all)();
    }
    return all;
}

/// Runs `work` with its parallel loops held to `threads`; 0 means one per core.
void withThreads(int threads, const std::function<void()>& work);

} // namespace scarp
