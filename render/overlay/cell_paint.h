#pragma once

#include "core/pipeline/overlay.h"
#include "render/gl/program.h"

#include <memory>

namespace scarp {

/// An overlay's cell colours as textures. A map too wide for one has a coarse sheet over all of
/// it and an exact one round the eye, beyond which a cell is smaller than a pixel.
class CellPaint {
public:
    CellPaint();
    ~CellPaint();

    /// `cellsChanged` is false if both `terrain` and `cells` are those of the last call.
    void update(const Heightfield& terrain, std::span<const Overlay::PaintedCell> cells,
                bool cellsChanged, const Vec3& eye);

    /// Sets the uniforms of paint.frag. Needs an update() first.
    void apply(gl::Program& program) const;

private:
    class Sheet;

    std::unique_ptr<Sheet> whole_;
    std::unique_ptr<Sheet> near_; ///< Null while the whole map fits one sheet.
};

} // namespace scarp
