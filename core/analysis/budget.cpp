#include "core/analysis/budget.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/pipeline/evaluator.h"
#include "core/placement/rocks.h"

namespace scarp {
namespace {

constexpr double leastBudgetShare = 0.9;
constexpr double aimedBudgetShare = 0.96;
constexpr int mostBudgetTries = 16;
constexpr double mostChangePerTry = 2; ///< Times the rock size.

/// The count goes with the rock size to about minus this: between a ledge's 1 and a wall's 2.
constexpr double countExponent = 1.6;

double shareOfBudget(const Evaluation& evaluation, const Budget& budget) {
    const auto rocks = static_cast<double>(exportedRockCount(evaluation));
    double triangles = 0;
    for (const Placement& rock : finalRocks(evaluation)) {
        const Prefab& prefab = *(*evaluation.scene.library)[rock.prefab];
        triangles += static_cast<double>(prefab.mesh.triangles.size());
    }
    return std::max(budget.rocks ? rocks / *budget.rocks : 0,
                    budget.triangles ? triangles / *budget.triangles : 0);
}

/// In whole centimetres, as an artist would type it.
double typedRockSize(double metres) {
    return std::clamp(std::round(100 * metres) / 100, rockSizeLimits.low, rockSizeLimits.high);
}

} // namespace

bool BudgetFit::isClose() const {
    return used >= leastBudgetShare;
}

BudgetFit fitToBudget(Scene scene, const Recipe& recipe, const Budget& budget,
                      const CancelFlag& cancel) {
    scene.previewBounds.reset();
    std::optional<BudgetFit> best;
    double tooSmall = 0;
    double tooLarge = std::numeric_limits<double>::infinity();
    for (int attempt = 0; attempt < mostBudgetTries && !(best && best->isClose()); ++attempt) {
        const double size = scene.rockSize;
        const double used = shareOfBudget(Evaluator().evaluate(scene, recipe, cancel), budget);
        if (used == 0 && attempt == 0) {
            throw Error("there are no rocks to fit to a budget");
        }
        if (used > 0 && used <= 1 && (!best || used > best->used)) {
            best = {size, used};
        }
        (used > 1 ? tooSmall : tooLarge) = size;
        const double guess = size * std::clamp(std::pow(used / aimedBudgetShare, 1 / countExponent),
                                               1 / mostChangePerTry, mostChangePerTry);
        scene.rockSize = typedRockSize(
            guess > tooSmall && guess < tooLarge ? guess : std::sqrt(tooSmall * tooLarge));
        if (scene.rockSize == size) {
            break;
        }
    }
    if (!best) {
        throw Error("no rock size up to " + formatNumber(scene.rockSize) +
                    " m fits the budget; hand edits, zones with a rock size of their own and small "
                    "steep patches keep their rocks");
    }
    return *best;
}

} // namespace scarp
