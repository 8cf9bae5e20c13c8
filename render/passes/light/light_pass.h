#pragma once

#include "render/passes/light/sun_shadows.h"
#include "render/streaming/frame_budget.h"
#include "render/view/frame_statistics.h"

namespace scarp {

/// The pictures that a frame is built through, all of one size.
struct FrameImages {
    using Format = gl::Texture::Format;
    using Filter = gl::Texture::Filter;

    FrameImages(int width, int height)
        : colours(Format::Colour, Filter::Nearest, width, height),
          normals(Format::Direction, Filter::Nearest, width, height),
          depths(Format::Depth, Filter::Nearest, width, height),
          openness(Format::Grey, Filter::Linear, width, height),
          lit(Format::Colour, Filter::Nearest, width, height),
          painted(Format::Colour, Filter::Linear, width, height) {}

    gl::Texture colours; ///< Alpha holds the material.
    gl::Texture normals;
    gl::Texture depths;
    gl::Texture openness;
    gl::Texture lit; ///< Alpha is how brightly paint shows there, and 0 off the ground.
    gl::Texture painted;
    gl::Target surfaceTarget{&colours, &normals, &depths};
    gl::Target opennessTarget{&openness};
    gl::Target litTarget{&lit};
    gl::Target paintedTarget{&painted};
};

/// Turns the surfaces of a frame into its lit image: materials, sun, sky light, haze and sky.
class LightPass {
public:
    struct Setting {
        Bounds scene;
        float grainSize; ///< Metres across the mottling of ground and clay.
        float pixelRatio;
        bool isDraft; ///< Leaves out the shade in crevices and the finest grain.
    };

    LightPass();

    void draw(const View& view, const FrameImages& images, const SunShadows& shadows,
              const Setting& setting, const FrameBudget& budget, FrameStatistics& statistics);

private:
    gl::ScreenProgram openness_{"openness.frag"};
    gl::ScreenProgram draftLight_{"light.frag", "DRAFT"};
    gl::ScreenProgram fullLight_{"light.frag"};
    gl::Texture noise_;
};

} // namespace scarp
