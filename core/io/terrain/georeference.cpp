#include "core/io/terrain/georeference.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/files/input_file.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace scarp {
namespace {

// WGS 84.
constexpr double equatorRadius = 6378137;
constexpr double eccentricitySquared = 0.00669437999014;
constexpr double radiansPerDegree = std::numbers::pi / 180;

Spacing metresPerDegree(double latitude) {
    const double squash = 1 - eccentricitySquared * std::pow(std::sin(latitude), 2);
    const double arc = equatorRadius * radiansPerDegree / std::sqrt(squash);
    return {arc * std::cos(latitude), arc * (1 - eccentricitySquared) / squash};
}

double centreYOf(const Georeference& place) {
    if (!place.centreY) {
        throw Error(Message::tr(
            "its cells are not in metres, and it does not say where on Earth they lie"));
    }
    return *place.centreY;
}

Spacing metresPerMapUnit(const Georeference& place) {
    switch (place.unit) {
    case MapUnit::Degree:
        return metresPerDegree(centreYOf(place) * radiansPerDegree);
    case MapUnit::MercatorMetre: {
        const double shrink = 1 / std::cosh(centreYOf(place) / equatorRadius);
        return {shrink, shrink};
    }
    default:
        return {metresPer(place.unit), metresPer(place.unit)};
    }
}

/// Bilinear. A sample that lands on an old one takes no hole from that one's neighbours.
Grid<float> resampled(const Grid<float>& from, Spacing spacing, double cellSize,
                      std::array<int, 2>& first) {
    // The new samples keep in step with the world's (0, 0), wherever the map starts.
    const auto metresToFirst = [&](int& index, double step) {
        const double start = index * step;
        index = static_cast<int>(std::clamp(std::ceil(start / cellSize - 1e-6), -1e9, 1e9));
        return std::max(0.0, index * cellSize - start);
    };
    const double left = metresToFirst(first[0], spacing.x);
    const double top = metresToFirst(first[1], spacing.z);
    const auto countAlong = [&](int count, double step, double skipped) {
        return static_cast<std::int64_t>(((count - 1) * step - skipped) / cellSize + 1e-6) + 1;
    };
    const std::int64_t columns = countAlong(from.columns(), spacing.x, left);
    const std::int64_t rows = countAlong(from.rows(), spacing.z, top);
    checkGridSize(columns, rows);
    const auto between = [](double place, int count, const auto& valueAt) {
        const int low = std::min(static_cast<int>(place + 1e-6), count - 1);
        const auto share = static_cast<float>(place - low);
        const float value = valueAt(low);
        return share < 1e-5F || low + 1 == count ? value
                                                 : value + share * (valueAt(low + 1) - value);
    };
    Grid<float> to(static_cast<int>(columns), static_cast<int>(rows));
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            to.at(column, row) =
                between((top + row * cellSize) / spacing.z, from.rows(), [&](int z) {
                    return between((left + column * cellSize) / spacing.x, from.columns(),
                                   [&](int x) { return from.at(x, z); });
                });
        }
    }
    return to;
}

std::string spacingText(Spacing spacing) {
    return Message::tr("%1 x %2 m", {formatRounded(spacing.x, 3), formatRounded(spacing.z, 3)});
}

/// The description of a coordinate system, in lower case, in its two parts.
struct SystemText {
    std::string map;
    std::string heights;
};

SystemText partsOfSystem(std::string_view description) {
    const std::string text = lowerCase(trimmed(withoutByteOrderMark(description)));
    const auto first = [&](std::initializer_list<const char*> words) {
        std::size_t at = text.size();
        for (const char* word : words) {
            at = std::min(at, text.find(word));
        }
        return at;
    };
    const std::size_t map = first({"projcs[", "projcrs[", "geogcs[", "geogcrs["});
    const std::size_t heights = first({"vertcs[", "vert_cs[", "vertcrs["});
    if (map < heights) {
        return {text.substr(map, heights - map), text.substr(heights)};
    }
    SystemText parts;
    for (const std::string_view name : split(text, "+|")) {
        const auto has = [&](const char* word) { return name.find(word) != std::string::npos; };
        (has("height") || has("navd") || has("ngvd") ? parts.heights : parts.map) += name;
    }
    return parts;
}

std::optional<MapUnit> footIn(const std::string& text) {
    const auto has = [&](const char* word) { return text.find(word) != std::string::npos; };
    if (has("ftus") || has("foot_us") || has("survey foot")) {
        return MapUnit::SurveyFoot;
    }
    return has("(ft)") || has("\"foot\"") ? std::optional(MapUnit::Foot) : std::nullopt;
}

/// Empty if there is none.
std::string projectionBeside(const Path& grid) {
    for (const char* extension : {".prj", ".PRJ"}) {
        try {
            return InputFile(Path(grid).replace_extension(extension)).head(8192);
        } catch (const Error&) {
            continue;
        }
    }
    return {};
}

} // namespace

double metresPer(MapUnit unit) {
    if (unit == MapUnit::SurveyFoot) {
        return 1200.0 / 3937;
    }
    return unit == MapUnit::Foot ? 0.3048 : 1;
}

