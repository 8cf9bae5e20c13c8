#pragma once

#include "core/pipeline/scene.h"
#include "core/project/project.h"

#include <QString>

// What the export dialog says of each target and format.
namespace scarp::ui {

QString targetName(Engine engine);

/// That of the last export, or else the engine that the terrain came from.
Engine likelyTarget(const Project& project);

/// The axes and unit that placements have there, and how the terrain must lie to match.
QString frameAdvice(Engine engine, const Project& project);

/// What a format is for in that engine; empty if it is of no use there.
QString formatAdvice(Engine engine, std::string_view extension);

/// The studio's own prefabs if they have paths in that engine, and else a file that brings meshes.
std::string_view usualFormat(Engine engine, const Scene& scene);

/// Names the prefabs that the engine's script would not find; empty if there are none.
QString missingAssetAdvice(Engine engine, const Scene& scene);

} // namespace scarp::ui
