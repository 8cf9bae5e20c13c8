#pragma once

#include <nlohmann/json_fwd.hpp>

#include <functional>
#include <string_view>

namespace scarp {

/// Parses a JSON object whose list `key` may be too long to hold as a tree: each object in it goes
/// to `visit`, and is left out of the result. Throws an Error for text that is not JSON.
nlohmann::json parseVisiting(std::string_view text, std::string_view key,
                             const std::function<void(const nlohmann::json&)>& visit);

} // namespace scarp
