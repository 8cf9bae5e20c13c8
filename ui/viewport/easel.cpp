#include "ui/viewport/easel.h"

#include "render/picture.h"

namespace scarp::ui {

void Easel::setUp(const Exposure& exposure) {
    renderer_.setTerrain(exposure.exhibit.terrain);
    renderer_.setLibrary(exposure.exhibit.library);
    renderer_.setOverlay(exposure.exhibit.overlay);
    renderer_.setTints(exposure.exhibit.tints);
    renderer_.setPlan(exposure.exhibit.plan);
    renderer_.setManikin(exposure.manikin);
    renderer_.setOptions(exposure.options);
    drawn_ = exposure;
}

void Easel::draw(const Exposure& exposure) {
    if (exposure != drawn_) {
        setUp(exposure);
        const Vec2& size = exposure.camera.viewport();
        renderer_.draw(exposure.camera, qRound(size.x() * exposure.pixelRatio),
                       qRound(size.y() * exposure.pixelRatio));
    }
}

const QImage& Easel::imageOf(const Exposure& exposure) {
    if (exposure != drawn_) {
        setUp(exposure);
        image_ = takePicture(renderer_, exposure.camera, exposure.pixelRatio).image;
    }
    return image_;
}

} // namespace scarp::ui
