#include "core/analysis/budget.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/base/text.h"
#include "core/level/level_evaluator.h"

namespace scarp {
namespace {

constexpr double leastBudgetShare = 0.9;
constexpr double aimedBudgetShare = 0.96;
constexpr int mostBudgetTries = 16;
constexpr double mostChangePerTry = 2; ///< Times the rock size.

/// The count goes with the rock size to about minus this: between a ledge's 1 and a wall's 2.
constexpr double countExponent = 1.6;

double shareOfBudget(const RockCounts& counts, const Budget& budget) {
    const auto rocks = static_cast<double>(counts.rocks);
    const auto triangles = static_cast<double>(counts.triangles);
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

BudgetFit fitToBudget(Scene scene, Level level, const Budget& budget, const CancelFlag& cancel) {
    scene.previewBounds.reset();
    LevelEvaluator evaluator;
    evaluator.setCacheBytes(0); // No rock size is tried twice.
    return fitToBudget(std::move(level), budget, [&](const Level& tried) {
        RockCounts counts;
        counts.add(*scene.library, *evaluator.evaluate(scene, tried, cancel).rocks());
        return counts;
    });
}

BudgetFit fitToBudget(Level level, const Budget& budget,
                      const std::function<RockCounts(const Level&)>& count) {
    const std::vector<Layer> given = level.layers;
    const auto leading =
        std::ranges::find_if_not(given, [&](const Layer& layer) { return level.isLocked(layer); });
    if (leading == given.end()) {
        throw Error(Message::tr("every layer is locked"));
    }
    double size = leading->rockSize;
    std::optional<BudgetFit> best;
    double tooSmall = 0;
    double tooLarge = std::numeric_limits<double>::infinity();
    for (int attempt = 0; attempt < mostBudgetTries && !(best && best->isClose()); ++attempt) {
        std::vector<double> sizes;
        for (std::size_t index = 0; index < given.size(); ++index) {
            if (attempt > 0 && !level.isLocked(given[index])) {
                level.layers[index].rockSize =
                    typedRockSize(given[index].rockSize * size / leading->rockSize);
            }
            sizes.push_back(level.layers[index].rockSize);
        }
        const double used = shareOfBudget(count(level), budget);
        if (used == 0 && attempt == 0) {
            throw Error(Message::tr("there are no rocks to fit to a budget"));
        }
        if (used > 0 && used <= 1 && (!best || used > best->used)) {
            best = {sizes, used};
        }
        (used > 1 ? tooSmall : tooLarge) = size;
        const double guess = size * std::clamp(std::pow(used / aimedBudgetShare, 1 / countExponent),
                                               1 / mostChangePerTry, mostChangePerTry);
        const double next = typedRockSize(
            guess > tooSmall && guess < tooLarge ? guess : std::sqrt(tooSmall * tooLarge));
        if (std::exchange(size, next) == next) {
            break;
        }
    }
    if (!best) {
        throw Error(
            Message::tr("no rock size up to %1 m fits the budget; hand edits, locks, zones with a "
                        "rock size of their own and small steep patches keep their rocks",
                        {formatNumber(size)}));
    }
    return *best;
}

} // namespace scarp
