#pragma once

#include "core/io/project/project_file.h"
#include "core/pipeline/evaluation.h"
#include "tests/support/shapes.h"

#include <QJsonObject>

namespace scarp::test {

constexpr const char* awkwardName = "=\"山\", a\\b\n::\x01</x>";

/// Its prefabs are "unused", "ledge" (a 4 x 1 x 2 m box) and a textured box of the awkward name.
/// The terrain is by default flat, 5 x 3 samples 2 m apart.
Evaluation evaluationWith(std::vector<Placement> rocks, TerrainPtr terrain = nullptr);

/// Every second one has its X axis along Z, where Euler angles lock.
std::vector<Placement> rocksAtAllAngles();

/// A ledge whose place in each engine was worked out apart from this program.
Placement workedExample();

/// That example's: 2048 m from its first row to its last.
TerrainPtr workedTerrain();

void changePrefabRules(Evaluation& evaluation, int prefab,
                       const std::function<void(PrefabRules&)>& change);

Project projectExporting(const ExportSetup& settings, const std::array<double, 3>& origin = {});

QJsonObject descriptionOfGlb(std::string_view glb);

} // namespace scarp::test
