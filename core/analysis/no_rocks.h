#pragma once

#include "core/pipeline/evaluation.h"

#include <optional>

namespace scarp {

/// For a finished evaluation without rocks: says so, and why.
std::optional<std::string> noRocksWarning(const Evaluation& evaluation);

} // namespace scarp
