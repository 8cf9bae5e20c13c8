#pragma once

#include "app/cli/input_options.h"

namespace scarp::cli {

/// The files that a bake writes, and the options that shape them.
class ExportOptions {
public:
    struct Targets {
        std::vector<Path> files;
        Path rockMask; ///< Or empty.

        bool empty() const { return files.empty() && rockMask.empty(); }
    };

    std::vector<Option> options();

    /// Those named on the command line.
    Targets targets() const;

    /// Overrides the project, and warns of an option that none of `files` takes.
    void apply(Input& input, const std::vector<Path>& files) const;

private:
    Texts outputs_;
    Text engine_;
    Text terrainPosition_;
    Text streamingCells_;
    Text locators_;
    Text terrainMesh_;
    Text rockMask_;
};

} // namespace scarp::cli
