#include "render/passes/light/sun_shadows.h"
#include "render/view/viewpoints.h"

#include <epoxy/gl.h>

namespace scarp {
namespace {

constexpr int draftMapSide = 512; ///< Texels.
constexpr float farMapWidth = 5;  ///< In widths of the near one.

/// Across, up, and along the light.
Mat3 axesOfLight(const Vec3& sun) {
    const Vec3 across = Vec3(sun.z(), 0, -sun.x()).normalized();
    Mat3 axes;
    axes << across, sun.cross(across), -sun;
    return axes;
}

/// The part of `all` round `centre`, both along the light's axes.
Bounds partAround(const Bounds& all, const Vec3& centre, float radius) {
    const float half = std::exp2(std::ceil(2 * std::log2(radius)) / 2);
    Bounds part = all;
    for (int axis = 0; axis < 2; ++axis) {
        if (2.5F * half < all.sizes()[axis]) {
            const float middle = std::clamp(std::round(centre[axis] * 3 / half) * half / 3,
                                            all.min()[axis] + half, all.max()[axis] - half);
            part.min()[axis] = middle - half;
            part.max()[axis] = middle + half;
        }
    }
    return part;
}

bool sameBox(const Bounds& a, const Bounds& b) {
    return a.min() == b.min() && a.max() == b.max();
}

} // namespace

struct SunShadows::Map {
    explicit Map(int side)
        : depths(gl::Texture::Format::Shadow, gl::Texture::Filter::Linear, side, side) {}

    gl::Texture depths;
    gl::Target target{&depths};
    Bounds box; ///< Along the light's axes; empty while the map holds nothing true.
    bool isDraft = false;
};

SunShadows::SunShadows(int side)
    : side_(side), maps_{std::make_unique<Map>(1), std::make_unique<Map>(1)} {}

SunShadows::~SunShadows() = default;

void SunShadows::forget() {
    for (const auto& map : maps_) {
        map->box.setEmpty();
    }
}

void SunShadows::forgetRocks() {
    if (std::ranges::any_of(maps_,
                            [](const auto& map) { return !map->box.isEmpty() && !map->isDraft; })) {
        forget();
    }
}

std::vector<Bounds> SunShadows::boxesFor(const DisplayOptions& options, const Bounds& scene,
                                         const Focus& focus) const {
    const Vec3 sun = towardsSun(options.sun);
    if (!options.shadows ||
        (options.quality == RenderQuality::Draft && sun == sun_ && !maps_[0]->box.isEmpty())) {
        return {};
    }
    const Mat3 axes = axesOfLight(sun);
    const Bounds all = scene.transformed(Eigen::Affine3f(axes.transpose()));
    const Vec3 centre = axes.transpose() * focus.centre;
    std::vector<Bounds> boxes{partAround(all, centre, focus.radius)};
    if (!sameBox(boxes.front(), all)) {
        boxes.push_back(partAround(all, centre, farMapWidth * focus.radius));
    }
    return boxes;
}

int SunShadows::sideFor(const DisplayOptions& options) const {
    return options.quality == RenderQuality::Draft ? std::min(side_, draftMapSide) : side_;
}

View SunShadows::viewOf(const DisplayOptions& options, const Bounds& box) const {
    return {axesOfLight(towardsSun(options.sun)), box, sideFor(options), 1};
}

std::vector<View> SunShadows::viewsFor(const DisplayOptions& options, const Bounds& scene,
                                       const Focus& focus) const {
    std::vector<View> views;
    for (const Bounds& box : boxesFor(options, scene, focus)) {
        views.push_back(viewOf(options, box));
    }
    return views;
}

void SunShadows::update(const DisplayOptions& options, const Bounds& scene, const Focus& focus,
                        const std::function<void(const View&)>& drawCasters) {
    if (!options.shadows || sun_ != towardsSun(options.sun)) {
        forget();
    }
    sun_ = towardsSun(options.sun);
    const std::vector<Bounds> boxes = boxesFor(options, scene, focus);
    const int side = sideFor(options);
    // The far one first, so that a near one is never left without it.
    for (std::size_t index = boxes.size(); index-- > 0;) {
        if (sameBox(maps_[index]->box, boxes[index]) && !maps_[index]->isDraft) {
            continue;
        }
        if (!spare_ || spare_->depths.width() != side) {
            spare_ = std::make_unique<Map>(side);
        }
        spare_->target.bind();
        glClear(GL_DEPTH_BUFFER_BIT);
        drawCasters(viewOf(options, boxes[index]));
        spare_->box = boxes[index];
        spare_->isDraft = options.quality == RenderQuality::Draft;
        std::swap(maps_[index], spare_);
    }
    if (!boxes.empty()) {
        nearCoversAll_ = boxes.size() == 1;
    }
}

void SunShadows::apply(gl::Program& program, const Vec3& eye) const {
    program.set("sun", sun_);
    program.set("hasShadows", !maps_[0]->box.isEmpty());
    for (const int index : {0, 1}) {
        const Map& map = *maps_[nearCoversAll_ ? 0 : index];
        const std::string name = index == 0 ? "nearShadow" : "farShadow";
        program.set((name + "Depths").c_str(), map.depths);
        if (!map.box.isEmpty()) {
            const View view(axesOfLight(sun_), map.box, map.depths.width(), 1);
            const Eigen::Affine3f fromEye(Eigen::Translation3f(eye - view.origin()));
            program.set((name + "Clip").c_str(), Eigen::Matrix4f(view.clip() * fromEye.matrix()));
            program.set((name + "Texel").c_str(), view.toleranceAt(0));
        }
    }
}

} // namespace scarp
