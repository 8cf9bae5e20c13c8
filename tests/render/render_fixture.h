#pragma once

#include "render/headless_context.h"
#include "render/render_image.h"
#include "tests/support/shapes.h"

namespace scarp::test {

constexpr Colour pureRed{255, 0, 0};
constexpr Colour pureBlue{0, 0, 255};

/// A renderer on its own context, with a small picture to question.
struct RenderFixture {
    /// Starts above `terrain`.
    explicit RenderFixture(const TerrainPtr& terrain);

    void show(Overlay overlay);
    void showRocks(const std::vector<Mesh>& meshes, std::vector<Placement> rocks,
                   RockStyle style = RockStyle::Shaded);
    FrameStatistics shoot();

    /// Of the last picture, where `point` is.
    QColor colourAt(const Vec3& point) const;
    int brightnessAt(const Vec3& point) const { return qGray(colourAt(point).rgb()); }
    int pixelsThatAre(bool (*matches)(const QColor&)) const;

    HeadlessContext context;
    Renderer renderer;
    Camera camera;
    DisplayOptions options;
    QImage image;
};

TerrainPtr flatGround(int side);

bool isRed(const QColor& colour);
bool isBlue(const QColor& colour);
bool isSky(const QColor& colour);

} // namespace scarp::test
