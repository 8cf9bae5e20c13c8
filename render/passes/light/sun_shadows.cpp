#include "render/passes/light/sun_shadows.h"

#include <epoxy/gl.h>

namespace scarp {
namespace {

constexpr float farMapWidth = 5; ///< In widths of the near one.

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

Vec3 towardsSun(const DisplayOptions& options) {
    Camera facing;
    facing.lookAt(Vec3::Zero(), 1, radians(options.sunBearing),
                  -radians(std::clamp(options.sunElevation, 1.0F, 89.0F)));
    return facing.forward();
}

struct SunShadows::Map {
    explicit Map(int side)
        : depths(gl::Texture::Format::Shadow, gl::Texture::Filter::Linear, side, side) {}

    gl::Texture depths;
    gl::Target target{&depths};
    Bounds box; ///< Along the light's axes; empty while the map holds nothing true.
    bool isDraft = false;
};

SunShadows::SunShadows(int side)
    : side_(side), maps_{std::make_unique<Map>(side), std::make_unique<Map>(side)} {}

SunShadows::~SunShadows() = default;

void SunShadows::forget() {
    for (const auto& map : maps_) {
        map->box.setEmpty();
    }
}

std::vector<Bounds> SunShadows::boxesFor(const DisplayOptions& options, const Bounds& scene,
                                         const Focus& focus) const {
    const Vec3 sun = towardsSun(options);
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

View SunShadows::viewOf(const DisplayOptions& options, const Bounds& box) const {
    return {axesOfLight(towardsSun(options)), box, side_,
            options.quality == RenderQuality::Draft ? 3.0F : 1.0F};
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
    if (!options.shadows || sun_ != towardsSun(options)) {
        forget();
    }
    sun_ = towardsSun(options);
    const std::vector<Bounds> boxes = boxesFor(options, scene, focus);
    if (!boxes.empty()) {
        nearCoversAll_ = boxes.size() == 1;
    }
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        Map& map = *maps_[index];
        if (sameBox(map.box, boxes[index]) && !map.isDraft) {
            continue;
        }
        map.target.bind();
        glClear(GL_DEPTH_BUFFER_BIT);
        drawCasters(viewOf(options, boxes[index]));
        map.box = boxes[index];
        map.isDraft = options.quality == RenderQuality::Draft;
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
            const View view(axesOfLight(sun_), map.box, side_, 1);
            const Eigen::Affine3f fromEye(Eigen::Translation3f(eye - view.origin()));
            program.set((name + "Clip").c_str(), Eigen::Matrix4f(view.clip() * fromEye.matrix()));
            program.set((name + "Texel").c_str(), view.toleranceAt(0));
        }
    }
}

} // namespace scarp
