#pragma once

#include <span>
#include <vector>

namespace scarp {

/// The indices of the keys from the least to the greatest, and in their own order where equal.
/// Takes linear time. No key may be NaN.
std::vector<int> risingOrder(std::span<const float> keys);

} // namespace scarp