std::optional<MapUnit> mapUnitIn(std::string_view description) {
    const std::string text = partsOfSystem(description).map;
    const auto has = [&](const char* word) { return text.find(word) != std::string::npos; };
    if (text.starts_with("geogcs") || text.starts_with("geogcrs")) {
        return MapUnit::Degree;
    }
    if (has("pseudo-mercator") || has("pseudo_mercator") || has("web_mercator") ||
        has("web mercator") || has("popular visualisation")) {
        return MapUnit::MercatorMetre;
    }
    if (const std::optional<MapUnit> foot = footIn(text)) {
        return foot;
    }
    return text.starts_with("proj") || has("utm zone") ? std::optional(MapUnit::Metre)
                                                       : std::nullopt;
}

std::optional<MapUnit> heightUnitIn(std::string_view description) {
    const std::string text = partsOfSystem(description).heights;
    return text.empty() ? std::nullopt : std::optional(footIn(text).value_or(MapUnit::Metre));
}

void applyHeightUnit(MapUnit unit, StoredHeights& heights) {
    const HeightScale own = heights.ownScale.value_or(HeightScale{});
    heights.ownScale = {metresPer(unit) * own.scale, metresPer(unit) * own.offset};
    if (metresPer(unit) != 1) {
        heights.heightWarnings.push_back(
            Message::tr("The heights are in feet, and were converted to metres."));
    }
}

void placeTextGrid(const Path& file, Spacing step, double west, double centreY,
                   StoredHeights& heights) {
    const std::string projection = projectionBeside(file);
    const std::optional<MapUnit> heightUnit = heightUnitIn(projection);
    applyHeightUnit(heightUnit.value_or(MapUnit::Metre), heights);
    Georeference place{MapUnit::Metre, step.x, step.z, centreY, heightUnit.has_value()};
    if (const std::optional<MapUnit> unit = mapUnitIn(projection)) {
        place.unit = *unit;
    } else if (step.z < 0.01 && std::abs(west) <= 360 && std::abs(centreY) <= 90) {
        place.unit = MapUnit::Degree;
        heights.cellSizeWarnings.push_back(Message::tr(
            "No .prj file gives the unit; that such small cells are degrees is a guess."));
    }
    applyGeoreference(place, heights);
}

void applyGeoreference(const Georeference& place, StoredHeights& heights) {
    const Spacing unit = metresPerMapUnit(place);
    const Spacing ground{place.stepX * unit.x, place.stepY * unit.z};
    heights.spacing = ground;
    if (place.unit == MapUnit::Metre) {
        return;
    }
    const std::string size = spacingText(ground);
    heights.cellSizeWarnings.push_back(
        place.unit == MapUnit::Degree
            ? Message::tr("The cells are in degrees, and come to %1 on the ground.", {size})
        : place.unit == MapUnit::MercatorMetre
            ? Message::tr("The cells are in Web Mercator units, and come to %1 on the ground.",
                          {size})
            : Message::tr("The cells are in feet, and come to %1 on the ground.", {size}));
    if (metresPer(place.unit) != 1 && !place.heightUnitKnown) {
        heights.heightWarnings.push_back(
            Message::tr("The unit of height is not stated and was taken as metres. If it is feet, "
                        "scale the height range by 0.3048."));
    }
}

bool isResampled(const StoredHeights& heights, const HeightmapOptions& options) {
    const Spacing spacing = heights.spacing.value_or(Spacing{});
    const double own = std::min(spacing.x, spacing.z);
    return std::abs(options.cellSize.value_or(own) - own) <= 1e-3 * own &&
           std::max(spacing.x, spacing.z) > 1.001 * own;
}

double settleCellSize(StoredHeights& heights, const HeightmapOptions& options,
                      std::array<int, 2>& first) {
    if (!heights.spacing) {
        return options.cellSize.value_or(1);
    }
    const Spacing spacing = *heights.spacing;
    const double own = std::min(spacing.x, spacing.z);
    const double coarser = std::max(spacing.x, spacing.z);
    const double cellSize = options.cellSize.value_or(own);
    if (!(cellSize >= minCellSize && cellSize <= maxCellSize)) {
        throw Error(
            Message::tr("its cells of %1 x %2 m are out of range; give the cell size (--cell-size)",
                        {formatNumber(static_cast<float>(spacing.x)),
                         formatNumber(static_cast<float>(spacing.z))}));
    }
    if (!(std::abs(cellSize - own) <= 1e-3 * own)) {
        heights.warnings.push_back(
            Message::tr("The file's own cells of %1 were replaced by the cell size given.",
                        {spacingText(spacing)}));
    } else if (!(coarser < 1e6 * own)) {
        throw Error(Message::tr("its cells are too oblong; give the cell size (--cell-size)"));
    } else if (isResampled(heights, options)) {
        heights.values = resampled(heights.values, spacing, own, first);
        heights.warnings.push_back(Message::tr(
            "The cells of %1 are not square, so the terrain was resampled to %2 samples. Give a "
            "cell size to keep the file's samples.",
            {spacingText(spacing), sizeText(heights.values.columns(), heights.values.rows())}));
    }
    return cellSize;
}

} // namespace scarp
