#pragma once

#include <iterator>
#include <vector>

namespace scarp {

template <class Item>
void append(std::vector<Item>& list, std::vector<Item> more) {
    if (list.empty()) {
        list = std::move(more);
    } else {
        list.insert(list.end(), std::make_move_iterator(more.begin()),
                    std::make_move_iterator(more.end()));
    }
}

} // namespace scarp
