#pragma once

// What nearly every stage needs.
#include "core/base/parallel.h"
#include "core/params/parameter_table.h"
#include "core/pipeline/products.h"
#include "core/pipeline/stage_type.h"

#include <functional>

namespace scarp::stages {

constexpr int maxRocks = 1000000;

/// Passes the input on with new pieces, one partition per region.
StageOutput withPieces(const StageInput& input,
                       const std::function<Partition(const Region&, const Partition&)>& divide);

/// Passes the input on with `chains` as its segments or runs.
StageOutput withChains(const StageInput& input, Shared<Chain> Results::*product,
                       std::vector<Chain> chains);

/// Passes the input on with `sites` as its blocks or masses.
StageOutput withSites(const StageInput& input, Shared<Site> Results::*product,
                      std::vector<Site> sites);

/// Passes the input on with `rocks`, which it sorts by id.
StageOutput withRocks(const StageInput& input, std::vector<Placement> rocks);

/// A length as a whole number of cells, no more than `most`.
int wholeCells(const Units& units, Length length, int most);

/// Every stage that makes an item per rock size squared calls this first. Throws an Error if the
/// rock size is so small that they would not fit in memory.
void refuseTooManyRocks(const StageInput& input);

} // namespace scarp::stages
