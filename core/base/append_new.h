#pragma once

#include <algorithm>
#include <vector>

namespace scarp {

/// Those of `more` that the list lacks. For short lists.
template <class Item>
void appendNew(std::vector<Item>& list, const std::vector<Item>& more) {
    for (const Item& item : more) {
        if (std::ranges::find(list, item) == list.end()) {
            list.push_back(item);
        }
    }
}

} // namespace scarp
