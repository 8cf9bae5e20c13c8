#include "render/streaming/tile_sheet.h"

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

bool TileSheet::fits(const TiledImage& image) const {
    return held_.columns() == image.tiles.columns() && held_.rows() == image.tiles.rows() &&
           texture_->width() == held_.columns() * image.tileSide && texelSize_ == image.texelSize;
}

void TileSheet::makeTexture(const TiledImage& image, FrameBudget& budget) {
    held_ = {image.tiles.columns(), image.tiles.rows()};
    texelSize_ = image.texelSize;
    texture_ = clearTexture(held_.columns() * image.tileSide, held_.rows() * image.tileSide);
    budget.noteAllocation(sizeof(Colour) * texture_->width() * texture_->height());
}

bool TileSheet::update(const TiledImage& image, FrameBudget& budget) {
    const int side = image.tileSide;
    const Eigen::Vector2i size(image.tiles.columns(), image.tiles.rows());
    const float tileSize = static_cast<float>(side) * image.texelSize;
    const Eigen::AlignedBox2f area(image.corner.cast<float>() * tileSize,
                                   (image.corner + size).cast<float>() * tileSize);
    bool hasChanged = false;
    isComplete_ = true;
    if (!fits(image)) {
        hasChanged = !isClear();
        held_ = {};
        area_ = {Vec2::Zero(), Vec2::Zero()};
        if (std::ranges::all_of(image.tiles.values(), std::logical_not())) {
            return hasChanged;
        }
        isComplete_ = budget.mayUpload();
        if (!isComplete_) {
            return hasChanged;
        }
        makeTexture(image, budget);
        area_ = area;
    }
    for (int index = 0; index < size.prod(); ++index) {
        const int column = (image.corner.x() + index % size.x()) % size.x();
        const int row = (image.corner.y() + index / size.x()) % size.y();
        const SheetTile* tile = image.tiles.values()[index].get();
        const Hash hash = tile != nullptr ? tile->hash : 0;
        if (held_.at(column, row) == hash) {
            continue;
        }
        isComplete_ = budget.mayUpload();
        if (!isComplete_) {
            break;
        }
        const std::vector<Colour> clear(tile != nullptr ? 0 : side * side, Colour{.alpha = 0});
        texture_->setArea(column * side, row * side, side, side,
                          (tile != nullptr ? tile->texels : clear).data());
        budget.noteUpload(sizeof(Colour) * side * side);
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
