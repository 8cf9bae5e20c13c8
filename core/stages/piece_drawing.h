#pragma once

#include "core/sites/piece_history.h"
#include "core/stages/debug_draw.h"

// Pictures of pieces at one moment of a cut or a merge.
namespace scarp::stages {

/// For StageType::colourings: by piece, size, aspect and facing.
std::vector<std::string> pieceColourings();

/// A region's pieces after so many rounds of their history.
Partition piecesAfter(const Region& region, const PieceHistory& history, std::size_t rounds);

/// Those pieces' cells, in the region's order. Coloured by piece, each keeps one colour through
/// the whole history, which is unlike that of any piece it ever touches.
Overlay paintHistory(const Scene& scene, const Region& region, const PieceHistory& history,
                     std::size_t rounds, int colouring);

/// The pictures of all regions, made in parallel, under the legend of `colouring`.
Overlay paintEachRegion(const StageInput& input, int colouring,
                        const std::function<Overlay(std::size_t region)>& paint);

} // namespace scarp::stages
