#pragma once

#include "core/base/path_text.h"
#include "core/io/terrain/stored_heights.h"

#include <string_view>

namespace scarp {

enum class MapUnit { Metre, Foot, SurveyFoot, Degree, MercatorMetre };

/// Where the samples of a GIS file lie, in the units of its map.
struct Georeference {
    MapUnit unit = MapUnit::Metre;
    double stepX = 1;
    double stepY = 1;
    std::optional<double> centreY; ///< The northing or latitude of the middle row.
    bool heightUnitKnown = false;
};

/// For feet; 1 for any other unit.
double metresPer(MapUnit unit);

/// From the name or WKT description of a coordinate system, which may include one of heights.
std::optional<MapUnit> mapUnitIn(std::string_view description);
std::optional<MapUnit> heightUnitIn(std::string_view description);

/// Makes the stored values count in that unit, and says so if it is not metres.
void applyHeightUnit(MapUnit unit, StoredHeights& heights);

/// For a grid whose units are in a .prj file beside it, if anywhere. Its figures are in those
/// units.
void placeTextGrid(const Path& file, Spacing step, double west, double centreY,
                   StoredHeights& heights);

/// Sets the spacing in ground metres, and says so if that took a conversion.
void applyGeoreference(const Georeference& place, StoredHeights& heights);

/// Whether its cells are oblong, and the user has given no other size for them.
bool isResampled(const StoredHeights& heights, const HeightmapOptions& options);

/// Resamples along the coarser axis if the file's cells are oblong, and says so. Returns the
/// cell size, which is the user's if they gave one. `first` is the column and row of the first
/// sample, counted from the world's (0, 0), and follows the resampling.
double settleCellSize(StoredHeights& heights, const HeightmapOptions& options,
                      std::array<int, 2>& first);

} // namespace scarp
