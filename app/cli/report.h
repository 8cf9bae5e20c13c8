#pragma once

#include "core/analysis/bake_totals.h"
#include "core/io/export/export.h"

#include <string>
#include <vector>

namespace scarp::cli {

/// The JSON of --report.
std::string encodeReport(const BakeTotals& totals, const std::vector<ExportedFile>& exports,
                         const std::vector<std::string>& warnings);

} // namespace scarp::cli
