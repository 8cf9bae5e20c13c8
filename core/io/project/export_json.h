#pragma once

#include "core/project/export_setup.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace scarp {

class JsonNode;

/// As JSON, for a project that is stored at `owner`, and back.
std::string encodeExportSetup(const ExportSetup& setup, const Path& owner);
ExportSetup decodeExportSetup(const JsonNode& node, const Path& owner);

// As typed. An Error says what was expected, for the caller to prefix with the setting's name.

Engine parseTargetEngine(std::string_view text);
bool parseExportSwitch(std::string_view text);
RockRole parseRockRole(std::string_view text);
double parseCullDistance(std::string_view text);

/// 0 is no cells.
std::optional<double> parseStreamingCell(std::string_view text);

} // namespace scarp
