#pragma once

#include <memory>

namespace scarp {

/// Lets go of `held` on another thread.
void releaseElsewhere(std::shared_ptr<const void> held);

/// The same object, for a thread that must not wait for it to be freed: the results of a large map
/// take longer than a frame to hand back.
template <class Large>
std::shared_ptr<const Large> releasedElsewhere(std::shared_ptr<const Large> large) {
    const Large* object = large.get();
    if (object == nullptr) {
        return nullptr;
    }
    return {object,
            [held = std::move(large)](const Large*) mutable { releaseElsewhere(std::move(held)); }};
}

} // namespace scarp
