#pragma once

#include "core/io/json/json_node.h"
#include "core/model/markup/markup.h"
#include "core/params/parameter.h"

namespace scarp {

/// The "markup" member of a project that is stored at `file`, and back.
std::string encodeMarkup(const Markup& markup, const Path& file);
Markup decodeMarkup(const JsonNode& node, const Path& file);

constexpr Range altitudeLimits{-1e9, 1e9}; ///< Metres.

/// Metres, as typed for one end of a height limit.
double parseAltitude(std::string_view text);

/// Per cent. Throws an Error that says what was expected.
double parseMaskThreshold(std::string_view text);

std::string encodeMaskReading(const MaskReading& reading);

/// `node` is null in a file that does not say, whose masks have always been read as grey.
MaskReading decodeMaskReading(const JsonNode* node);

constexpr double farthestMapPoint = 1e15; ///< Metres.

/// One text, as in SVG: a list of lists would cost a hundred times the memory to read.
std::string encodeMapPoints(std::span<const MapPoint> points);
std::vector<MapPoint> decodeMapPoints(const JsonNode& points);

std::string encodeStrokes(const std::vector<BrushStroke>& strokes,
                          const std::vector<Zone>& zones = {});
/// From the member "strokes", if there is one.
std::vector<BrushStroke> decodeStrokes(const JsonNode& owner, const std::vector<Zone>& zones = {});

} // namespace scarp
