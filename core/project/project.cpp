#include "core/project/project.h"

#include "core/base/message.h"
#include "core/pipeline/scene.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace scarp {

bool adoptCurrentMethod(Project& project) {
    return std::exchange(project.method, currentMethod) != currentMethod;
}

void confirmGuesses(Project& project, const std::vector<std::string>& guesses) {
    for (const std::string& guess : guesses) {
        std::string english = Message::englishOf(guess);
        if (std::ranges::count(project.confirmedGuesses, english) == 0) {
            project.confirmedGuesses.push_back(std::move(english));
        }
    }
}

void dropConfirmedGuesses(const Project& project, std::vector<std::string>& warnings) {
    std::erase_if(warnings, [&](const std::string& warning) {
        return std::ranges::count(project.confirmedGuesses, Message::englishOf(warning)) > 0;
    });
}

std::vector<ExportSetup> readyExportsOf(const Project& project) {
    std::vector<ExportSetup> ready = project.exports;
    std::erase_if(ready, [](const ExportSetup& setup) { return !setup.hasOutputs(); });
    return ready;
}

void forgetExportFiles(Project& project) {
    for (ExportSetup& setup : project.exports) {
        setup.files.clear();
        setup.rockMask.clear();
    }
}

Project newProjectLike(const Project& project) {
    Project fresh;
    fresh.rocks = project.rocks;
    fresh.library = project.library;
    fresh.layers = project.layers;
    std::ranges::transform(fresh.layers, fresh.layers.begin(), withoutMap);
    fresh.detail = project.detail;
    fresh.detail.strokes.clear();
    fresh.detail.importance = {};
    fresh.exports = project.exports;
    forgetExportFiles(fresh);
    return fresh;
}

double defaultRockSize(double cellSize) {
    const double size = std::clamp(usualRockSize, 4 * cellSize, 32 * cellSize);
    const double centimetres = std::round(size * 100);
    return std::clamp(centimetres / 100, rockSizeLimits.low, rockSizeLimits.high);
}

} // namespace scarp
