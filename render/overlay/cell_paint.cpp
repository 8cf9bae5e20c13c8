#include "render/overlay/cell_paint.h"

#include <algorithm>

namespace scarp {
namespace {

using CellIndex = Eigen::Vector2i;

constexpr int largestSheet = 4096; ///< Texels a side.
constexpr Colour unpainted{0, 0, 0, 0};

} // namespace

class CellPaint::Sheet {
public:
    /// A texel covers 2 to the power of `shift` cells a side.
    Sheet(const CellIndex& size, int shift)
        : shift_(shift), texels_(size.x(), size.y(), unpainted),
          texture_(gl::Texture::Format::Colour, gl::Texture::Filter::Nearest, size.x(), size.y(),
                   texels_.values().data()) {}

    bool fits(const CellIndex& size, int shift) const {
        return size == CellIndex(texels_.columns(), texels_.rows()) && shift == shift_;
    }

    const CellIndex& corner() const { return corner_; }

    /// Touches only the rows that had colour or get some.
    void paint(std::span<const Overlay::PaintedCell> cells, const CellIndex& corner) {
        corner_ = corner;
        Rows changed = painted_;
        for (int row = painted_.first; row <= painted_.last; ++row) {
            std::ranges::fill(texels_.row(row), unpainted);
        }
        painted_ = {};
        for (const auto& [cell, colour] : cells) {
            const int column = (cell.column - corner.x()) >> shift_;
            const int row = (cell.row - corner.y()) >> shift_;
            if (texels_.contains(column, row)) {
                texels_.at(column, row) = colour;
                painted_.include({row, row});
            }
        }
        changed.include(painted_);
        if (changed.first <= changed.last) {
            texture_.setRows(changed.first, changed.last - changed.first + 1,
                             texels_.row(changed.first).data());
        }
    }

    void apply(gl::Program& program, const char* sampler, const char* layout) const {
        program.set(sampler, texture_);
        program.set(layout, Vec3(corner_.x(), corner_.y(), 1 << shift_));
    }

private:
    struct Rows {
        int first = largestSheet;
        int last = -1;

        void include(const Rows& other) {
            first = std::min(first, other.first);
            last = std::max(last, other.last);
        }
    };

    int shift_;
    CellIndex corner_ = CellIndex::Constant(-1);
    Rows painted_;
    Grid<Colour> texels_;
    gl::Texture texture_;
};

CellPaint::CellPaint() = default;
CellPaint::~CellPaint() = default;

void CellPaint::update(const Heightfield& terrain, std::span<const Overlay::PaintedCell> cells,
                       bool cellsChanged, const Vec3& eye) {
    const int side = std::min(largestSheet, gl::largestTextureSide());
    const CellIndex map(terrain.columns() - 1, terrain.rows() - 1);
    const auto keepOrMake = [](std::unique_ptr<Sheet>& sheet, const CellIndex& size, int shift) {
        if (!sheet || !sheet->fits(size, shift)) {
            sheet = std::make_unique<Sheet>(size, shift);
        }
    };
    const auto paint = [&](Sheet& sheet, const CellIndex& corner) {
        if (cellsChanged || sheet.corner() != corner) {
            sheet.paint(cells, corner);
        }
    };

    int shift = 0;
    while (map.maxCoeff() > (shift == 0 ? side : side / 2 << shift)) {
        ++shift;
    }
    keepOrMake(whole_, (map.array() - 1) / (1 << shift) + 1, shift);
    paint(*whole_, CellIndex::Zero());
    if (shift == 0) {
        near_.reset();
        return;
    }
    const CellIndex size = map.cwiseMin(side);
    keepOrMake(near_, size, 0);
    const int step = side / 8;
    const Cell under = terrain.cellAt(onMap(eye));
    const CellIndex middle = (CellIndex(under.column, under.row).array() + step / 2) / step * step;
    paint(*near_, (middle - size / 2).cwiseMin(map - size).cwiseMax(0));
}

void CellPaint::apply(gl::Program& program) const {
    whole_->apply(program, "wholeSheet", "wholeLayout");
    (near_ ? near_ : whole_)->apply(program, "nearSheet", "nearLayout");
}

} // namespace scarp
