#include "render/pace/tile_sheet.h"

#include <epoxy/gl.h>

namespace scarp {
namespace {

std::unique_ptr<gl::Texture> clearTexture(int width, int height) {
    auto texture = std::make_unique<gl::Texture>(gl::Texture::Format::Colour,
                                                 gl::Texture::Filter::Nearest, width, height);
    const gl::OuterTarget outer;
    const gl::Target target{texture.get()};
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    return texture;
}

} // namespace

TileSheet::TileSheet() : texture_(clearTexture(1, 1)) {}

bool TileSheet::isClear() const {
    return std::ranges::all_of(held_.values(), [](Hash hash) { return hash == 0; });
}

bool TileSheet::fits(const TiledPicture& picture) const {
    return held_.columns() == picture.tiles.columns() && held_.rows() == picture.tiles.rows() &&
           texture_->width() == held_.columns() * picture.tileSide &&
           texelSize_ == picture.texelSize;
}

void TileSheet::makeTexture(const TiledPicture& picture, Pace& pace) {
    held_ = {picture.tiles.columns(), picture.tiles.rows()};
    texelSize_ = picture.texelSize;
    texture_ = clearTexture(held_.columns() * picture.tileSide, held_.rows() * picture.tileSide);
    pace.noteAllocation(sizeof(Colour) * texture_->width() * texture_->height());
}

bool TileSheet::update(const TiledPicture& picture, Pace& pace) {
    const int side = picture.tileSide;
    const Eigen::Vector2i size(picture.tiles.columns(), picture.tiles.rows());
    const float tileSize = static_cast<float>(side) * picture.texelSize;
    const Eigen::AlignedBox2f area(picture.corner.cast<float>() * tileSize,
                                   (picture.corner + size).cast<float>() * tileSize);
    bool hasChanged = false;
    isComplete_ = true;
    if (!fits(picture)) {
        hasChanged = !isClear();
        held_ = {};
        area_ = {Vec2::Zero(), Vec2::Zero()};
        if (std::ranges::all_of(picture.tiles.values(), std::logical_not())) {
            return hasChanged;
        }
        isComplete_ = pace.mayUpload();
        if (!isComplete_) {
            return hasChanged;
        }
        makeTexture(picture, pace);
        area_ = area;
    }
    for (int index = 0; index < size.prod(); ++index) {
        const int column = (picture.corner.x() + index % size.x()) % size.x();
        const int row = (picture.corner.y() + index / size.x()) % size.y();
        const SheetTile* tile = picture.tiles.values()[index].get();
        const Hash hash = tile != nullptr ? tile->hash : 0;
        if (held_.at(column, row) == hash) {
            continue;
        }
        isComplete_ = pace.mayUpload();
        if (!isComplete_) {
            break;
        }
        const std::vector<Colour> clear(tile != nullptr ? 0 : side * side, Colour{.alpha = 0});
        texture_->setArea(column * side, row * side, side, side,
                          (tile != nullptr ? tile->texels : clear).data());
        pace.noteUpload(sizeof(Colour) * side * side);
        held_.at(column, row) = hash;
        hasChanged = true;
    }
    area_ = isComplete_ ? area : area_.intersection(area);
    return hasChanged;
}

void TileSheet::apply(gl::Program& program, const std::string& name) const {
    program.set((name + "Sheet").c_str(), *texture_);
    program.set((name + "Span").c_str(),
                Vec2(Vec2(texture_->width(), texture_->height()) * texelSize_));
    program.set((name + "Area").c_str(), Eigen::Vector4f(area_.min().x(), area_.min().y(),
                                                         area_.max().x(), area_.max().y()));
}

} // namespace scarp
