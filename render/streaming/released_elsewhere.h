#pragma once

#include "core/base/job.h"

#include <memory>

namespace scarp {

/// The same object, for a thread that must not wait for it to be freed: the results of a large map
/// take longer than a frame to hand back.
template <class Large>
std::shared_ptr<const Large> releasedElsewhere(std::shared_ptr<const Large> large) {
    const Large* object = large.get();
    if (object == nullptr) {
        return nullptr;
    }
    return {object, [held = std::move(large)](const Large*) mutable {
                runInBackground([last = std::move(held)] {});
            }};
}

} // namespace scarp
