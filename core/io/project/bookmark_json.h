#pragma once

#include "core/io/json/json_node.h"
#include "core/model/bookmark.h"

#include <vector>

namespace scarp {

std::string encodeBookmarks(const std::vector<Bookmark>& bookmarks);
std::vector<Bookmark> decodeBookmarks(const JsonNode& list);

} // namespace scarp
