#pragma once

#include "core/io/library/relinking.h"
#include "core/io/project/preset_file.h"
#include "ui/document/document.h"

// Each is one undo step.
namespace scarp::ui {

/// Both leave out those that the project has already.
void addRocks(Document& document, const std::vector<Path>& paths);
void addObstacles(Document& document, const std::vector<Path>& paths);

/// Points the project at the file that was found, and keeps every setting. Other lost files that
/// have moved along with it are found too. `libraryRocks` are the paths that its libraries named.
void relink(Document& document, const Relinking& move, const std::vector<Path>& libraryRocks = {});

/// No edit. What files that belong to the project are named after: its own file, or else its
/// terrain, without the placeholders of a tile set. Empty if it has neither.
Path namesakeOf(const Document& document);

} // namespace scarp::ui
