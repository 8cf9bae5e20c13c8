#pragma once

#include "core/io/project/scene_loader.h"

#include <benchmark/benchmark.h>

#include <functional>

namespace scarp::bench {

/// What a benchmark runs on.
struct Map {
    std::string name;
    Project project;
    Path scratch; ///< A folder for its files.
};

using Benchmark = std::function<void(benchmark::State&, const Map&)>;

/// Adds one to those that run on every map, as NAME/MAP. For use in a static initialiser.
bool add(const std::string& name, Benchmark benchmark);

/// Registers all that were added.
void registerOn(const Map& map);

/// A project; or a square 16-bit RAW of 1 m cells and 0 to 64 m, with 6 m rocks and steps of 6, 4,
/// 2 and 1 m.
Map mapOf(const Path& file, const Path& scratch);

/// Writes such a RAW, of rolling ground cut into terraces.
Path writeTerraces(int side, const Path& folder);

/// The recipe as far as this stage.
Recipe upTo(Recipe recipe, std::string_view stage);

} // namespace scarp::bench
