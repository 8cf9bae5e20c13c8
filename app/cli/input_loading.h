#pragma once

#include "app/cli/input_options.h"
#include "core/io/project/scene_loader.h"

namespace scarp::cli {

/// Reads an input's files, adds its roads, and settles its rock sizes. With
/// `isInWindows`, only a glimpse of the world is read, and a budget is for all of it.
LoadedScene loadInput(SceneLoader& loader, Input& input, bool isInWindows);

/// Also says what each rock size is, if a budget chose them.
void printInputWarnings(const Input& input);

/// With the layout of its tiles as it was guessed.
Project projectToSave(Project project, const WorldTerrain& world);

} // namespace scarp::cli
