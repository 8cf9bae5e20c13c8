#pragma once

#include "core/base/hash.h"

#include <functional>
#include <memory>
#include <vector>

namespace scarp {

struct HandEdit;

Hash hashEdit(const HandEdit& edit);

constexpr std::size_t maxHandEdits = 10000;

/// What the artist has done to single rocks: one edit per rock id. Copies share the edits, so an
/// undo history of them is small.
struct HandEdits {
    const std::vector<std::shared_ptr<const HandEdit>>& items() const { return items_; }
    bool empty() const { return items_.empty(); }
    std::size_t size() const { return items_.size(); }

    /// Or null.
    const HandEdit* find(Hash id) const;

    /// Replaces any with the same id. Throws an Error beyond maxHandEdits.
    void put(HandEdit edit);
    void drop(Hash id);
    void dropIf(const std::function<bool(const HandEdit&)>& goes);

    Hash contentHash() const;
    bool operator==(const HandEdits& other) const;

private:
    std::vector<std::shared_ptr<const HandEdit>> items_; ///< Sorted by id.
};

} // namespace scarp
