#pragma once

#include "app/cli/input_options.h"

namespace scarp::cli {

/// The files that a bake writes, and the options that shape them.
class ExportOptions {
public:
    std::vector<Option> options();

    /// Throws an Error for a wrong name, before any file is read.
    void checkNames() const;

    /// Overrides the project, and returns the set-ups to run: the files that are named, or else, if
    /// `usesProjectFiles`, the project's own. Warns of an option that none of the files takes.
    std::vector<ExportSetup> apply(Input& input, bool usesProjectFiles) const;

private:
    ExportSetup namedFiles() const;
    std::vector<ExportSetup*> chosenSetups(Project& project, bool takesAll) const;
    void applyTo(ExportSetup& setup, const std::vector<Layer>& layers) const;

    Texts outputs_;
    Texts setupNames_;
    Text engine_;
    Text terrainPosition_;
    Text streamingCells_;
    Text groupByLayer_;
    Texts rules_;
    Text unrealPadding_;
    Text locators_;
    Text terrainMesh_;
    Text rockMask_;
};

} // namespace scarp::cli
