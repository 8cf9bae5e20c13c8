#include "render/streaming/released_elsewhere.h"

#include <QThreadPool>

namespace scarp {

void releaseElsewhere(std::shared_ptr<const void> held) {
    // There is no pool once the program is ending.
    if (QThreadPool* pool = QThreadPool::globalInstance()) {
        pool->start([last = std::move(held)]() mutable { last.reset(); });
    }
}

} // namespace scarp
