#pragma once

#include "core/base/path_text.h"

#include <map>
#include <string>

namespace scarp {

/// A bake in parts, of a project whose set-ups write files for streaming cells.
struct FarmJob {
    Path folder;
    int parts = 1;
    std::string program;   ///< How the farm's machines start scarp-cli.
    Path cacheFolder = {}; ///< Or empty.

    Path projectFile() const { return folder / "job.scarp"; }
    Path submitFile() const { return folder / "submit.sh"; }
    Path templateFile() const { return folder / "openjd_template.json"; }
};

/// The scripts for Slurm and the Open Job Description template, by their paths.
std::map<Path, std::string> encodeFarmJob(const FarmJob& job);

} // namespace scarp
