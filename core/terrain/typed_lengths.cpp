#include "core/terrain/typed_lengths.h"

#include "core/base/text.h"

namespace scarp {

double typedCellSize(const Heightfield& terrain) {
    return parseNumber(formatNumber(terrain.cellSize())).value_or(terrain.cellSize());
}

double lengthOfOriginTile(const Heightfield& terrain) {
    const WorldPlace& place = terrain.place();
    return (place.tiles ? place.tiles->tileCells[1] : cellCountsOf(place.whole).y()) *
           typedCellSize(terrain);
}

} // namespace scarp
