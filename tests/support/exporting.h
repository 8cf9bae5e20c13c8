#pragma once

#include "core/io/export/export.h"
#include "core/io/export/output_checks.h"
#include "core/io/project/scene_loader.h"

namespace scarp::test {

/// Writes these files under the project's first set-up.
inline ExportSummary exportTo(const Project& project, const Evaluation& evaluation,
                              const std::vector<Path>& files, const Path& rockMask = {}) {
    ExportSetup setup = project.exports.front();
    setup.files = files;
    setup.rockMask = rockMask;
    return exportRocks(project, evaluation, {setup}, {});
}

/// What loading the project looks at, whether that succeeds or not.
inline SourceFiles sourcesOf(const Project& project) {
    try {
        return SceneLoader().load(project).sources;
    } catch (const LoadError& error) {
        return error.sources;
    }
}

} // namespace scarp::test
