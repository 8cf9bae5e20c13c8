#pragma once

#include "core/analysis/bake_totals.h"
#include "core/base/cancel.h"
#include "core/level/level.h"
#include "core/pipeline/scene.h"

#include <optional>

namespace scarp {

constexpr Range budgetLimits{1, 2e9};

/// The most that a result may hold. At least one is given.
struct Budget {
    std::optional<int> rocks = std::nullopt; ///< As exported: an assembly is its members.
    std::optional<int> triangles = std::nullopt;
};

struct BudgetFit {
    std::vector<double> rockSizes; ///< Metres, for each layer.
    double used;                   ///< The share of the budget, of its tighter part; at most 1.

    /// Whether it uses 90% or more.
    bool isClose() const;
};

/// Searches for a rock size that uses 90 to 100% of the budget, and else gives the nearest below
/// that it has found. The layers that are not locked all grow or shrink alike. Throws an Error if
/// it finds none within the budget.
BudgetFit fitToBudget(Scene scene, Level level, const Budget& budget,
                      const CancelFlag& cancel = CancelFlag::never());

/// The same for a level that `count` dresses with the layers that it is given.
BudgetFit fitToBudget(Level level, const Budget& budget,
                      const std::function<RockCounts(const Level&)>& count);

} // namespace scarp
