#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <vector>

namespace scarp {

/// Union-find. A set's root is its lowest member, so roots do not depend on the order of joining.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : parent_(count) {
        std::iota(parent_.begin(), parent_.end(), 0);
    }

    int root(int member) {
        while (parent_[member] != member) {
            parent_[member] = parent_[parent_[member]];
            member = parent_[member];
        }
        return member;
    }

    void join(int first, int second) {
        first = root(first);
        second = root(second);
        parent_[std::max(first, second)] = std::min(first, second);
    }

private:
    std::vector<int> parent_;
};

} // namespace scarp
