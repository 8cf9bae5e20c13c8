#include "core/terrain/world_windows.h"

#include "core/base/append.h"

namespace scarp {
namespace {

/// Cells. With the widest halo, a window must still be a map of the largest size.
constexpr int longestWindow = 8192 + windowStep;

Eigen::Vector2i stepsAcross(const WorldBox& box) {
    return floorDivided(box.max(), windowStep) - floorDivided(box.min(), windowStep);
}

/// The second starts at `start`.
std::array<WorldBox, 2> cutAt(const WorldBox& box, int axis, int start) {
    std::array parts{box, box};
    parts[0].max()[axis] = start - 1;
    parts[1].min()[axis] = start;
    return parts;
}

} // namespace

bool isWithinOneStep(const WorldBox& box) {
    return stepsAcross(box).isZero();
}

std::array<WorldBox, 2> halvesOf(const WorldBox& box) {
    const Eigen::Vector2i steps = stepsAcross(box);
    const int axis = steps.x() > steps.y() ? 0 : 1;
    return cutAt(box, axis,
                 (floorDivided(box.min()[axis], windowStep) + (steps[axis] + 1) / 2) * windowStep);
}

std::vector<WorldBox> windowsOf(const WorldBox& box, double mostCells,
                                const std::function<bool(const WorldBox&)>& isWanted) {
    if (box.isEmpty() || !isWanted(box)) {
        return {};
    }
    if (isWithinOneStep(box) ||
        (cellCountOf(box) <= mostCells && cellCountsOf(box).maxCoeff() <= longestWindow)) {
        return {box};
    }
    std::vector<WorldBox> windows;
    for (const WorldBox& half : halvesOf(box)) {
        append(windows, windowsOf(half, mostCells, isWanted));
    }
    return windows;
}

WorldBox partOf(const WorldBox& box, int index, int count) {
    if (count == 1 || box.isEmpty()) {
        return box;
    }
    const int before = count / 2;
    const int axis = box.sizes().x() > box.sizes().y() ? 0 : 1;
    const auto cells = static_cast<int>(std::int64_t{cellCountsOf(box)[axis]} * before / count);
    const auto [first, second] = cutAt(box, axis, box.min()[axis] + cells);
    return index < before ? partOf(first, index, before)
                          : partOf(second, index - before, count - before);
}

} // namespace scarp
