#pragma once

#include "core/io/json/json_node.h"
#include "core/model/edits/reroll.h"

namespace scarp {

std::string encodeRerolls(const std::vector<Reroll>& rerolls);
std::vector<Reroll> decodeRerolls(const JsonNode& list);

} // namespace scarp
