#pragma once

#include "core/io/meshes/rock_import.h"

#include <QString>

// The rock that the readers' tests write, and what they ask of what was read.
namespace scarp::test {

Mesh testRock();
std::string rockObj();

bool spans(const Prefab& prefab, const Vec3& low, const Vec3& high);
bool isTestRock(const Library& library);
std::string namesIn(const Library& library);

Library rocksAt(const Path& path);

/// The message with which the file is refused, if it names the file; else empty.
QString rockRefusal(const Path& path);

std::string textureAt(const Path& path);

} // namespace scarp::test
