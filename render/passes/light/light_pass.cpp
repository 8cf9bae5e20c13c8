#include "render/passes/light/light_pass.h"

#include <epoxy/gl.h>

namespace scarp {
namespace {

constexpr int noiseSide = 32;

/// So that a frame can be given up between them.
void fillInBands(const gl::ScreenProgram& program, const View& view, const FrameBudget& budget) {
    constexpr int bandRows = 128;
    const Eigen::Vector2i size = view.size().cast<int>();
    const int rows = budget.mayBeCancelled() ? bandRows : size.y();
    for (int bottom = 0; bottom < size.y(); bottom += rows) {
        budget.stopIfCancelled();
        glViewport(0, bottom, size.x(), std::min(rows, size.y() - bottom));
        program.fill();
    }
}

std::vector<std::uint32_t> noiseVoxels() {
    std::vector<std::uint32_t> voxels(std::size_t{noiseSide} * noiseSide * noiseSide);
    for (std::size_t index = 0; index < voxels.size(); ++index) {
        voxels[index] = static_cast<std::uint32_t>(hashOf(index));
    }
    return voxels;
}

} // namespace

LightPass::LightPass() : noise_(noiseSide, noiseVoxels().data()) {}

void LightPass::draw(const View& view, const FrameImages& images, const SunShadows& shadows,
                     const Setting& setting, const FrameBudget& budget,
                     FrameStatistics& statistics) {
    const auto start = [&](gl::Program& program, const gl::Target& target) {
        target.bind();
        view.apply(program);
        program.set("normals", images.normals);
        program.set("depths", images.depths);
        program.set("grainSize", setting.grainSize);
        program.set("pixelRatio", setting.pixelRatio);
        ++statistics.drawCalls;
    };
    if (!setting.isDraft) {
        start(openness_, images.opennessTarget);
        fillInBands(openness_, view, budget);
    }
    gl::ScreenProgram& light = setting.isDraft ? draftLight_ : fullLight_;
    start(light, images.litTarget);
    light.set("colours", images.colours);
    light.set("openness", images.openness);
    light.set("noise", noise_);
    // Haze starts where the map does, so that backing away does not wash it out.
    light.set("hazeRange", Vec2(setting.scene.exteriorDistance(view.origin()),
                                7 * setting.scene.sizes().norm()));
    shadows.apply(light, view.origin());
    fillInBands(light, view, budget);
}

} // namespace scarp
