#include "render/passes/light/light_pass.h"

namespace scarp {
namespace {

constexpr int noiseSide = 32;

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
                     const Setting& setting, FrameStatistics& statistics) {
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
        openness_.fill();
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
    light.fill();
}

} // namespace scarp
