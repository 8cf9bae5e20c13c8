#pragma once

#include "core/base/cancel.h"
#include "core/model/layers/learning.h"
#include "core/model/markup/markup_raster.h"
#include "core/terrain/mask_bitmap.h"

#include <map>

namespace scarp {

/// The pictures that a Learning names. Each may be null.
struct ExampleBitmaps {
    std::shared_ptr<const MaskBitmap> rock;
    std::shared_ptr<const MaskBitmap> bare;
    /// Or null. On part of a world, the draw from all of it, which stands for what is painted here.
    std::shared_ptr<const GroundExamples> ofWorld = nullptr;

    bool operator==(const ExampleBitmaps&) const = default;
};

/// Include where the artist has shown rock, and Exclude where bare ground. Null for neither.
std::shared_ptr<const MarkupRaster> paintedExamples(const Heightfield& terrain,
                                                    const Learning& learning,
                                                    const ExampleBitmaps& bitmaps,
                                                    const CancelFlag& cancel);

/// An even draw from the painted cells of a world, which it is shown part by part.
class ExampleDraw {
public:
    explicit ExampleDraw(const Learning& learning) : carried_(learning.carried) {}

    /// The terrain must reach featureReach beyond `cells`, or to the world's edge.
    void add(const Heightfield& terrain, const MarkupRaster* painted, const WorldBox& cells,
             const CancelFlag& cancel);

    /// With as many of the carried examples as there is room for.
    GroundExamples examples() const;

private:
    std::optional<GroundExamples> carried_;
    double scale_ = 1;
    /// Of rock and of bare ground, by the hashes of their cells.
    std::array<std::map<Hash, GroundFeatures>, 2> drawn_;
};

GroundExamples examplesOf(const Heightfield& terrain, const Learning& learning,
                          const ExampleBitmaps& bitmaps, const CancelFlag& cancel);

/// What has been learned of one map.
struct LearnedGround {
    std::shared_ptr<const MarkupRaster> painted; ///< Or none.
    /// Per cell, from 0 for surely bare to 255. Empty without examples of both kinds.
    Grid<std::uint8_t> votes;

    bool isRock(Cell cell) const { return votes.at(cell.column, cell.row) > 127; }
};

LearnedGround learnGround(const Heightfield& terrain, const Learning& learning,
                          const ExampleBitmaps& bitmaps, const CancelFlag& cancel);

} // namespace scarp
