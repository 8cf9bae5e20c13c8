#pragma once

#include "core/pipeline/overlay.h"
#include "core/pipeline/stage_type.h"
#include "core/sites/products.h"

#include <functional>

// The parts that stages build their pictures from.
namespace scarp::stages {

constexpr Colour paleGround{250, 248, 245, 215};
constexpr Colour steepTint{240, 90, 50, 220};
constexpr Colour darkLine{25, 25, 30};
constexpr Colour brightLine{255, 255, 255};

/// `colourOf` takes a region's index and a cell's index in it.
Overlay drawRegions(const Results& results, const std::function<Colour(int, int)>& colourOf);
Overlay drawPale(const Results& results);

/// With a line where two pieces meet. `colourOf` takes a region's index and a piece's index in it.
Overlay drawPieces(const StageInput& input, const Results& made,
                   const std::function<Colour(int, int)>& colourOf);

/// For StageType::colourings, in the order of RockStyle.
std::vector<std::string> rockColourings();

/// The rocks in the chosen one of those; fits as a stage's `draw`.
Overlay drawRocks(const StageInput& input, const Results& made, ViewChoice choice = {});

/// A colour per stretch, on its cells and its line.
Overlay drawChains(const Results& made, const SharedItems<std::vector<Chain>>& chains);

/// A box per site over tinted ground, the dropped ones ghosted.
Overlay drawSites(const Scene& scene, const Results& made, const std::vector<Site>& sites);

/// Adds a line along each cell side between two cells of `region` for which `parts` holds.
void addBorders(Overlay& overlay, const Region& region, const Heightfield& terrain, Colour colour,
                float width, const std::function<bool(int, int)>& parts);

/// Adds a face's box, which lies in the ground, thickened so that it stands out.
void addSlab(Overlay& overlay, const Scene& scene, OrientedBox box, Colour colour);

} // namespace scarp::stages
