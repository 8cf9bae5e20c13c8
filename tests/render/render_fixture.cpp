#include "tests/render/render_fixture.h"

namespace scarp::test {

RenderFixture::RenderFixture(const TerrainPtr& terrain) {
    renderer.setTerrain(terrain);
    camera.setViewport(256, 192);
    camera.viewFromTop(terrain->bounds());
}

void RenderFixture::show(Overlay overlay) {
    renderer.setOverlay(std::make_shared<Overlay>(std::move(overlay)));
}

void RenderFixture::showRocks(const std::vector<Mesh>& meshes, std::vector<Placement> rocks,
                              RockStyle style) {
    renderer.setLibrary(libraryOf(meshes));
    show({{}, {}, {}, std::make_shared<std::vector<Placement>>(std::move(rocks)), style, {}});
}

FrameStatistics RenderFixture::shoot() {
    renderer.setOptions(options);
    const RenderedImage picture = renderImage(renderer, camera);
    image = picture.image;
    return picture.statistics;
}

QColor RenderFixture::colourAt(const Vec3& point) const {
    const Vec2 pixel = camera.pixelOf(point).value_or(Vec2(-1, -1));
    return image.pixelColor(static_cast<int>(pixel.x()), static_cast<int>(pixel.y()));
}

int RenderFixture::pixelsThatAre(bool (*matches)(const QColor&)) const {
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            count += matches(image.pixelColor(x, y)) ? 1 : 0;
        }
    }
    return count;
}

TerrainPtr flatGround(int side) {
    return std::make_shared<Heightfield>(Grid<float>(side, side), 1);
}

bool isRed(const QColor& colour) {
    return colour.red() > 2 * std::max(colour.green(), colour.blue());
}

bool isBlue(const QColor& colour) {
    return colour.blue() > 2 * std::max(colour.red(), colour.green());
}

bool isSky(const QColor& colour) {
    return colour.blue() > colour.green() + 8 && colour.green() > colour.red();
}

} // namespace scarp::test
