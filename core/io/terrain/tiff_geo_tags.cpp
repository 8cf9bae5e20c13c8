#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/terrain/georeference.h"
#include "core/io/terrain/tiff_file.h"

#include <cmath>

namespace scarp {
namespace {

// TIFF tags.
constexpr std::uint32_t pixelScaleTag = 33550;
constexpr std::uint32_t tiePointTag = 33922;
constexpr std::uint32_t transformationTag = 34264;
constexpr std::uint32_t geoKeysTag = 34735;
constexpr std::uint32_t geoTextTag = 34737;
constexpr std::uint32_t gdalMetadataTag = 42112;
constexpr std::uint32_t gdalNoDataTag = 42113;

// GeoTIFF keys.
constexpr int modelTypeKey = 1024;
constexpr int geographicSystemKey = 2048;
constexpr int angularUnitKey = 2054;
constexpr int projectedSystemKey = 3072;
constexpr int linearUnitKey = 3076;
constexpr int verticalSystemKey = 4096;
constexpr int verticalUnitKey = 4099;

/// Zero if absent.
int geoKey(const TiffFile& tiff, int key) {
    // After a header of four, each entry is: key, the tag that holds its value or 0, count, value.
    const std::span<const std::uint16_t> keys = tiff.shorts(geoKeysTag);
    for (std::size_t at = 4; at + 3 < keys.size(); at += 4) {
        if (keys[at] == key && keys[at + 1] == 0) {
            return keys[at + 3];
        }
    }
    return 0;
}

std::optional<MapUnit> lengthUnitOf(int epsgCode) {
    switch (epsgCode) {
    case 9001:
        return MapUnit::Metre;
    case 9002:
        return MapUnit::Foot;
    case 9003:
        return MapUnit::SurveyFoot;
    default:
        return std::nullopt;
    }
}

MapUnit tiffMapUnit(const TiffFile& tiff, std::vector<std::string>& warnings) {
    constexpr int geographicModel = 2;
    constexpr int degreeCode = 9102;
    const int model = geoKey(tiff, modelTypeKey);
    const int system = geoKey(tiff, projectedSystemKey);
    if (model == geographicModel ||
        (model == 0 && system == 0 && geoKey(tiff, geographicSystemKey) != 0)) {
        const int unit = geoKey(tiff, angularUnitKey);
        if (unit != 0 && unit != degreeCode && unit != 9122) {
            warnings.push_back(
                Message::tr("The map's unit of angle is unknown, and was taken as degrees."));
        }
        return MapUnit::Degree;
    }
    const std::optional<MapUnit> named = mapUnitIn(tiff.text(geoTextTag));
    if (system == 3857 || system == 3785 || system == 3395 || named == MapUnit::MercatorMetre) {
        return MapUnit::MercatorMetre;
    }
    const int unit = geoKey(tiff, linearUnitKey);
    // GeoTIFF 1.1 may give only the system's code. Those of UTM are known to be in metres.
    const bool utm = system > 32600 && system <= 32760;
    if (unit != 0 ? !lengthUnitOf(unit) : system != 0 && !utm && !named) {
        warnings.push_back(Message::tr("The map's unit of length was taken as metres; this is a "
                                       "guess. If it is feet, give the cell size (--cell-size)."));
    }
    return lengthUnitOf(unit).value_or(named.value_or(MapUnit::Metre));
}

/// Negative `stepY` is a map with south at the top.
std::optional<Georeference> tiffPlace(const TiffFile& tiff, const ImageFile& image) {
    const std::span<const double> scale = tiff.doubles(pixelScaleTag);
    const std::span<const double> tie = tiff.doubles(tiePointTag);
    const std::span<const double> matrix = tiff.doubles(transformationTag);
    Georeference place;
    if (scale.size() >= 2 && scale[0] != 0 && scale[1] != 0) {
        place.stepX = std::abs(scale[0]);
        place.stepY = scale[1];
        if (tie.size() >= 6) {
            place.centreY = tie[4] - (image.rows / 2.0 - tie[1]) * scale[1];
        }
    } else if (matrix.size() == 16) {
        const bool mirrored = matrix[0] * matrix[5] - matrix[1] * matrix[4] > 0;
        place.stepX = std::hypot(matrix[0], matrix[4]);
        place.stepY = std::hypot(matrix[1], matrix[5]) * (mirrored ? -1 : 1);
        place.centreY = matrix[7] + (matrix[4] * image.columns + matrix[5] * image.rows) / 2;
    } else {
        return std::nullopt;
    }
    return place;
}

/// The text of the first <Item role="ROLE">.
std::string gdalItem(const TiffFile& tiff, const std::string& role) {
    const std::string xml = tiff.text(gdalMetadataTag);
    const std::size_t start = xml.find('>', xml.find("role=" + inQuotes(role)));
    if (start == std::string::npos) {
        return {};
    }
    return lowerCase(trimmed(xml.substr(start + 1, xml.find('<', start) - start - 1)));
}

std::optional<MapUnit> heightUnitOf(const TiffFile& tiff) {
    const std::string name = gdalItem(tiff, "unittype");
    if (name.starts_with("us") || name == "ftus") {
        return MapUnit::SurveyFoot;
    }
    if (name == "ft" || name == "foot" || name == "feet") {
        return MapUnit::Foot;
    }
    if (name == "m" || name.starts_with("met")) {
        return MapUnit::Metre;
    }
    // The two forms of NAVD88 that American surveys use.
    const int system = geoKey(tiff, verticalSystemKey);
    if (system == 6360 || system == 8228) {
        return system == 6360 ? MapUnit::SurveyFoot : MapUnit::Foot;
    }
    const std::optional<MapUnit> stated = lengthUnitOf(geoKey(tiff, verticalUnitKey));
    return stated ? stated : heightUnitIn(tiff.text(geoTextTag));
}

} // namespace

bool readGeoTags(const TiffFile& tiff, ImageFile& image) {
    StoredHeights& facts = image.facts;
    const std::string noData = tiff.text(gdalNoDataTag);
    if (const std::optional<double> value = parseNumber(noData)) {
        image.noData = static_cast<float>(*value);
    }
    std::optional<Georeference> place = tiffPlace(tiff, image);
    if (!place && noData.empty() && tiff.shorts(geoKeysTag).empty()) {
        return false;
    }
    facts.format = facts.type.text() + " GeoTIFF";

    const std::optional<MapUnit> heightUnit = heightUnitOf(tiff);
    facts.ownScale = {parseNumber(gdalItem(tiff, "scale")).value_or(1),
                      parseNumber(gdalItem(tiff, "offset")).value_or(0)};
    applyHeightUnit(heightUnit.value_or(MapUnit::Metre), facts);
    if (!place) {
        return false;
    }
    const bool southFirst = place->stepY < 0;
    place->stepY = std::abs(place->stepY);
    place->unit = tiffMapUnit(tiff, facts.cellSizeWarnings);
    place->heightUnitKnown = heightUnit.has_value();
    applyGeoreference(*place, facts);
    return southFirst;
}

} // namespace scarp
