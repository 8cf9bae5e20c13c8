#pragma once

#include "core/pipeline/evaluator.h"
#include "core/sites/products.h"
#include "tests/support/shapes.h"

#include <string>
#include <vector>

namespace scarp::test {

/// With three boulders of different proportions.
Scene sceneOf(TerrainPtr terrain, double rockSize);

/// Runs the stages named in `types`, between spaces, after `settings` such as "cut.steps=4".
Evaluation evaluated(const Scene& scene, const std::string& types,
                     const std::vector<std::string>& settings = {});

/// The same for the default preset.
Evaluation dressed(const Scene& scene, const std::vector<std::string>& settings = {});

/// The same for the preset of rows, masses and fillers.
Evaluation dressedInStonework(const Scene& scene, const std::vector<std::string>& settings = {});

const Results& resultsOf(const Evaluation& evaluation);
int itemsOf(const Evaluation& evaluation);

/// A terrain that is steep all over, with every cell excluded for which `keeps`(column, row) fails.
Scene steepOnly(int columns, int rows, const std::function<bool(int, int)>& keeps, double rockSize);

/// Exactly equal in id, prefab and transform.
bool identical(const Placement& first, const Placement& second);
bool identical(const std::vector<Placement>& first, const std::vector<Placement>& second);

} // namespace scarp::test
