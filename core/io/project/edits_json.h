#pragma once

#include "core/model/edits/hand_edits.h"

#include <string>

namespace scarp {

class JsonNode;

/// A list with one edit a line, sorted by id.
std::string encodeEdits(const HandEdits& edits);
HandEdits decodeEdits(const JsonNode& list);

} // namespace scarp
