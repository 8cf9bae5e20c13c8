#pragma once

#include <cstddef>
#include <iterator>
#include <memory>
#include <vector>

namespace scarp {

/// A list whose items other lists can share, so that after a small change to the ground a new
/// result takes over nearly all of the old one without copying it.
template <class Item>
class SharedItems {
public:
    using Pointers = std::vector<std::shared_ptr<const Item>>;

    /// Enough for a range-based for.
    struct Cursor {
        typename Pointers::const_iterator at;

        const Item& operator*() const { return **at; }
        void operator++() { ++at; }
        bool operator==(const Cursor&) const = default;
    };

    explicit SharedItems(Pointers pointers) : pointers_(std::move(pointers)) {}

    std::size_t size() const { return pointers_.size(); }
    bool empty() const { return pointers_.empty(); }
    const Item& operator[](std::size_t index) const { return *pointers_[index]; }
    const Item& at(std::size_t index) const { return *pointers_.at(index); }
    const Item& front() const { return at(0); }
    Cursor begin() const { return {pointers_.begin()}; }
    Cursor end() const { return {pointers_.end()}; }

    const Pointers& pointers() const { return pointers_; }

private:
    Pointers pointers_;
};

/// One item for each region, in their order; or null.
template <class Item>
using PerRegion = std::shared_ptr<const SharedItems<Item>>;

/// A copy of all the regions' lists as one.
template <class Item>
std::vector<Item> endToEnd(const PerRegion<std::vector<Item>>& lists) {
    std::size_t count = 0;
    for (std::size_t region = 0; lists && region < lists->size(); ++region) {
        count += (*lists)[region].size();
    }
    std::vector<Item> all;
    all.reserve(count);
    for (std::size_t region = 0; lists && region < lists->size(); ++region) {
        all.insert(all.end(), (*lists)[region].begin(), (*lists)[region].end());
    }
    return all;
}

} // namespace scarp
