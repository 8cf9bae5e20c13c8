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

} // namespace scarp
