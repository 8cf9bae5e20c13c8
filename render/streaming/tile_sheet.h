#pragma once

#include "core/pipeline/overlay.h"
#include "render/gl/program.h"
#include "render/streaming/frame_budget.h"

namespace scarp {

struct SheetTile {
    /// Row after row.
    explicit SheetTile(std::vector<Colour> colours)
        : texels(std::move(colours)), hash(hashBytes(std::as_bytes(std::span(texels)))) {}

    std::vector<Colour> texels;
    Hash hash;
};

/// Colours over a rectangle of the map, in square tiles.
struct TiledImage {
    Grid<std::shared_ptr<const SheetTile>> tiles; ///< Null where it is clear.
    int tileSide = 1;                             ///< Texels.
    float texelSize = 1;                          ///< Metres.
    Eigen::Vector2i corner = {0, 0};              ///< In tiles, from the map's.
};

/// A TiledImage as a texture, of which only the tiles that change are uploaded. It wraps round,
/// so a image that moves over the map keeps the tiles that it had.
class TileSheet {
public:
    TileSheet();

    /// As far as the frame budget allows. Returns whether any tile has changed.
    bool update(const TiledImage& image, FrameBudget& budget);

    bool isComplete() const { return isComplete_; }
    bool isClear() const;

    /// Sets the uniforms `name`Sheet, `name`Span and `name`Area, for sheetAt() in common.glsl.
    void apply(gl::Program& program, const std::string& name) const;

private:
    bool fits(const TiledImage& image) const;
    void makeTexture(const TiledImage& image, FrameBudget& budget);

    std::unique_ptr<gl::Texture> texture_;
    Grid<Hash> held_; ///< Per tile of the texture; 0 if it is clear.
    float texelSize_ = 1;
    Eigen::AlignedBox2f area_{Vec2::Zero(), Vec2::Zero()}; ///< Metres: where it may be read.
    bool isComplete_ = true;
};

} // namespace scarp
