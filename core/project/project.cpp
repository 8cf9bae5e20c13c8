#include "core/project/project.h"

#include "core/pipeline/scene.h"

#include <algorithm>
#include <cmath>

namespace scarp {

double defaultRockSize(double cellSize) {
    const double size = std::clamp(Project().rockSize, 4 * cellSize, 32 * cellSize);
    const double centimetres = std::round(size * 100);
    return std::clamp(centimetres / 100, rockSizeLimits.low, rockSizeLimits.high);
}

} // namespace scarp
